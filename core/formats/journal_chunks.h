#pragma once

#include "core/formats/parts.h"
#include "core/world/level.h"

/// The chunks of a recovery journal's record. docs/formats.md specifies them.
namespace loam {

/// They read `blocks` and `chunks`, which must outlive them.
Parts journalChunkParts(const Snapshot& blocks, std::span<const ChunkIndex> chunks);

/// `rows` gives the level's row for each of the journal's. Throws at a damaged chunk, after the sound ones
/// before it have been restored.
void restoreJournalChunks(Bytes records, const TileMap& rows, Level& level);

} // namespace loam
