#include "widgets/session/floating_paste.h"

#include "core/edit/selection_operations.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/task.h"
#include "widgets/common/text.h"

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

Pending::Outcome FloatingPaste::finish(Occasion occasion)
{
    const Scope scope = m_bench.scope();
    std::optional<std::int64_t> leftOut = 0;
    if (scope.slicedMask() != Mask() || box().clipped(session().bounds()) != box()) {
        reportingErrors({}, [&, blocks = session().blocks(), selection = session().state().selection] {
            leftOut.reset();
            leftOut = computeAsTask(translated(op::Paste::name), [&](const Progress& progress) {
                return countLeftOut(m_clip, {.corner = m_corner, .mask = scope.slicedMask()}, blocks,
                                    selection, progress);
            });
            return true;
        });
    }
    if (!leftOut) {
        return Outcome::StillPending;
    }
    const Message loss(
        LOAM_TEXT("Core", "the mask, the slice or the level's edge keeps out %1 of the pasted blocks"),
        *leftOut);
    const bool isAgreed =
        *leftOut == 0 || occasion == Occasion::Confirmed ||
        !ask(sentence(translated(loss)), {{"anyway", tr("Put Down the Rest"), QMessageBox::AcceptRole}})
             .empty();
    if (!isAgreed || !perform(op::Paste{m_clip, m_corner, *m_bench.view.pastesAir}, scope)) {
        return Outcome::StillPending;
    }
    if (*leftOut > 0) {
        session().say(sentence(translated(loss)));
    }
    return Outcome::Finished;
}

} // namespace loam
