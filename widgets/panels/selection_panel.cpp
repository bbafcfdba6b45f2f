#include "widgets/panels/selection_panel.h"

#include "widgets/common/text.h"
#include "widgets/viewport/tools/tool.h"

namespace loam {
namespace {

std::string textOf(const std::array<QSpinBox*, 3>& boxes)
{
    return cellText({boxes[0]->value(), boxes[1]->value(), boxes[2]->value()});
}

} // namespace

SelectionPanel::SelectionPanel(Workbench& bench)
    : DockPanel(bench), m_size(makeLabel()), m_counts(new TileCountList)
{
    const auto select = [this](int) {
        this->bench().runStep("select " + textOf(m_from) + ' ' + textOf(m_to));
    };
    QFormLayout& form = addForm();
    addRow(form, tr("From"), makeTriple(m_from, "from", 0, select), tr("The lowest corner: x, y and z."));
    addRow(form, tr("To"), makeTriple(m_to, "to", 0, select), tr("The highest corner, which is included."));
    m_size->setObjectName("size");
    form.addRow(tr("Size"), m_size);

    column().addWidget(m_counts, 1);
    addOperations();
}

QWidget* SelectionPanel::makeTriple(Triple& boxes, const char* name, int min,
                                    const std::function<void(int)>& changed)
{
    for (int axis = 0; QSpinBox * &box : boxes) {
        const char* const letter = std::array{"x", "y", "z"}[axis++];
        box = makeSpinBox(letter, letter, min, maxSide, changed);
        box->setMinimumWidth(48);
    }
    QWidget* const row = makeRow({boxes[0], boxes[1], boxes[2]});
    row->setObjectName(name);
    return row;
}

QPushButton* SelectionPanel::makeStepButton(const char* name, const QString& text,
                                            const std::function<std::string()>& line, bool needsSelection)
{
    QPushButton* const button = makeButton(name, text, [this, line] { bench().runStep(line()); });
    button->setToolTip(plainTooltip(translated(rowByKey(steps(), name).help)));
    button->setMinimumWidth(40);
    if (needsSelection) {
        m_needSelection << button;
    }
    return button;
}

void SelectionPanel::addOperations()
{
    const auto simple = [this](const char* key, const QString& text) {
        return makeStepButton(key, text, [key] { return key; });
    };
    const auto hand = [this] { return bench().hotbar.mix().text(session().level().tiles()); };
    QPushButton* const replace = makeStepButton("replace", tr("Replace"), [=, this] {
        return "replace " + wordOf(session().level().tiles()[m_counts->chosen()].key) + ' ' + hand();
    });
    replace->setToolTip(
        plainTooltip(tr("Replaces the tile that is chosen in the list with the tile in hand.")));
    column().addWidget(makeRow({makeStepButton("fill", tr("Fill"), [hand] { return "fill " + hand(); }),
                                replace, simple("delete", tr("Delete"))}));
    column().addWidget(makeRow(
        {simple("hollow", tr("Hollow")), simple("strata", tr("Strata")), simple("crop", tr("Crop"))}));

    column().addWidget(makeHeading(tr("Move the blocks")));
    column().addWidget(
        makeRow({makeTriple(m_offset, "offset", -maxSide, {}),
                 makeStepButton("move", tr("Move"), [this] { return "move " + textOf(m_offset); })}));

    column().addWidget(makeHeading(tr("Repeat them, or extend the level")));
    QComboBox* const side =
        makeComboBox("side", tr("Direction"), {"+x", "-x", "+y", "-y", "+z", "-z"}, [](int) {});
    QSpinBox* const count = makeSpinBox("count", tr("Copies, or blocks"), 1, maxSide);
    const auto wordsFor = [side, count](bool countFirst) {
        const std::string amount = std::to_string(count->value());
        return countFirst ? amount + ' ' + side->currentText().toStdString()
                          : side->currentText().toStdString() + ' ' + amount;
    };
    column().addWidget(makeRow(
        {side, count, makeStepButton("stack", tr("Stack"), [=] { return "stack " + wordsFor(true); }),
         makeStepButton("extend", tr("Extend"), [=] { return "extend " + wordsFor(false); }, false)}));
}

void SelectionPanel::refresh()
{
    const Selection& selection = session().state().selection;
    const CellBox& box = selection.box();
    for (int axis = 0; axis < 3; ++axis) {
        showValue(m_from[axis], box.min[axis]);
        showValue(m_to[axis], box.max[axis] - 1);
    }
    m_size->setText(selection.empty() ? tr("Nothing is selected") : sizeLabel(box.size()));
    for (QWidget* widget : m_needSelection) {
        widget->setEnabled(!selection.empty());
    }
    if (const std::pair subject(session().level().revision(), selection);
        std::exchange(m_counted, subject) != subject) {
        m_counter.request([selection, blocks = session().level().snapshot()](
                              const Progress& progress) { return selection.countTiles(blocks, progress); },
                          [this](const TileCounts& counts) { m_counts->showCounts(counts, bench()); });
    }
}

} // namespace loam
