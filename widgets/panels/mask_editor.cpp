#include "widgets/panels/mask_editor.h"

#include "core/edit/mask_text.h"
#include "widgets/common/controls.h"
#include "widgets/common/preset_box.h"
#include "widgets/common/text.h"
#include "widgets/panels/condition_row.h"
#include "widgets/panels/section_view.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>
#include <QVBoxLayout>

namespace loam {
namespace {

constexpr QSize swatchCells(56, 14);
constexpr int longestText = 4000;

PresetBox::Presets builtInMasks()
{
    return {{MaskEditor::tr("Steep"), "slope 45 90"},
            {MaskEditor::tr("Flat"), "slope 0 30"},
            {MaskEditor::tr("Air"), "air"},
            {MaskEditor::tr("Exposed"), "exposed"},
            {MaskEditor::tr("Selection"), "selection"},
            {MaskEditor::tr("Seabed"), "underwater and slope 0 90"},
            {MaskEditor::tr("In the shade"), "exposed and not lit"}};
}

} // namespace

MaskEditor::MaskEditor(Workbench& bench)
    : m_bench(bench),
      m_presets(new PresetBox("masks/presets", builtInMasks())),
      m_swatch(new SectionView(swatchCells)),
      m_column(new QVBoxLayout),
      m_add(makeButton("add", tr("Add a Condition"),
                       [this] {
                           change([](std::vector<Condition>& all) {
                               all.push_back(Condition::of(Condition::Kind::Tiles));
                           });
                       })),
      m_text(makeTextField("text", tr("The mask as text"), longestText,
                           [this](const std::string& typed) { take(typed); })),
      m_note(makeNote())
{
    setObjectName("mask-editor");
    m_presets->setObjectName("presets");
    m_presets->setPlaceholderText(tr("Presets"));
    m_text->setPlaceholderText("slope 45 90 and not underwater");
    m_swatch->setMinimumWidth(swatchCells.width() * 8);
    m_swatch->setToolTip(tr(
        "A section through the middle of the selection, or of the level. Tools may change what is bright."));

    auto* const rows = new QWidget;
    rows->setLayout(m_column);
    m_column->setContentsMargins(0, 0, 0, 0);
    m_column->addWidget(makeRow({m_add, nullptr}));
    m_column->addStretch();
    auto* const scroller = new QScrollArea;
    scroller->setWidget(rows);
    scroller->setWidgetResizable(true);
    rows->setAutoFillBackground(false);
    scroller->viewport()->setAutoFillBackground(false);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFixedHeight(170);

    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    for (QWidget* widget : std::initializer_list<QWidget*>{
             makeShortcuts(), m_swatch, scroller,
             makeRow({m_presets,
                      m_presets->makeMenuButton("presets-menu", tr("Presets"), [this] { return text(); })}),
             m_text, m_note}) {
        column->addWidget(widget);
    }
    m_note->setFixedHeight(2 * m_note->fontMetrics().lineSpacing());
    connect(m_presets, &PresetBox::chosen, this,
            [this](const QString& preset) { take(preset.toStdString()); });
    connect(&bench.view.mask, &Notifier::changed, this, &MaskEditor::refresh);
    refresh();
}

void MaskEditor::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

QWidget* MaskEditor::makeShortcuts()
{
    constexpr int count = 5;
    QWidget* const row = makeRow({});
    for (const auto& [name, preset] : builtInMasks().first(count)) {
        QPushButton* const button =
            makeButton("shortcut", name, [this, typed = preset.toStdString()] { take(typed); });
        button->setToolTip(preset);
        row->layout()->addWidget(button);
    }
    return row;
}

void MaskEditor::change(const std::function<void(std::vector<Condition>&)>& how)
{
    Mask mask = *m_bench.view.mask;
    how(mask.conditions);
    if (!mask.conditions.empty()) {
        mask.conditions.front().followsOr = false;
    }
    put(mask);
}

void MaskEditor::put(const Mask& mask)
{
    if (mask == *m_bench.view.mask) {
        refresh(); // Nothing is announced, but a control may show something else.
    } else {
        m_bench.view.mask.set(mask);
    }
}

void MaskEditor::take(const std::string& text)
{
    try {
        put(parseMask(text, m_bench.session.tiles()));
    } catch (const std::exception& error) {
        m_note->setText(describe(error));
    }
}

QString MaskEditor::text() const
{
    return QString::fromStdString(textOf(*m_bench.view.mask));
}

void MaskEditor::refresh()
{
    const std::vector<Condition> conditions = m_bench.view.mask->conditions;
    while (m_rows.size() > std::ssize(conditions)) {
        m_rows.last()->hide();
        m_column->removeWidget(m_rows.last());
        m_rows.takeLast()->deleteLater(); // Its button may be what asked for this.
    }
    for (int position = 0; const Condition& condition : conditions) {
        if (position == m_rows.size()) {
            auto* const row = m_rows.emplace_back(new ConditionRow(m_bench));
            connect(row, &ConditionRow::edited, this, [=, this](const Condition& edited) {
                change([&](std::vector<Condition>& all) { all.at(position) = edited; });
            });
            connect(row, &ConditionRow::removed, this, [=, this] {
                change([&](std::vector<Condition>& all) { all.erase(all.begin() + position); });
            });
            m_column->insertWidget(position, row);
        }
        m_rows[position]->showCondition(condition, position == 0);
        ++position;
    }
    m_add->setEnabled(conditions.size() < Mask::maxConditions);
    m_presets->showPreset(text());
    m_text->setText(text());
    m_note->setText(std::ranges::any_of(conditions, &Condition::followsOr)
                        ? tr("“And” joins first, so each “or” begins another case.")
                        : QString());
    if (isVisible()) {
        showSwatch();
    }
}

void MaskEditor::showSwatch()
{
    const Snapshot blocks = m_bench.session.blocks();
    const Selection& selection = m_bench.session.state().selection;
    const CellBox inside = selection.box().clipped(m_bench.visibleCells());
    const CellBox box = inside.empty() ? m_bench.visibleCells() : inside;
    Cell middle = (box.min + box.max) / 2;
    SnapshotReader reader(blocks);
    for (middle.y = box.max.y - 1; middle.y > box.min.y && !blocks.tiles()[reader.at(middle)].solid;
         --middle.y) {
    }
    const Cell corner = middle - Cell(swatchCells.width() / 2, swatchCells.height() / 2, 0);
    const CellSet allowed =
        allowedCells(CellSet(blocks.grid(), m_swatch->boxAt(corner)), *m_bench.view.mask, blocks, selection);
    m_swatch->showBlocks(blocks, corner, **m_bench.user.atlas,
                         *m_bench.view.mask != Mask() ? &allowed : nullptr);
}

} // namespace loam
