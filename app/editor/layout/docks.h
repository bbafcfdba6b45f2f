#pragma once

#include "app/editor/actions/action_set.h"
#include "widgets/session/workbench.h"

class QDockWidget;

namespace loam {

/// The docks of a window, and where they lie.
class Docks : public QObject {
    Q_OBJECT

public:
    Docks(QMainWindow& window, Workbench& bench, ActionSet& actions);

    void show(const QString& name);
    void reset();
    /// All at once, until they are wanted back as they were.
    void setHidden(bool hidden);
    bool areHidden() const { return !m_layoutWhenShown.isEmpty(); }

    /// As when they are not hidden.
    QByteArray layout() const;
    void restore(const QByteArray& layout);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void add(const char* name, const QString& title, QWidget* panel);
    QDockWidget* named(const QString& name) const;
    /// Brings up those that a level which has just been opened has a use for.
    void offerFor(const SceneState& state);
    void followTabs();
    void allowTabDrag(bool allowed);

    QMainWindow& m_window;
    const Comparer& m_comparer;
    QList<QDockWidget*> m_docks;
    QByteArray m_layoutWhenShown;
};

} // namespace loam
