#include "widgets/render/guard_band.h"

#include "widgets/render/gl.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace loam {

GuardBand::GuardBand(glm::ivec2 pixels)
{
    if (!gl::isSoftware()) {
        return;
    }
    glm::ivec2 largest(0);
    glGetIntegerv(GL_MAX_VIEWPORT_DIMS, glm::value_ptr(largest));
    m_margin = glm::all(glm::lessThanEqual(pixels * 3, largest)) ? 1 : 0;
}

void GuardBand::setViewport(glm::ivec2 corner, glm::ivec2 size) const
{
    corner -= size * m_margin;
    size += size * m_margin * 2;
    glViewport(corner.x, corner.y, size.x, size.y);
}

glm::mat4 GuardBand::shrunk(const glm::mat4& projection) const
{
    const float scale = 1 / static_cast<float>(1 + m_margin * 2);
    return glm::scale(glm::mat4(1), {scale, scale, 1}) * projection;
}

} // namespace loam
