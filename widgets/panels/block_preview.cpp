#include "widgets/panels/block_preview.h"

#include "core/mesh/camera.h"
#include "widgets/common/art.h"
#include "widgets/viewport/markers.h"

#include <QMouseEvent>
#include <QPainter>

namespace loam {
namespace {

constexpr double handleRadius = 5;

Box boxOf(const Definition& definition)
{
    const Box box = definition.box().box();
    return {box.min / float{Definition::units}, box.max / float{Definition::units}};
}

} // namespace

BlockPreview::BlockPreview()
{
    setObjectName("block-preview");
    setAccessibleName(tr("Preview"));
    setToolTip(tr("Drag to turn the block. Drag a handle to move that side of its box."));
    setFixedHeight(170);
    setMouseTracking(true);
}

void BlockPreview::showBlock(int id, const Definition& definition, std::shared_ptr<const Image> atlas,
                             bool isEditable)
{
    if (!m_held) {
        m_id = id;
        m_definition = definition;
        m_atlas = std::move(atlas);
        m_isEditable = isEditable;
        update();
    }
}

QPointF BlockPreview::project(glm::vec3 point) const
{
    const glm::vec3 offset = (point - 0.5f) * (static_cast<float>(height()) / 2);
    return QRectF(rect()).center() +
           QPointF(glm::dot(offset, m_angles.right()), -glm::dot(offset, m_angles.up()));
}

QPointF BlockPreview::handleOf(Face face) const
{
    const Box box = boxOf(m_definition);
    glm::vec3 point = box.centre();
    point[axisOf(face)] = (isPositive(face) ? box.max : box.min)[axisOf(face)];
    return project(point + glm::vec3(normalOf(face)) * 0.28f);
}

std::optional<Face> BlockPreview::handleAt(QPointF position) const
{
    const auto distanceOf = [&](Face face) { return QLineF(handleOf(face), position).length(); };
    const Face nearest = *std::ranges::min_element(allFaces, {}, distanceOf);
    return hasHandles() && distanceOf(nearest) < 2 * handleRadius ? std::optional(nearest) : std::nullopt;
}

void BlockPreview::paintEdges(QPainter& painter, const Box& box) const
{
    for (int corner = 0; corner < 8; ++corner) {
        for (const int bit : {1, 2, 4}) {
            if ((corner & bit) == 0) {
                painter.drawLine(project(cornerOf(box, corner)), project(cornerOf(box, corner | bit)));
            }
        }
    }
}

void BlockPreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (!m_atlas) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().placeholderText(), 1, Qt::DotLine));
    paintEdges(painter, wholeCell);
    painter.drawText(QRectF(project({0.5f, -0.12f, -0.5f}), QSizeF()), Qt::AlignCenter | Qt::TextDontClip,
                     tr("N", "north"));
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (const Tile tile = tileOf(m_id, m_definition); tile.draw == DrawClass::Cross) {
        const double side = height() / 2.0;
        paintSprite(painter, tile, {project(glm::vec3(0.5f)) - QPointF(side, side) / 2, QSizeF(side, side)},
                    *m_atlas);
    } else {
        paintBox(painter, tile, tile.meshedBox(), *m_atlas,
                 [this](glm::vec3 point) { return project(point); });
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Face face : hasHandles() ? std::span<const Face>(allFaces) : std::span<const Face>()) {
        const bool isBehind = glm::dot(glm::vec3(normalOf(face)), m_angles.forward()) > 0;
        painter.setPen(QPen(Qt::white, 1.5));
        painter.setBrush(toQColor(face == m_held ? ink::selected : ink::axes.at(axisOf(face))));
        painter.setOpacity(isBehind ? 0.55 : 1);
        painter.drawEllipse(handleOf(face), handleRadius, handleRadius);
    }
    painter.setOpacity(1);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    if (const Size size = m_definition.box().size(); !m_definition.isSprite()) {
        painter.drawText(rect().adjusted(4, 4, -4, -4), Qt::AlignBottom | Qt::AlignRight,
                         QString("%1 × %2 × %3").arg(size.x).arg(size.y).arg(size.z));
    }
}

void BlockPreview::mousePressEvent(QMouseEvent* event)
{
    m_lastPosition = event->position();
    m_held = event->button() == Qt::LeftButton ? handleAt(event->position()) : m_held;
    update();
}

void BlockPreview::mouseMoveEvent(QMouseEvent* event)
{
    if (m_held) {
        const Face face = *m_held;
        const int axis = axisOf(face);
        const QPointF step = (project(glm::abs(normalOf(face))) - project({})) / Definition::units;
        const int steps = qRound(QPointF::dotProduct(event->position() - handleOf(face), step) /
                                 std::max(QPointF::dotProduct(step, step), 1.0));
        CellBox box = m_definition.box();
        int& side = (isPositive(face) ? box.max : box.min)[axis];
        if (steps != 0) {
            side = isPositive(face) ? std::max(std::min(side + steps, Definition::units), box.min[axis] + 1)
                                    : std::min(std::max(side + steps, 0), box.max[axis] - 1);
            m_definition.setBox(box);
        }
    } else if (event->buttons() != Qt::NoButton) {
        const QPointF moved = event->position() - m_lastPosition;
        m_angles.turn(glm::vec2(moved.x(), moved.y()));
    } else {
        setCursor(handleAt(event->position()) ? Qt::SizeAllCursor : Qt::OpenHandCursor);
        return;
    }
    m_lastPosition = event->position();
    update();
}

void BlockPreview::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (std::exchange(m_held, std::nullopt)) {
        update();
        emit boxChanged(m_definition.box());
    }
}

} // namespace loam
