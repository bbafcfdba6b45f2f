#pragma once

#include "widgets/viewport/viewport.h"

#include <QStatusBar>

class QLabel;

namespace loam {

/// What the mouse does now, what it is on, and how the simulation is running.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    StatusLine(Workbench& bench, Viewport& viewport);

private:
    void refresh();
    QString aimText() const;
    QString clockText() const;

    Workbench& m_bench;
    Viewport& m_viewport;
    QLabel* m_hint;
    QLabel* m_aim;
    QLabel* m_selection;
    QLabel* m_clock;
};

} // namespace loam
