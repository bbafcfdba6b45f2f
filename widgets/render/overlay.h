#pragma once

#include "core/base/image.h"
#include "core/mesh/camera.h"
#include "core/mesh/outline.h"

#include <memory>

namespace loam {

struct FlatVertex {
    glm::vec3 place;
    Colour colour;
};

/// Untextured quads, four vertices each.
struct FlatQuads {
    std::vector<FlatVertex> vertices;

    void add(const std::array<glm::vec3, 4>& corners, Colour colour);
    void add(const Box& box, Face face, Colour colour);
    /// Shaded by direction, as blocks are.
    void add(std::span<const Panel> panels, Colour colour);
};

/// What tools and views draw over the level in one frame.
class Overlay {
public:
    Overlay() = default;
    Overlay(const Camera& camera, float viewHeightInPixels)
        : m_camera(camera), m_viewHeight(viewHeightInPixels)
    {
    }

    /// Lines show faintly through whatever hides them. Widths are in pixels.
    void addLine(glm::vec3 from, glm::vec3 to, Colour colour, float width = 1.5f);
    void addEdges(const Box& box, Colour colour, float width = 1.5f);
    /// A circle, or ellipse, through `centre + u` and `centre + v`.
    void addRing(glm::vec3 centre, glm::vec3 u, glm::vec3 v, Colour colour, float width = 1.5f);
    /// Quads that change rarely. They are uploaded once, for as long as each frame names them.
    void addKept(std::shared_ptr<const FlatQuads> quads);

    float viewHeight() const { return m_viewHeight; }
    const Camera& camera() const { return m_camera; }
    /// The blocks that one pixel spans at `point`.
    float pixelSizeAt(glm::vec3 point) const { return m_camera.viewHeightAt(point) / m_viewHeight; }

    FlatQuads lines;
    FlatQuads surfaces; ///< Hidden by blocks, and seen from the front only.
    FlatQuads screen;   ///< On top of all, in pixels from the middle of the view, y up.
    std::vector<std::shared_ptr<const FlatQuads>> kept;

private:
    Camera m_camera;
    float m_viewHeight = 1;
};

} // namespace loam
