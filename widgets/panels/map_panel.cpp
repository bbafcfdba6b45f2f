#include "widgets/panels/map_panel.h"

#include "widgets/common/art.h"
#include "widgets/viewport/markers.h"

#include <QMouseEvent>
#include <QPainter>

namespace loam {

MapPanel::MapPanel(Workbench& bench) : DockPanel(bench, Change::Blocks | Change::Selection)
{
    setObjectName("map");
    setAccessibleName(tr("Map"));
    setMinimumSize(100, 100);
    setCursor(Qt::CrossCursor);
    connect(&bench.view.camera, &Notifier::changed, this, &MapPanel::scheduleRefresh);
    connect(&bench.user.atlas, &Notifier::changed, this, &MapPanel::scheduleRefresh);
}

void MapPanel::refresh()
{
    constexpr int longestSide = 384;
    const Level& level = session().level();
    const int stride = (std::max(level.size().x, level.size().z) + longestSide - 1) / longestSide;
    if (m_size != level.size() || m_atlas != *bench().user.atlas) {
        m_size = level.size();
        m_atlas = *bench().user.atlas;
        m_colours = meanColours(*m_atlas);
        m_drawn.assign(level.grid().count(), 0);
        m_staleColumns.clear();
        m_picture = Image((m_size.x + stride - 1) / stride, (m_size.z + stride - 1) / stride);
    }
    for (ChunkIndex chunk = 0; chunk < level.grid().count(); ++chunk) {
        if (std::exchange(m_drawn[chunk], level.revision(chunk)) != level.revision(chunk)) {
            m_staleColumns.insert(level.grid().columnOf(chunk));
        }
    }
    const bool redraws = !m_staleColumns.empty();
    // The standard level's worth at a time, since each pixel of a large one waits for memory.
    for (int left = gameSize.x * gameSize.z / chunkRows * stride * stride;
         left > 0 && !m_staleColumns.empty(); --left) {
        drawTopView(m_picture, level, m_colours,
                    level.grid().cellsOf(m_staleColumns.extract(m_staleColumns.begin()).value()), stride);
        m_scaled = {};
    }
    if (!m_staleColumns.empty()) {
        scheduleRefresh();
    }
    const bool moved = std::exchange(m_camera, *bench().view.camera) != *bench().view.camera;
    const bool reselected =
        std::exchange(m_selection, session().state().selection.box()) != session().state().selection.box();
    if (moved || reselected || redraws) {
        update();
    }
}

QTransform MapPanel::placement() const
{
    const QRectF room = QRectF(rect()).adjusted(6, 6, -6, -6);
    const double scale = std::min(room.width() / m_size.x, room.height() / m_size.z);
    return QTransform::fromTranslate(room.center().x(), room.center().y())
        .scale(scale, scale)
        .translate(-m_size.x / 2.0, -m_size.z / 2.0);
}

void MapPanel::paintEvent(QPaintEvent* /*event*/)
{
    if (m_picture.pixels.empty()) {
        return;
    }
    const QRect area = placement().mapRect(QRectF(0, 0, m_size.x, m_size.z)).toAlignedRect();
    if (const QSize pixels = area.size() * devicePixelRatioF(); m_scaled.size() != pixels) {
        const auto mode =
            pixels.width() > 2 * m_picture.width ? Qt::FastTransformation : Qt::SmoothTransformation;
        m_scaled = QPixmap::fromImage(toQImage(m_picture).scaled(pixels, Qt::IgnoreAspectRatio, mode));
    }
    QPainter painter(this);
    painter.fillRect(area, QColor(128, 204, 255));
    painter.drawPixmap(area, m_scaled);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(area);
    if (!m_selection.empty()) {
        painter.setPen(QPen(toQColor(ink::selected), 1.5));
        painter.drawRect(placement().mapRect(
            QRectF(m_selection.min.x, m_selection.min.z, m_selection.size().x, m_selection.size().z)));
    }

    // A camera beyond the level is marked at the edge.
    const QPointF eye = placement().map(QPointF(m_camera.position.x, m_camera.position.z));
    painter.translate(std::clamp<double>(eye.x(), area.left(), area.left() + area.width()),
                      std::clamp<double>(eye.y(), area.top(), area.top() + area.height()));
    painter.rotate(m_camera.angles.yaw);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(255, 255, 255, 140));
    painter.drawPie(QRectF(-30, -30, 60, 60), 60 * 16, 60 * 16);
    painter.setClipping(false);
    painter.setPen(QPen(Qt::black, 1));
    painter.setBrush(Qt::white);
    painter.drawEllipse(QPointF(), 3.5, 3.5);
}

void MapPanel::mousePressEvent(QMouseEvent* event)
{
    const Level& level = session().level();
    const QPointF place = placement().inverted().map(event->position());
    const Cell column = glm::clamp(Cell(place.x(), 0, place.y()), Cell(0), level.size() - 1);
    emit bench().visitRequested(topOfColumn(level, column.x, column.z));
}

void MapPanel::mouseMoveEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

} // namespace loam
