#pragma once

#include "widgets/session/workbench.h"

#include <QToolButton>

class QCheckBox;

namespace loam {

/// Opens the mask and mirror that all tools share, and stays pressed while any is on.
class MaskButton : public QToolButton {
    Q_OBJECT

public:
    explicit MaskButton(Workbench& bench);

private:
    void refresh();

    Workbench& m_bench;

    QCheckBox* m_mirrorX;
    QCheckBox* m_mirrorZ;
};

} // namespace loam
