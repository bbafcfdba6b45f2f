#pragma once

#include "widgets/session/workbench.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;
class QVBoxLayout;

namespace loam {

class ConditionRow;
class PresetBox;
class SectionView;

/// Edits the mask that all tools share, and shows what it allows in a section through the level.
class MaskEditor : public QWidget {
    Q_OBJECT

public:
    explicit MaskEditor(Workbench& bench);

private:
    void showEvent(QShowEvent* event) override;
    QWidget* makeShortcuts();
    void change(const std::function<void(std::vector<Condition>&)>& how);
    void put(const Mask& mask);
    void take(const std::string& text);
    QString text() const;
    void refresh();
    void showSwatch();

    Workbench& m_bench;
    PresetBox* m_presets;
    SectionView* m_swatch;
    QVBoxLayout* m_column;
    QList<ConditionRow*> m_rows;
    QPushButton* m_add;
    QLineEdit* m_text;
    QLabel* m_note;
};

} // namespace loam
