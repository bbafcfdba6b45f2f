#pragma once

#include "core/base/image.h"
#include "core/world/tiles.h"

#include <QIcon>
#include <QImage>

namespace loam {

Image toImage(const QImage& image);
QImage toQImage(const Image& image);

const QImage& terrainAtlas();
const QImage& zombieSkin();

/// One of resources/icons, drawn at any size in the palette's text colour.
QIcon icon(const QString& name);
/// The tile as a small block.
QIcon tileIcon(const Tile& tile);

} // namespace loam
