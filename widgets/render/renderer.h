#pragma once

#include "core/mesh/rebuild.h"
#include "widgets/render/frame.h"

namespace loam {

/// Draws into whichever framebuffer is bound. Its OpenGL context must be current for its whole life's calls,
/// the destructor included. Nothing here knows Qt.
class Renderer {
public:
    /// The atlas has rows of 16 square cells. Throws std::runtime_error if the driver refuses a shader.
    Renderer(std::shared_ptr<const Image> atlas, const Image& skin);
    ~Renderer();

    /// What the current context can be given. A software rasteriser runs out of time long
    /// before memory.
    static MeshBudget meshBudget();

    /// These three come between frames. Uploads are done as the first part of the next one.
    void setAtlas(std::shared_ptr<const Image> atlas);
    void apply(MeshBatch batch);
    void start(Frame frame);
    /// Goes on with the frame for a few milliseconds. From one slice to the next, nothing else may change the
    /// context's state but its framebuffer and viewport.
    void drawSlice();
    bool isDrawing() const;
    /// The last that was started.
    const Frame& frame() const;

    /// All its slices.
    void draw(Frame frame);

private:
    class Implementation;
    std::unique_ptr<Implementation> m_implementation; ///< Keeps OpenGL's headers apart from Qt's.
};

} // namespace loam
