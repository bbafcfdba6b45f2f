#include "widgets/panels/selection_panel.h"

#include "core/edit/selection_operations.h"
#include "core/edit/steps.h"
#include "core/edit/world_operations.h"
#include "widgets/common/text.h"
#include "widgets/viewport/tools/tool.h"

namespace loam {

SelectionPanel::SelectionPanel(Workbench& bench)
    : DockPanel(bench, Change::Blocks | Change::Selection), m_size(makeLabel()), m_counts(new TileCountList)
{
    QFormLayout& form = addForm();
    addRow(form, tr("From"),
           makeTriple(m_from, "from", std::bind_front(&SelectionPanel::moveCorner, this, true)),
           tr("The lowest corner: x, y and z."));
    addRow(form, tr("To"), makeTriple(m_to, "to", std::bind_front(&SelectionPanel::moveCorner, this, false)),
           tr("The highest corner, which is included."));
    m_size->setObjectName("size");
    form.addRow(tr("Size"), m_size);

    column().addWidget(m_counts, 1);
    addOperations();
}

QWidget* SelectionPanel::makeTriple(Triple& boxes, const char* name,
                                    const std::function<void(int, int)>& changed)
{
    for (int axis = 0; QSpinBox * &box : boxes) {
        const char* const letter = std::array{"x", "y", "z"}[axis];
        box = makeSpinBox(letter, letter, -maxSide, maxSide, std::bind_front(changed, axis++));
        box->setMinimumWidth(48);
    }
    QWidget* const row = makeRow({boxes[0], boxes[1], boxes[2]});
    row->setObjectName(name);
    return row;
}

QPushButton* SelectionPanel::makeOperationButton(const char* step, const QString& text,
                                                 const std::function<Operation()>& operation)
{
    QPushButton* const button = makeButton(step, text, [this, operation] { bench().apply(operation()); });
    button->setToolTip(plainTooltip(translated(rowByKey(steps(), step).help)));
    button->setMinimumWidth(40);
    m_needSelection << button;
    return button;
}

void SelectionPanel::addOperations()
{
    const auto plain = [this](const char* step, const QString& text, const Operation& operation) {
        return makeOperationButton(step, text, [operation] { return operation; });
    };
    QPushButton* const replace = makeOperationButton("replace", tr("Replace"), [this] {
        return op::Replace{{{wordOf(session().tiles()[m_counts->chosen()].key)}},
                           bench().hand.hotbar.pattern()};
    });
    replace->setToolTip(
        plainTooltip(tr("Replaces the tile that is chosen in the list with the tile in hand.")));
    column().addWidget(makeRow(
        {makeOperationButton("fill", tr("Fill"), [this] { return op::Fill{bench().hand.hotbar.pattern()}; }),
         replace, plain("delete", tr("Delete"), op::Delete())}));
    column().addWidget(
        makeRow({plain("hollow", tr("Hollow"), op::Hollow()),
                 plain("strata", tr("Strata"), op::RestoreStrata()), plain("crop", tr("Crop"), op::Crop())}));

    column().addWidget(makeHeading(tr("Move the blocks")));
    column().addWidget(makeRow(
        {makeTriple(m_offset, "offset", [](int, int) {}), makeOperationButton("move", tr("Move"), [this] {
             return op::Move{{m_offset[0]->value(), m_offset[1]->value(), m_offset[2]->value()}};
         })}));

    column().addWidget(makeHeading(tr("Repeat them, or extend the level")));
    QComboBox* const side =
        makeComboBox("side", tr("Direction"), {"+x", "-x", "+y", "-y", "+z", "-z"}, [](int) {});
    QSpinBox* const count = makeSpinBox("count", tr("Copies, or blocks"), 1, maxSide);
    const auto face = [side] { return faceAlong(side->currentIndex() / 2, side->currentIndex() % 2 == 0); };
    QPushButton* const stack =
        makeOperationButton("stack", tr("Stack"), [=] { return op::Stack{count->value(), face()}; });
    QPushButton* const extend =
        makeOperationButton("extend", tr("Extend"), [=] { return op::Extend{face(), count->value()}; });
    m_needSelection.removeOne(extend);
    column().addWidget(makeRow({side, count, stack, extend}));
}

/// The other corner gives way, so that a typed value always stands.
void SelectionPanel::moveCorner(bool isLowest, int axis, int value)
{
    const Selection& selection = session().state().selection;
    CellBox box = selection.empty() ? CellBox::of(Cell(0)) : selection.box();
    box.min[axis] = isLowest ? value : std::min(box.min[axis], value);
    box.max[axis] = isLowest ? std::max(box.max[axis], value + 1) : value + 1;
    bench().apply(op::Select{box});
    showCorners();
}

void SelectionPanel::showCorners()
{
    const Selection& selection = session().state().selection;
    const CellBox box = selection.empty() ? CellBox::of(Cell(0)) : selection.box();
    for (int axis = 0; axis < 3; ++axis) {
        showValue(m_from[axis], box.min[axis]);
        showValue(m_to[axis], box.max[axis] - 1);
    }
    m_size->setText(selection.empty() ? tr("Nothing is selected") : sizeLabel(box.size()));
    for (QWidget* widget : m_needSelection) {
        widget->setEnabled(!selection.empty());
    }
}

void SelectionPanel::refresh()
{
    showCorners();
    const Selection& selection = session().state().selection;
    if (const std::pair subject(session().revision(), selection);
        std::exchange(m_counted, subject) != subject) {
        m_counter.request([selection, blocks = session().blocks()](
                              const Progress& progress) { return selection.countTiles(blocks, progress); },
                          [this](const TileCounts& counts) { m_counts->showCounts(counts, bench()); });
    }
}

} // namespace loam
