#pragma once

#include "widgets/session/workbench.h"

#include <QToolButton>

class QCheckBox;
class QListWidget;
class QSpinBox;

namespace loam {

/// Opens the mask and mirror that all tools share, and stays pressed while any is on.
class MaskButton : public QToolButton {
    Q_OBJECT

public:
    explicit MaskButton(Workbench& bench);

private:
    void listTiles();
    void take();
    void refresh();

    Workbench& m_bench;
    QCheckBox* m_air;
    QCheckBox* m_exposed;
    QCheckBox* m_selection;
    QCheckBox* m_heights;
    QSpinBox* m_lowest;
    QSpinBox* m_highest;
    QListWidget* m_tiles;
    QCheckBox* m_mirrorX;
    QCheckBox* m_mirrorZ;
};

} // namespace loam
