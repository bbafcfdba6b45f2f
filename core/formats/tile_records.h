#pragma once

#include "core/edit/attachments.h"
#include "core/formats/byte_io.h"

/// Tiles and attachments as bytes, for .cw files and the recovery journal. docs/formats.md specifies them.
namespace loam {

void appendKey(std::string& out, const TileKey& key);
TileKey readKey(ByteReader& in);

std::string attachmentRecords(const Attachments& attachments);
std::vector<Attachment> readAttachments(Bytes records);

/// Throws if they hold so much that a file of them could not be read again.
void checkAttachmentBytes(const Attachments& attachments);

} // namespace loam
