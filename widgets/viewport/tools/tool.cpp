#include "widgets/viewport/tools/tool.h"

#include "core/edit/paint.h"

#include <glm/geometric.hpp>

namespace loam {

float Pointer::pixelsFrom(glm::vec3 point) const
{
    const float depth = glm::dot(point - ray.origin, ray.direction);
    return depth > 0 ? glm::distance(ray.at(depth), point) / lens.pixelSizeAt(point)
                     : std::numeric_limits<float>::infinity();
}

std::optional<glm::vec3> Pointer::onPlane(glm::vec3 point, int axis) const
{
    const float distance = (point[axis] - ray.origin[axis]) / ray.direction[axis];
    return distance > 0 && distance < 4 * maxSide ? std::optional(ray.at(distance)) : std::nullopt;
}

float Pointer::along(glm::vec3 point, int axis) const
{
    const glm::vec3 offset = ray.origin - point;
    const float slant = ray.direction[axis];
    const float distance =
        (offset[axis] - slant * glm::dot(offset, ray.direction)) / std::max(1 - slant * slant, 1e-3f);
    return std::clamp(distance, -float{maxSide}, float{maxSide});
}

QString Drag::hint() const
{
    return Tool::tr("Release: finish · Esc: cancel");
}

Tool::Tool(Workbench& bench) : m_bench(bench)
{
    for (const Notifier* source :
         std::initializer_list<const Notifier*>{&bench.mask, &bench.mirror, &bench.view}) {
        connect(source, &Notifier::changed, this, &Tool::optionChanged);
    }
    connect(&bench, &Workbench::hotbarChanged, this, &Tool::optionChanged);
    connect(&bench.tool, &Notifier::changed, this, &Tool::dropGhost);
}

void Tool::drawGhost(Overlay& overlay, const CellBox& where, Colour colour,
                     const std::function<Plan()>& makePlan)
{
    if (const std::tuple subject(where, colour, level().revision());
        std::exchange(m_ghostSubject, subject) != subject) {
        m_worker.request(
            [plan = makePlan(), colour, blocks = level().snapshot(), mask = m_bench.effectiveMask(),
             selection = session().state().selection](const Progress& progress) {
                FlatQuads quads;
                quads.add(surfaceOf(preview(blocks, masked(plan(blocks, progress), mask, blocks, selection),
                                            progress)),
                          colour);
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

void Tool::apply(const Message& name, const Plan& plan) const
{
    session().edit(name, [&, mask = m_bench.effectiveMask()](Edit& edit, const Progress& progress) {
        edit.level().rewrite(
            masked(plan(edit.before(), stage(progress, 0, 0.5)), mask, edit.before(), edit.state().selection),
            Author::Hand, stage(progress, 0.5, 1));
    });
}

void Tool::apply(Edit& edit, Rewrite change) const
{
    edit.level().rewrite(
        masked(std::move(change), m_bench.effectiveMask(), edit.before(), edit.state().selection),
        Author::Hand);
    emit session().changed();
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
