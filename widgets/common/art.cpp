#include "widgets/common/art.h"

#include "core/mesh/faces.h"
#include "core/tiles/swatches.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace loam {
namespace {

/// Paints on demand, so icons are sharp at any scale factor and follow a change of theme.
class DrawnIcon : public QIconEngine {
public:
    /// Paints within the unit square.
    using Draw = std::function<void(QPainter&, const QColor& ink)>;

    explicit DrawnIcon(Draw draw) : m_draw(std::move(draw)) {}

    QIconEngine* clone() const override { return new DrawnIcon(m_draw); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square,
                            pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const bool disabled = mode == QIcon::Disabled;
        const QColor ink = QGuiApplication::palette().color(
            QPalette::Active, mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText);
        const int side = std::min(size.width(), size.height());
        QPixmap& drawn = m_drawn[{side, ink.rgb(), disabled}];
        if (drawn.isNull()) {
            QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            painter.scale(side, side);
            m_draw(painter, ink);
            if (disabled) {
                painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
                painter.fillRect(QRectF(0, 0, 1, 1), QColor(0, 0, 0, 80));
            }
            painter.end();
            drawn = QPixmap::fromImage(image);
        }
        return drawn;
    }

private:
    Draw m_draw;
    std::map<std::tuple<int, QRgb, bool>, QPixmap> m_drawn;
};

QImage viewOf(const Image& image)
{
    return {reinterpret_cast<const uchar*>(image.pixels.data()), image.width, image.height,
            QImage::Format_RGBA8888};
}

QImage textureOf(const Image& atlas, const Tile& tile, Face face, float shade)
{
    Image texture = cellImage(atlas, tile.texture(face));
    for (Colour& texel : texture.pixels) {
        texel = {glm::vec3(texel) * glm::vec3(tile.tint) * (shade / 255), texel.a};
    }
    return toQImage(texture);
}

} // namespace

QImage toQImage(const Image& image)
{
    return viewOf(image).copy();
}

QColor toQColor(Colour colour)
{
    return {colour.r, colour.g, colour.b, colour.a};
}

QIcon icon(const QString& name)
{
    return QIcon(new DrawnIcon([name](QPainter& painter, const QColor& ink) {
        QSvgRenderer(":/icons/" + name + ".svg").render(&painter, QRectF(0, 0, 1, 1));
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(QRectF(0, 0, 1, 1), ink);
    }));
}

void paintBox(QPainter& painter, const Tile& tile, const Box& box, const Image& atlas,
              const Projection& project)
{
    for (const Face face : allFaces) {
        const auto cornerAt = [&](int turn) {
            return glm::mix(box.min, box.max, glm::bvec3(cornersOf(face)[turn]));
        };
        const QPointF along = project(cornerAt(1)) - project(cornerAt(0));
        const QPointF up = project(cornerAt(3)) - project(cornerAt(0));
        if (along.x() * up.y() >= along.y() * up.x()) {
            continue; // It is turned away.
        }
        // The painter then counts in texels, so that a small box shows only its part of the texture.
        const QImage texture = textureOf(atlas, tile, face, tile.glows ? 1 : shadeOf(face));
        const glm::vec3 right = textureRight(face);
        const glm::vec3 down = textureDown(face);
        const auto texelAt = [&](int turn) {
            return QPointF(glm::dot(cornerAt(turn), right), glm::dot(cornerAt(turn), down)) * texture.width();
        };
        const QPointF x = (project(right) - project({})) / texture.width();
        const QPointF y = (project(down) - project({})) / texture.width();
        const QPointF origin = project(cornerAt(0)) - x * texelAt(0).x() - y * texelAt(0).y();
        painter.save();
        painter.setTransform({x.x(), x.y(), y.x(), y.y(), origin.x(), origin.y()}, true);
        painter.fillRect(QRectF(texelAt(0), texelAt(2)).normalized(), QBrush(texture));
        painter.restore();
    }
}

void paintSprite(QPainter& painter, const Tile& tile, const QRectF& place, const Image& atlas)
{
    painter.drawImage(place, textureOf(atlas, tile, Face::North, 1));
}

QIcon tileIcon(const Tile& tile, const std::shared_ptr<const Image>& atlas)
{
    return QIcon(new DrawnIcon([tile, atlas](QPainter& painter, const QColor& /*ink*/) {
        if (tile.draw == DrawClass::Cross) {
            paintSprite(painter, tile, {0.05, 0.05, 0.9, 0.9}, *atlas);
        } else if (tile.draw != DrawClass::Invisible) {
            std::vector boxes = tile.parts;
            boxes.push_back(tile.drawnBox());
            std::ranges::sort(boxes, {}, [](const Box& box) {
                return std::pair(box.min.y >= 0.5f, box.centre().x + box.centre().z);
            });
            for (const Box& box : boxes) {
                paintBox(painter, tile, box, *atlas, [](glm::vec3 point) {
                    return QPointF(0.5 + 0.44 * (point.x - point.z),
                                   0.52 + 0.23 * (point.x + point.z) - 0.5 * point.y);
                });
            }
        }
    }));
}

} // namespace loam
