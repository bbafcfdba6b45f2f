#include "widgets/render/commands.h"

#include <algorithm>
#include <cstdint>

namespace loam {

void Commands::add(std::function<void()> command, int quads)
{
    m_waiting.push_back({std::move(command), quads});
}

void Commands::addRange(int firstQuad, int endQuad, const std::function<void(int, int)>& draw)
{
    for (int count = 0; firstQuad < endQuad; firstQuad += count) {
        count = std::min(endQuad - firstQuad, m_quadsPerSlice);
        add([=] { draw(firstQuad, count); }, count);
    }
}

void Commands::runSlice()
{
    for (std::int64_t quads = 0; !empty() && quads < m_quadsPerSlice;) {
        const Command command = std::move(m_waiting.front());
        m_waiting.pop_front();
        command.run();
        quads += command.quads;
    }
    if (empty()) {
        return;
    }
    constexpr GLuint64 secondInNanoseconds = 1'000'000'000;
    GLsync before = std::exchange(m_lastSlice, glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0));
    glFlush();
    if (before != nullptr) {
        glClientWaitSync(before, 0, secondInNanoseconds);
        glDeleteSync(before);
    }
}

} // namespace loam
