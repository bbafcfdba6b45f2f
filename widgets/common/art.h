#pragma once

#include "core/base/image.h"
#include "core/tiles/tile_table.h"

#include <QIcon>
#include <QImage>
#include <functional>

namespace loam {

QImage toQImage(const Image& image);
QColor toQColor(Colour colour);

/// One of resources/icons, drawn at any size in the palette's text colour.
QIcon icon(const QString& name);
/// Where a point of a cell lies in a picture, in a parallel projection.
using Projection = std::function<QPointF(glm::vec3)>;
/// The faces of a tile's box that such a view shows.
void paintBox(QPainter& painter, const Tile& tile, const Box& box, const Image& atlas,
              const Projection& project);
void paintSprite(QPainter& painter, const Tile& tile, const QRectF& place, const Image& atlas);

/// The tile as a small block.
QIcon tileIcon(const Tile& tile, const std::shared_ptr<const Image>& atlas);

} // namespace loam
