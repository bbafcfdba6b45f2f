#pragma once

#include "widgets/session/workbench.h"

#include <QFormLayout>
#include <QWidget>

namespace loam {

/// The content of a dock. It catches up with the document only while it can be seen, and not at every tick.
class DockPanel : public QWidget {
    Q_OBJECT

public:
    /// `watched` are the changes that it shows.
    DockPanel(Workbench& bench, Changes watched);

protected:
    /// Brings the widgets up to date. It may read the document itself.
    virtual void refresh() = 0;
    void scheduleRefresh();
    void showEvent(QShowEvent* event) override;

    Workbench& bench() const { return m_bench; }
    Session& session() const { return m_bench.session; }
    QVBoxLayout& column() const { return *m_column; }
    /// Adds a block of labelled rows at the end of the column.
    QFormLayout& addForm();
    /// The same under a heading that folds it away.
    QFormLayout& addSection(const char* name, const QString& title, bool isOpen);

private:
    Workbench& m_bench;
    QVBoxLayout* m_column;
    SceneTimer m_pause;
    bool m_isStale = false;
};

QFormLayout* makeForm();

/// A row whose label explains itself in a tooltip.
void addRow(QFormLayout& form, const QString& label, QWidget* field, const QString& help);

} // namespace loam
