#include "widgets/viewport/tools/tool.h"

#include "core/edit/paint.h"

namespace loam {

Tool::Tool(Workbench& bench) : m_bench(bench)
{
    for (const Notifier* source :
         std::initializer_list<const Notifier*>{&bench.view.mask, &bench.view.mirror, &bench.view.settings}) {
        connect(source, &Notifier::changed, this, &Tool::optionChanged);
    }
    connect(&bench.hand, &Notifier::changed, this, &Tool::optionChanged);
}

void Tool::drawGhost(Overlay& overlay, const CellBox& where, Colour colour,
                     const std::function<Plan()>& makePlan)
{
    if (const std::tuple subject(where, colour, level().revision());
        std::exchange(m_ghostSubject, subject) != subject) {
        m_worker.request(
            [plan = makePlan(), colour,
             site = Site{level().snapshot(), session().state().selection, m_bench.scope()}](
                const Progress& progress) {
                FlatQuads quads;
                quads.add(surfaceOf(preview(site.blocks, plan(site, progress), progress)), colour);
                return quads;
            },
            [this](FlatQuads quads) {
                m_ghost = std::make_shared<const FlatQuads>(std::move(quads));
                emit changed();
            });
        // Most take a moment, and then need no frame of their own.
        const QSignalBlocker quiet(this);
        m_worker.await(std::chrono::milliseconds(2));
    }
    overlay.addKept(m_ghost);
}

void Tool::dropGhost()
{
    m_worker.cancel();
    m_ghost.reset();
    m_ghostSubject.reset();
}

void Tool::optionChanged()
{
    m_ghostSubject.reset();
    emit changed();
}

QString sizeLabel(Size size)
{
    return QString("%1 × %2 × %3").arg(size.x).arg(size.y).arg(size.z);
}

} // namespace loam
