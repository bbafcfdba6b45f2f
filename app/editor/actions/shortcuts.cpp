#include "app/editor/actions/shortcuts.h"

#include "widgets/common/controls.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace loam {
namespace {

/// Reports the first key at once, where Qt would wait a second for more.
class SingleKeyEdit : public QKeySequenceEdit {
protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        QKeySequenceEdit::keyPressEvent(event);
        if (!keySequence().isEmpty()) {
            emit keySequenceChanged(keySequence());
        }
    }
};

const ActionRow& rowOf(const QTreeWidgetItem& item)
{
    return actionRows().at(item.data(0, Qt::UserRole).toInt());
}

/// The viewport takes these before any action could.
bool isHotbarKey(const QKeySequence& key)
{
    return key.count() == 1 && key[0].toCombined() >= Qt::Key_1 && key[0].toCombined() <= Qt::Key_9;
}

} // namespace

QList<QKeySequence> shortcutsOf(const ActionRow& row, const QVariantMap& changed)
{
    QList<QKeySequence> keys = QKeySequence::listFromString(
        changed.value(QString::fromStdString(row.key), row.shortcuts).toString());
    keys.removeAll(QKeySequence());
    for (const QVariant& taken :
         changed.contains(QString::fromStdString(row.key)) ? QVariantMap() : changed) {
        for (const QKeySequence& key : QKeySequence::listFromString(taken.toString())) {
            keys.removeAll(key);
        }
    }
    return keys;
}

ShortcutEditor::ShortcutEditor(QVariantMap& changed)
    : m_changed(changed), m_list(new QTreeWidget), m_keys(new SingleKeyEdit), m_warning(makeLabel())
{
    auto* const search = new QLineEdit;
    search->setObjectName("find-action");
    search->setPlaceholderText(tr("Search"));
    search->setAccessibleName(tr("Search"));
    m_list->setAccessibleName(tr("Shortcuts"));
    m_list->setHeaderLabels({tr("Action"), tr("Keys")});
    m_list->setRootIsDecorated(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    for (int index = 0; const ActionRow& row : actionRows()) {
        if (!row.key.empty()) {
            (new QTreeWidgetItem(m_list, {plainName(actionText(row.text))}))->setData(0, Qt::UserRole, index);
        }
        ++index;
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    m_keys->setObjectName("keys");
    m_keys->setAccessibleName(tr("Keys"));
    m_warning->setObjectName("clash");
    m_warning->setWordWrap(true);
    m_warning->setMinimumHeight(2 * fontMetrics().lineSpacing());

    auto* const column = new QVBoxLayout(this);
    column->addWidget(search);
    column->addWidget(m_list, 1);
    column->addWidget(makeRow(
        {m_keys, makeButton("no-keys", tr("None"), [this] { assign({}); }),
         makeButton("default-keys", tr("Default"), [this] { assign(shortcutsOf(currentRow(), {})); })}));
    column->addWidget(m_warning);
    showKeys();

    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
        for (int index = m_list->topLevelItemCount() - 1; index >= 0; --index) {
            QTreeWidgetItem* const item = m_list->topLevelItem(index);
            item->setHidden(
                !(item->text(0) + ' ' + item->text(1)).contains(text.trimmed(), Qt::CaseInsensitive));
            if (!item->isHidden()) {
                m_list->setCurrentItem(item);
            }
        }
    });
    connect(m_list, &QTreeWidget::itemClicked, m_keys, qOverload<>(&QWidget::setFocus));
    connect(m_keys, &QKeySequenceEdit::keySequenceChanged, this, [this](const QKeySequence& keys) {
        if (!keys.isEmpty()) {
            assign({keys[0]});
            m_keys->clear();
            m_list->setFocus();
        }
    });
}

const ActionRow& ShortcutEditor::currentRow() const
{
    return rowOf(*m_list->currentItem());
}

void ShortcutEditor::assign(const QList<QKeySequence>& keys)
{
    if (std::ranges::any_of(keys, isHotbarKey)) {
        m_warning->setText(tr("The keys 1 to 9 belong to the hotbar."));
        return;
    }
    m_warning->clear();
    for (const ActionRow& other : actionRows()) {
        QList<QKeySequence> kept = shortcutsOf(other, m_changed);
        for (const QKeySequence& key : keys) {
            if (&other != &currentRow() && kept.removeAll(key) > 0) {
                store(other, kept);
                m_warning->setText(
                    tr("%1 was in use, and has been taken from “%2”.")
                        .arg(key.toString(QKeySequence::NativeText), plainName(actionText(other.text))));
            }
        }
    }
    store(currentRow(), keys);
    showKeys();
}

void ShortcutEditor::store(const ActionRow& row, const QList<QKeySequence>& keys)
{
    const QString key = QString::fromStdString(row.key);
    m_changed.remove(key);
    if (keys != shortcutsOf(row, {})) {
        m_changed.insert(key, QKeySequence::listToString(keys));
    }
}

void ShortcutEditor::showKeys()
{
    for (int index = 0; index < m_list->topLevelItemCount(); ++index) {
        QTreeWidgetItem& item = *m_list->topLevelItem(index);
        item.setText(
            1, QKeySequence::listToString(shortcutsOf(rowOf(item), m_changed), QKeySequence::NativeText));
    }
}

} // namespace loam
