#pragma once

#include "core/edit/mask.h"
#include "widgets/session/workbench.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;
class QSpinBox;

namespace loam {

/// Edits one condition of a mask. It shows the controls that the condition's kind reads.
class ConditionRow : public QWidget {
    Q_OBJECT

public:
    explicit ConditionRow(Workbench& bench);

    void showCondition(const Condition& condition, bool isFirst);

signals:
    void edited(const loam::Condition& condition);
    void removed();

private:
    template <typename Field>
    auto setter(Field Condition::* field);
    void showEvent(QShowEvent* event) override;
    void showTiles();
    void takeTiles();

    Workbench& m_bench;
    Condition m_condition;
    QComboBox* m_join;
    QComboBox* m_sense;
    QComboBox* m_kind;
    QSpinBox* m_low;
    QSpinBox* m_high;
    QSpinBox* m_percent;
    QSpinBox* m_scale;
    QComboBox* m_face;
    QListWidget* m_tiles;
    QLabel* m_names;
};

} // namespace loam
