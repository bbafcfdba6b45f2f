#include "widgets/viewport/tools/drag.h"

#include "widgets/common/dialogs.h"
#include "widgets/common/text.h"

#include <glm/geometric.hpp>

namespace loam {

float Pointer::pixelsFrom(glm::vec3 point) const
{
    const float depth = glm::dot(point - ray.origin, ray.direction);
    return depth > 0 ? glm::distance(ray.at(depth), point) / lens.pixelSizeAt(point)
                     : std::numeric_limits<float>::infinity();
}

float Pointer::along(glm::vec3 point, int axis) const
{
    const glm::vec3 offset = ray.origin - point;
    const float slant = ray.direction[axis];
    const float distance =
        (offset[axis] - slant * glm::dot(offset, ray.direction)) / std::max(1 - slant * slant, 1e-3f);
    return std::clamp(distance, -float{maxSide}, float{maxSide});
}

void EditingDrag::apply(const Operation& operation)
{
    try {
        EditContext context{scope()};
        m_edit.rename(Message(operation.name()));
        operation.applyTo(m_edit, context);
    } catch (const std::exception& error) {
        session().say(describe(error));
    }
    announce();
}

Pending::Outcome EditingDrag::finish(Occasion /*occasion*/)
{
    const bool isCommitted = reportingErrors({}, [this] {
        m_edit.commit();
        return true;
    });
    return isCommitted ? Outcome::Finished : Outcome::Failed;
}

} // namespace loam
