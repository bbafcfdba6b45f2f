#pragma once

#include "widgets/common/controls.h"
#include "widgets/panels/panel.h"
#include "widgets/panels/tile_counts.h"

namespace loam {

/// The selection's corners and contents, and what can be done with it.
class SelectionPanel : public DockPanel {
    Q_OBJECT

public:
    explicit SelectionPanel(Workbench& bench);

private:
    using Triple = std::array<QSpinBox*, 3>;

    void refresh() override;
    void addOperations();
    /// `step` is the key of the one that does the same, whose help it shows.
    QPushButton* makeOperationButton(const char* step, const QString& text,
                                     const std::function<Operation()>& operation);
    void moveCorner(bool isLowest, int axis, int value);
    void showCorners();
    static QWidget* makeTriple(Triple& boxes, const char* name,
                               const std::function<void(int axis, int value)>& changed);

    Triple m_from{};
    Triple m_to{};
    Triple m_offset{};
    QLabel* m_size;
    TileCountList* m_counts;
    QList<QWidget*> m_needSelection;
    std::pair<Revision, Selection> m_counted;
    Worker m_counter;
};

} // namespace loam
