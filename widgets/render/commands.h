#pragma once

#include "widgets/render/gl.h"

#include <deque>
#include <functional>

namespace loam {

/// OpenGL work that is waiting to be done, a slice at a time.
///
/// A software rasteriser can take any time over a frame. Slices let the window's thread do other things
/// meanwhile, and let the rasteriser's own threads fill one slice while the next is transformed.
class Commands {
public:
    explicit Commands(int quadsPerSlice) : m_quadsPerSlice(quadsPerSlice) {}
    ~Commands() { glDeleteSync(m_lastSlice); }
    Commands(const Commands&) = delete;
    Commands& operator=(const Commands&) = delete;

    /// `command` takes about as long as drawing `quads`. It may add others.
    void add(std::function<void()> command, int quads = 0);
    /// Calls `draw(first, count)` for as many parts of the range as it takes.
    void addRange(int firstQuad, int endQuad, const std::function<void(int, int)>& draw);

    /// Likewise `draw(part)`, for quads of four vertices that outlive the commands.
    template <typename Vertex, typename Draw>
    void addQuads(std::span<const Vertex> vertices, const Draw& draw)
    {
        addRange(0, static_cast<int>(vertices.size() / 4),
                 [=](std::size_t first, std::size_t count) { draw(vertices.subspan(first * 4, count * 4)); });
    }

    bool empty() const { return m_waiting.empty(); }
    /// Returns once no slice but this one is left to the driver, so that others who draw never wait long.
    void runSlice();

private:
    struct Command {
        std::function<void()> run;
        int quads;
    };

    int m_quadsPerSlice;
    std::deque<Command> m_waiting;
    GLsync m_lastSlice = nullptr;
};

} // namespace loam
