#pragma once

#include "app/editor/actions/action_row.h"

#include <QKeySequence>
#include <QVariantMap>
#include <QWidget>

class QKeySequenceEdit;
class QLabel;
class QTreeWidget;

namespace loam {

/// The user's own, if `changed` has an entry for the action, or else those of the table's
/// that the user has not given to another.
QList<QKeySequence> shortcutsOf(const ActionRow& row, const QVariantMap& changed);

/// Edits Preferences::shortcuts. A key that is in use is taken from its action, with a warning, since Qt
/// fires neither of two that share one.
class ShortcutEditor : public QWidget {
    Q_OBJECT

public:
    explicit ShortcutEditor(QVariantMap& changed);

private:
    const ActionRow& currentRow() const;
    void assign(const QList<QKeySequence>& keys);
    void store(const ActionRow& row, const QList<QKeySequence>& keys);
    void showKeys();

    QVariantMap& m_changed;
    QTreeWidget* m_list;
    QKeySequenceEdit* m_keys;
    QLabel* m_warning;
};

} // namespace loam
