#pragma once

#include "core/edit/painting_operations.h"
#include "core/world/ray_cast.h"

namespace loam {

/// A shape as it is dragged out from a face. Round shapes grow from their middle. All but the sphere rise
/// from the face, or sink into it to erase.
class ShapeGesture {
public:
    struct Options {
        Shape shape = Shape::Box;
        bool hollow = false;
        int height = 4;
    };

    ShapeGesture(const Options& options, const Hit& start, bool erases)
        : m_options(options), m_start(start), m_erases(erases), m_end(cellFor(start))
    {
    }

    /// A line ends at `hit`, if there is one. Other shapes keep to the plane of their face, and near `level`.
    void dragTo(const Ray& ray, const std::optional<Hit>& hit, const CellBox& level);
    void setHeight(int height) { m_options.height = height; }

    bool erases() const { return m_erases; }
    op::DrawShape operation(const Pattern& tiles) const;

private:
    Cell cellFor(const Hit& hit) const { return m_erases ? hit.cell : hit.adjacent(); }
    std::pair<Cell, Cell> corners() const;

    Options m_options;
    Hit m_start;
    bool m_erases;
    Cell m_end;
};

} // namespace loam
