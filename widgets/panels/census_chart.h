#pragma once

#include "core/edit/timeline.h"

#include <QWidget>

namespace loam {

/// Grass, dirt, bushes and zombies over the ticks of a run, each on a scale of its own.
class CensusChart : public QWidget {
    Q_OBJECT

public:
    CensusChart();

    void showSeries(std::vector<Census> series, std::int64_t now);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QRectF plotOf(int lane) const;
    double xOf(std::int64_t tick) const;
    /// The sample under the pointer, or else the present one.
    const Census& readOut() const;
    void drawLane(QPainter& painter, int lane, const QString& name, std::int64_t Census::* count,
                  const QColor& colour) const;

    std::vector<Census> m_series;
    std::int64_t m_now = 0;
    std::optional<double> m_pointerX;
};

} // namespace loam
