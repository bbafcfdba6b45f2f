#pragma once

#include "core/base/image.h"
#include "core/tiles/tile_table.h"

#include <QIcon>
#include <QImage>

namespace loam {

QImage toQImage(const Image& image);
QColor toQColor(Colour colour);

/// One of resources/icons, drawn at any size in the palette's text colour.
QIcon icon(const QString& name);
/// The tile as a small block.
QIcon tileIcon(const Tile& tile, const std::shared_ptr<const Image>& atlas);

} // namespace loam
