#include "widgets/session/floating_paste.h"

#include "core/edit/selection_operations.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/task.h"

namespace loam {

FloatingPaste::FloatingPaste(Workbench& bench, Clip clip)
    : Pending(bench.session),
      m_bench(bench),
      m_clip(std::move(clip)),
      m_corner(session().state().selection.box().min)
{
    if (session().state().selection.empty()) {
        const Cell middle = session().size() / 2;
        hoverOver(cellAt(topOfColumn(session().level(), middle.x, middle.z)));
    }
}

bool FloatingPaste::lift(Workbench& bench, const Clip& clip)
{
    return bench.session.begin([&] { return std::make_unique<FloatingPaste>(bench, clip); });
}

void FloatingPaste::nudge(Cell offset)
{
    m_corner += offset;
    m_followsPointer = false;
}

void FloatingPaste::turn(const Turn& how)
{
    reportingErrors({}, [&] {
        const auto result = computeAsTask(
            tr("Turning the paste"), [&](const Progress& progress) { return turned(m_clip, how, progress); });
        if (result) {
            m_corner += m_clip.size() / 2 - result->size() / 2;
            m_clip = *result;
            announce();
        }
        return true;
    });
}

Pending::Outcome FloatingPaste::finish(Occasion /*occasion*/)
{
    return perform(op::Paste{m_clip, m_corner, *m_bench.view.pastesAir}, m_bench.scope())
               ? Outcome::Finished
               : Outcome::StillPending;
}

} // namespace loam
