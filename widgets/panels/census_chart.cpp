#include "widgets/panels/census_chart.h"

#include "widgets/common/text.h"

#include <QMouseEvent>
#include <QPainter>

namespace loam {
namespace {

constexpr int laneCount = 4;

} // namespace

CensusChart::CensusChart()
{
    setObjectName("chart");
    setAccessibleName(tr("Counts over ticks"));
    setMouseTracking(true);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.82);
    setFont(small);
    setFixedHeight(fontMetrics().height() * 15);
}

void CensusChart::showSeries(std::vector<Census> series, std::int64_t now)
{
    if (!series.empty() || !m_series.empty()) {
        m_series = std::move(series);
        m_now = now;
        update();
    }
}

QRectF CensusChart::plotOf(int lane) const
{
    const double line = fontMetrics().height();
    const double laneHeight = (height() - line) / laneCount;
    const double left = fontMetrics().horizontalAdvance("0,000,000") + 4;
    return {left, lane * laneHeight + line, width() - left - 2, laneHeight - line - 4};
}

double CensusChart::xOf(std::int64_t tick) const
{
    const auto span =
        static_cast<double>(std::max<std::int64_t>(m_series.back().tick - m_series.front().tick, 1));
    return plotOf(0).left() +
           plotOf(0).width() * std::min(static_cast<double>(tick - m_series.front().tick) / span, 1.0);
}

const Census& CensusChart::readOut() const
{
    const double wanted = m_pointerX.value_or(xOf(m_now));
    return *std::ranges::min_element(
        m_series, {}, [&](const Census& sample) { return std::abs(xOf(sample.tick) - wanted); });
}

void CensusChart::drawLane(QPainter& painter, int lane, const QString& name, std::int64_t Census::* count,
                           const QColor& colour) const
{
    const QRectF plot = plotOf(lane);
    const double line = fontMetrics().height();
    const auto [least, most] = std::ranges::minmax(m_series, {}, count);
    const auto range = static_cast<double>(most.*count - least.*count);
    const auto pointOf = [&, low = least.*count](const Census& sample) {
        return QPointF(xOf(sample.tick),
                       plot.bottom() - 1 -
                           (plot.height() - 2) *
                               (range > 0 ? static_cast<double>(sample.*count - low) / range : 0));
    };
    painter.fillRect(plot, palette().base());
    painter.setPen(palette().placeholderText().color());
    painter.drawPolyline(QPolygonF{plot.topLeft(), plot.bottomLeft(), plot.bottomRight()});
    const QRectF axis(0, plot.top() - 2, plot.left() - 4, plot.height() + 4);
    painter.drawText(axis, Qt::AlignRight | Qt::AlignBottom, localNumber(least.*count));
    painter.drawText(axis, Qt::AlignRight | Qt::AlignTop, range > 0 ? localNumber(most.*count) : QString());
    const QPointF marked = pointOf(readOut());
    painter.drawLine(QPointF(marked.x(), plot.top()), QPointF(marked.x(), plot.bottom()));

    const QRectF title(plot.left(), plot.top() - line, plot.width(), line);
    painter.setPen(palette().windowText().color());
    painter.drawText(title, Qt::AlignLeft, name);
    painter.drawText(title, Qt::AlignRight, localNumber(readOut().*count));

    QPolygonF curve;
    for (const Census& sample : m_series) {
        if (const QPointF point = pointOf(sample); curve.isEmpty() || point.x() - curve.last().x() >= 1) {
            curve << point;
        }
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1));
    painter.drawPolyline(curve);
    painter.drawPolyline(curve.translated(0, 0.7));
    painter.restore();
}

void CensusChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setPen(palette().placeholderText().color());
    if (m_series.empty()) {
        painter.fillRect(rect(), palette().base());
        painter.drawText(rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Play the world to chart its grass, dirt, bushes and zombies."));
        return;
    }
    const QRectF ticks(plotOf(0).left(), height() - fontMetrics().height() - 2, plotOf(0).width(),
                       fontMetrics().height());
    painter.drawText(ticks, Qt::AlignLeft, localNumber(m_series.front().tick));
    painter.drawText(ticks, Qt::AlignRight, localNumber(m_series.back().tick));
    painter.setPen(palette().windowText().color());
    painter.drawText(ticks, Qt::AlignCenter, tr("tick %1").arg(localNumber(readOut().tick)));
    drawLane(painter, 0, tr("Grass"), &Census::grass, QColor(0, 158, 115));
    drawLane(painter, 1, tr("Dirt"), &Census::dirt, QColor(213, 94, 0));
    drawLane(painter, 2, tr("Bushes"), &Census::bushes, QColor(0, 130, 200));
    drawLane(painter, 3, tr("Zombies"), &Census::zombies, QColor(204, 121, 167));
}

void CensusChart::mouseMoveEvent(QMouseEvent* event)
{
    m_pointerX = event->position().x();
    update();
}

void CensusChart::leaveEvent(QEvent* /*event*/)
{
    m_pointerX.reset();
    update();
}

} // namespace loam
