#include "app/editor/actions/command_palette.h"

#include "app/editor/actions/action_row.h"
#include "core/base/text.h"
#include "core/tiles/tile_words.h"
#include "widgets/common/art.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"

#include <QAction>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSettings>
#include <QTreeWidget>

namespace loam {
namespace {

constexpr int completionRole = Qt::UserRole;
constexpr int actionRole = Qt::UserRole + 1;
constexpr int earlierRole = Qt::UserRole + 2;
constexpr auto earlierKey = "palette/steps";

/// The latest first.
QStringList earlierSteps()
{
    return QSettings().value(earlierKey).toStringList();
}

void rememberStep(const QString& line)
{
    constexpr int mostKept = 50;
    QStringList lines = earlierSteps();
    lines.removeAll(line);
    lines.prepend(line);
    QSettings().setValue(earlierKey, lines.mid(0, mostKept));
}

} // namespace

CommandPalette::CommandPalette(Workbench& bench, QList<QAction*> actions, QWidget& window)
    : QFrame(&window),
      m_bench(bench),
      m_actions(std::move(actions)),
      m_input(new QLineEdit),
      m_hint(makeLabel()),
      m_list(new QTreeWidget)
{
    setObjectName("command-palette");
    // Not a popup window, which a Wayland compositor may refuse when a key has asked for it.
    setFrameShape(StyledPanel);
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation);
    setFocusProxy(m_input);
    setFocusPolicy(Qt::ClickFocus);
    hide();
    m_input->setObjectName("command");
    m_input->setAccessibleName(tr("Action or step"));
    m_input->setPlaceholderText(tr("Search actions, or type a step such as: fill rock"));
    m_input->installEventFilter(this);
    m_hint->setObjectName("usage");
    m_hint->setWordWrap(true);
    m_list->setObjectName("matches");
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setIconSize({16, 16});
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* const column = new QVBoxLayout(this);
    column->addWidget(m_input);
    column->addWidget(m_hint);
    column->addWidget(m_list, 1);
    connect(m_input, &QLineEdit::textChanged, this, &CommandPalette::list);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::run);
}

void CommandPalette::open(const QString& text)
{
    if (!isVisible()) {
        m_returnTo = parentWidget()->focusWidget();
    }
    m_input->setText(text);
    list();
    show();
    raise();
    m_input->setFocus();
}

bool CommandPalette::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusOut && parentWidget()->focusWidget() != m_input) {
        hide();
    }
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        moveBy(key == Qt::Key_Up ? -1 : 1);
    } else if (key == Qt::Key_Escape) {
        dismiss();
    } else if (key == Qt::Key_Tab) {
        complete();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        run();
    } else {
        return false;
    }
    return true;
}

void CommandPalette::dismiss()
{
    if (!m_returnTo.isNull()) {
        m_returnTo->setFocus();
    }
    hide();
}

QTreeWidgetItem& CommandPalette::addRow(const QString& text, const QString& aside, const QIcon& picture)
{
    QPixmap blank(m_list->iconSize());
    blank.fill(Qt::transparent);
    auto* const item = new QTreeWidgetItem({text, aside});
    item->setIcon(0, picture.isNull() ? QIcon(blank) : picture);
    item->setForeground(1, palette().placeholderText());
    item->setData(1, Qt::TextAlignmentRole, static_cast<int>(Qt::AlignRight | Qt::AlignVCenter));
    m_list->addTopLevelItem(item);
    return *item;
}

void CommandPalette::moveBy(int rows)
{
    const int row = m_list->indexOfTopLevelItem(m_list->currentItem()) + rows;
    m_list->setCurrentItem(m_list->topLevelItem(std::max(std::min(row, m_list->topLevelItemCount() - 1), 0)));
}

void CommandPalette::fit()
{
    constexpr int mostRows = 14;
    const int rows = std::min(m_list->topLevelItemCount(), mostRows);
    m_list->setVisible(rows > 0);
    m_list->setFixedHeight(rows * std::max(m_list->sizeHintForRow(0), 0) + 2 * m_list->frameWidth());
    layout()->activate();
    const int width = std::min(620, parentWidget()->width());
    setGeometry((parentWidget()->width() - width) / 2, 60, width, layout()->totalHeightForWidth(width));
}

void CommandPalette::list()
{
    const QString text = m_input->text();
    const Step* const step = stepOf(text.toStdString());
    m_list->clear();
    if (step != nullptr && text.trimmed() != text.section(' ', -1)) {
        listWords(*step, text);
    }
    if (text.isEmpty()) {
        listEarlierSteps(text);
    }
    listActions(text.split(' ', Qt::SkipEmptyParts));
    for (const Step& each : steps()) {
        if (const QString key = QString::fromUtf8(each.key);
            &each != step && key.startsWith(text.trimmed(), Qt::CaseInsensitive)) {
            addRow(QString::fromStdString(each.usage()), tr("step")).setData(0, completionRole, key + ' ');
        }
    }
    // Where the text is a step's start, Enter must explain it, and not run an earlier one unasked.
    bool choosesFirst = m_list->topLevelItemCount() > 0;
    if (!text.isEmpty()) {
        listEarlierSteps(text);
    }
    try {
        parseStep(text.toStdString(), m_bench.session.tiles());
        choosesFirst = choosesFirst && step == nullptr; // With nothing chosen, Enter runs the text.
    } catch (const Error&) {
        choosesFirst = choosesFirst || (step == nullptr && m_list->topLevelItemCount() > 0);
    }
    m_list->setCurrentItem(choosesFirst ? m_list->topLevelItem(0) : nullptr);

    if (step != nullptr) {
        m_hint->setText(QString::fromStdString(step->usage()) + '\n' + translated(step->help));
    } else {
        m_hint->setText(m_list->topLevelItemCount() > 0 ? tr("Enter runs · Tab completes · Esc closes")
                                                        : tr("No action or step goes by that name."));
    }
    fit();
}

void CommandPalette::listEarlierSteps(const QString& text)
{
    constexpr int mostListed = 5;
    QStringList lines = earlierSteps().filter(text.trimmed(), Qt::CaseInsensitive);
    lines.removeAll(text.trimmed());
    for (const QString& line : lines.mid(0, mostListed)) {
        QTreeWidgetItem& item = addRow(line, tr("earlier"), icon("revert"));
        item.setData(0, completionRole, line);
        item.setData(0, earlierRole, true);
    }
}

void CommandPalette::listActions(const QStringList& words)
{
    for (qsizetype index = 0; index < m_actions.size(); ++index) {
        const QAction& action = *m_actions[index];
        const QString name = plainName(action.text());
        if (action.isEnabled() && std::ranges::all_of(words, [&](const QString& word) {
                return name.contains(word, Qt::CaseInsensitive);
            })) {
            addRow(name, action.shortcut().toString(QKeySequence::NativeText), action.icon())
                .setData(0, actionRole, index);
        }
    }
}

void CommandPalette::listWords(const Step& step, const QString& text)
{
    static const QRegularExpression lastWord("[A-Za-z_]*$");
    static const QRegularExpression keyword("\\b[a-z]{2,}\\b");
    const QString parameters = QString::fromUtf8(step.parameters);
    QStringList words;
    for (const QRegularExpressionMatch& match : keyword.globalMatch(parameters)) {
        words << match.captured();
    }
    if (parameters.contains("TILES") || parameters.contains("LIST")) {
        for (const Tile& tile : m_bench.session.tiles().rows()) {
            if (tile.isStandard() || tile.key.kind != TileKey::Kind::Id) {
                words << QString::fromStdString(familyOf(tile));
            }
        }
        words.removeDuplicates();
    }
    const QString begun = lastWord.match(text).captured();
    for (const QString& word : words) {
        if (word.startsWith(begun, Qt::CaseInsensitive) && !begun.isEmpty()) {
            addRow(word, {}).setData(0, completionRole, text.chopped(begun.size()) + word);
        }
    }
}

void CommandPalette::complete()
{
    for (int row = std::max(m_list->indexOfTopLevelItem(m_list->currentItem()), 0);
         row < m_list->topLevelItemCount(); ++row) {
        if (const QVariant completed = m_list->topLevelItem(row)->data(0, completionRole);
            completed.isValid()) {
            m_input->setText(completed.toString());
            return;
        }
    }
}

void CommandPalette::run()
{
    const QTreeWidgetItem* const item = m_list->currentItem();
    if (item != nullptr && item->data(0, actionRole).isValid()) {
        dismiss();
        m_actions[item->data(0, actionRole).toInt()]->trigger();
        return;
    }
    if (item != nullptr && item->data(0, completionRole) != m_input->text()) {
        const bool isWhole = item->data(0, earlierRole).toBool();
        complete();
        if (!isWhole) {
            return;
        }
    }
    const QString line = m_input->text().trimmed();
    try {
        parseStep(line.toStdString(), m_bench.session.tiles());
    } catch (const Error& error) {
        m_hint->setText(describe(error));
        fit();
        return;
    }
    dismiss();
    if (stepOf(line.toStdString()) != nullptr) {
        rememberStep(line);
        m_bench.runStep(line.toStdString());
    }
}

} // namespace loam
