#include "app/editor/actions/action_set.h"

#include "app/editor/actions/shortcuts.h"
#include "app/editor/desktop/input_habits.h"
#include "widgets/common/art.h"
#include "widgets/common/text.h"
#include "widgets/viewport/keys.h"

#include <QMainWindow>
#include <QMenuBar>

namespace loam {

ActionSet::ActionSet(QMainWindow& window, const Observed<Preferences>& preferences)
    : m_window(window), m_preferences(preferences)
{
    for (const ActionRow& row : actionRows()) {
        if (QMenu& holder = menu(menuRow(row.menu).parent.value_or(row.menu));
            row.startsGroup && !holder.isEmpty()) {
            holder.addSeparator();
        }
        QMenu& holder = menu(row.menu);
        if (row.key.empty()) {
            continue;
        }
        QAction* const action = m_actions[row.key] =
            m_inOrder.emplace_back(holder.addAction(actionText(row.text)));
        action->setObjectName(row.key);
        action->setAutoRepeat(row.repeats);
        action->setCheckable(row.isChecked != nullptr);
        if (!row.icon.empty()) {
            action->setIcon(icon(QString::fromStdString(row.icon)));
        }
    }
    applyShortcuts();
    connect(&preferences, &Notifier::changed, this, &ActionSet::applyShortcuts);
}

void ActionSet::connectTo(EditorParts& parts)
{
    m_parts = &parts;
    for (const ActionRow& row : actionRows()) {
        if (!row.key.empty()) {
            connect(m_actions.at(row.key), &QAction::triggered, this, [this, &row] {
                row.abandonsTyping ? abandonTyping() : finishTyping();
                row.run(*m_parts);
                refresh();
            });
        }
    }
    refresh();
}

void ActionSet::refresh() const
{
    for (const ActionRow& row : actionRows()) {
        if (!row.key.empty()) {
            QAction& action = *m_actions.at(row.key);
            action.setEnabled(!row.isEnabled || row.isEnabled(*m_parts));
            action.setChecked(row.isChecked && row.isChecked(*m_parts));
        }
    }
}

QList<QAction*> ActionSet::some(std::initializer_list<const char*> keys) const
{
    QList<QAction*> found;
    for (const char* key : keys) {
        found << m_actions.at(key);
    }
    return found;
}

QMenu& ActionSet::menu(Menu which)
{
    if (!m_menus.contains(which)) {
        const MenuRow& row = menuRow(which);
        m_menus[which] = row.parent ? menu(*row.parent).addMenu(actionText(row.title))
                                    : m_window.menuBar()->addMenu(actionText(row.title));
    }
    return *m_menus.at(which);
}

void ActionSet::rename(const std::string& key, const QString& text) const
{
    QAction& action = *m_actions.at(key);
    action.setText(text);
    const QString keys = action.shortcut().toString(QKeySequence::NativeText);
    action.setToolTip(
        plainTooltip(keys.isEmpty() ? plainName(text) : tr("%1 (%2)").arg(plainName(text), keys)));
}

bool ActionSet::triggerByPlace(const QKeyEvent& key) const
{
    const int digit = physicalKey(key);
    if (digit == key.key() || digit < Qt::Key_1 || digit > Qt::Key_9) {
        return false;
    }
    const QKeySequence keys(QKeyCombination(key.modifiers(), static_cast<Qt::Key>(digit)));
    const auto found = std::ranges::find_if(
        m_inOrder, [&](const QAction* action) { return action->shortcuts().contains(keys); });
    if (found != m_inOrder.end()) {
        (*found)->trigger();
    }
    return found != m_inOrder.end();
}

void ActionSet::applyShortcuts() const
{
    for (const ActionRow& row : actionRows()) {
        if (!row.key.empty()) {
            m_actions.at(row.key)->setShortcuts(shortcutsOf(row, m_preferences->shortcuts));
            rename(row.key, m_actions.at(row.key)->text());
        }
    }
}

} // namespace loam
