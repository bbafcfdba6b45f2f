#include "app/editor/command_palette.h"

#include "app/editor/actions.h"
#include "core/tiles/tile_words.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"

#include <QAction>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>

namespace loam {
namespace {

constexpr int completionRole = Qt::UserRole;
constexpr int actionRole = Qt::UserRole + 1;

const Step* stepNamed(const QString& word)
{
    const auto found = std::ranges::find(steps(), normalised(word.toStdString()), &Step::key);
    return found != steps().end() ? &*found : nullptr;
}

} // namespace

CommandPalette::CommandPalette(Workbench& bench, QList<QAction*> actions, QWidget& window)
    : QFrame(&window),
      m_bench(bench),
      m_actions(std::move(actions)),
      m_input(new QLineEdit),
      m_hint(makeLabel()),
      m_list(new QListWidget)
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
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* const column = new QVBoxLayout(this);
    column->addWidget(m_input);
    column->addWidget(m_hint);
    column->addWidget(m_list, 1);
    connect(m_input, &QLineEdit::textChanged, this, &CommandPalette::list);
    connect(m_list, &QListWidget::itemClicked, this, &CommandPalette::run);
}

void CommandPalette::open(const QString& text)
{
    resize(620, 360);
    move((parentWidget()->width() - width()) / 2, 60);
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
        m_list->setCurrentRow(
            std::min(std::max(m_list->currentRow() + (key == Qt::Key_Up ? -1 : 1), 0), m_list->count() - 1));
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

void CommandPalette::addCompletion(const QString& shown, const QString& completed)
{
    (new QListWidgetItem(shown, m_list))->setData(completionRole, completed);
}

void CommandPalette::list()
{
    const QString text = m_input->text();
    const QStringList typed = text.split(' ', Qt::SkipEmptyParts);
    const Step* const step = stepNamed(typed.value(0));
    m_list->clear();
    m_hint->setText(step != nullptr ? QString::fromStdString(step->usage()) + '\n' + translated(step->help)
                                    : tr("Enter runs · Tab completes · Esc closes"));
    if (step != nullptr && text.trimmed() != text.section(' ', -1)) {
        listWords(*step, text);
    }
    for (qsizetype index = 0; index < m_actions.size(); ++index) {
        const QAction& action = *m_actions[index];
        const QString name = plainName(action.text());
        if (action.isEnabled() && std::ranges::all_of(typed, [&](const QString& word) {
                return name.contains(word, Qt::CaseInsensitive);
            })) {
            const QString keys = action.shortcut().toString(QKeySequence::NativeText);
            (new QListWidgetItem(action.icon(), keys.isEmpty() ? name : tr("%1 (%2)").arg(name, keys),
                                 m_list))
                ->setData(actionRole, index);
        }
    }
    for (const Step& each : steps()) {
        if (const QString key = QString::fromUtf8(each.key);
            &each != step && key.startsWith(text.trimmed(), Qt::CaseInsensitive)) {
            addCompletion(QString::fromStdString(each.usage()), key + ' ');
        }
    }
    // With nothing chosen, Enter runs the text as a step.
    bool isWholeStep = step != nullptr;
    try {
        parseStep(text.toStdString());
    } catch (const Error&) {
        isWholeStep = false;
    }
    m_list->setCurrentRow(isWholeStep ? -1 : 0);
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
        for (const Tile& tile : m_bench.session.level().tiles().rows()) {
            if (tile.isStandard() || tile.key.kind != TileKey::Kind::Id) {
                words << QString::fromStdString(familyOf(tile));
            }
        }
        words.removeDuplicates();
    }
    const QString begun = lastWord.match(text).captured();
    for (const QString& word : words) {
        if (word.startsWith(begun, Qt::CaseInsensitive) && !begun.isEmpty()) {
            addCompletion(word, text.chopped(begun.size()) + word);
        }
    }
}

void CommandPalette::complete()
{
    for (int row = std::max(m_list->currentRow(), 0); row < m_list->count(); ++row) {
        if (const QVariant completed = m_list->item(row)->data(completionRole); completed.isValid()) {
            m_input->setText(completed.toString());
            return;
        }
    }
}

void CommandPalette::run()
{
    const QListWidgetItem* const item = m_list->currentItem();
    if (item != nullptr && item->data(actionRole).isValid()) {
        dismiss();
        m_actions[item->data(actionRole).toInt()]->trigger();
        return;
    }
    if (item != nullptr && item->data(completionRole) != m_input->text()) {
        complete();
        return;
    }
    const std::string line = m_input->text().toStdString();
    try {
        parseStep(line);
    } catch (const Error& error) {
        m_hint->setText(describe(error));
        return;
    }
    dismiss();
    m_bench.runStep(line);
}

} // namespace loam
