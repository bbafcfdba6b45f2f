#pragma once

#include "app/editor/actions/action_row.h"
#include "widgets/session/observed.h"
#include "widgets/session/preferences.h"

#include <map>

class QKeyEvent;
class QMainWindow;
class QMenu;

namespace loam {

/// A window's actions and menus, made from the action table.
class ActionSet : public QObject {
    Q_OBJECT

public:
    ActionSet(QMainWindow& window, const Observed<Preferences>& preferences);

    /// Until then, the actions do nothing.
    void connectTo(EditorParts& parts);
    /// Enables and checks them.
    void refresh() const;

    QAction* operator[](const std::string& key) const { return m_actions.at(key); }
    QList<QAction*> some(std::initializer_list<const char*> keys) const;
    const QList<QAction*>& all() const { return m_inOrder; }
    QMenu& menu(Menu which);
    /// Its tooltip follows.
    void rename(const std::string& key, const QString& text) const;

    /// Lets Ctrl+1 and the like go by the key's place, on keyboards whose digits need Shift. Returns whether
    /// it did.
    bool triggerByPlace(const QKeyEvent& key) const;

private:
    void applyShortcuts() const;

    QMainWindow& m_window;
    const Observed<Preferences>& m_preferences;
    EditorParts* m_parts = nullptr;
    std::map<std::string, QAction*> m_actions;
    QList<QAction*> m_inOrder;
    std::map<Menu, QMenu*> m_menus;
};

} // namespace loam
