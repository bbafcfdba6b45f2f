#pragma once

#include "core/base/message.h"
#include "core/tiles/tile_table.h"

#include <QString>

#include <filesystem>

/// The core's text, in the user's language.
namespace loam {

/// For a literal marked with LOAM_TEXT.
QString translated(const char* english);
QString translated(const Message& message);
/// With a capital and a full stop.
QString sentence(const QString& clause);
/// Why something failed, as a sentence.
QString describe(const std::exception& error);
/// With what tells it from others of its family, as in "Oak stairs (east, top)".
QString tileName(const Tile& tile);
QString localNumber(std::int64_t number);
QString cellLabel(Cell cell);

/// A tooltip that shows `text` as it is, whatever markup it seems to hold.
QString plainTooltip(const QString& text);

/// A QString cannot hold bytes that are not UTF-8, so these keep each as a character of private use. Qt's own
/// file classes do not know that.
QString fromPath(const std::filesystem::path& path);
std::filesystem::path toPath(const QString& file);

/// One to a line, each with a bullet.
QString bulleted(const std::vector<Message>& messages);

/// As sentences, one after another.
QString paragraph(const std::vector<Message>& messages);

QString dataSize(std::size_t bytes);

} // namespace loam
