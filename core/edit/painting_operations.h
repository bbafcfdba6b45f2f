#pragma once

#include "core/edit/dabber.h"
#include "core/edit/shapes.h"

/// Operations that put tiles at a place.
namespace loam::op {

/// A stroke of one dab.
struct Dab {
    static constexpr auto name = LOAM_TEXT("Core", "Paint");
    AnyBrush brush;
    Cell centre;

    void applyTo(Edit& edit, EditContext& context) const;
};

/// As shapeCells.
struct DrawShape {
    static constexpr auto name = LOAM_TEXT("Core", "Draw a shape");
    Shape shape;
    Cell from;
    Cell to;
    Pattern tiles;
    bool hollow = false;

    /// Any thread may ask, so it also serves a preview.
    Rewrite plan(const Site& site, const Progress& progress) const;
    void applyTo(Edit& edit, EditContext& context) const;
};

/// As floodedCells.
struct FloodFill {
    static constexpr auto name = LOAM_TEXT("Core", "Flood fill");
    Cell start;
    Pattern tiles;
    int reach = Flood().reach;
    bool downward = false;

    /// As DrawShape::plan.
    Rewrite plan(const Site& site, const Progress& progress) const;
    void applyTo(Edit& edit, EditContext& context) const;
};

} // namespace loam::op
