#pragma once

#include "core/edit/clipboard.h"
#include "core/edit/operation.h"
#include "core/edit/paint.h"

/// Operations on the selection. Those that need one throw if there is none.
namespace loam::op {

struct Select {
    static constexpr auto name = LOAM_TEXT("Core", "Select");
    CellBox box; ///< Empty selects nothing.

    void applyTo(Edit& edit, EditContext& context) const;
};

struct SelectAll {
    static constexpr auto name = LOAM_TEXT("Core", "Select");

    static void applyTo(Edit& edit, EditContext& context);
};

/// As connectedCells, below the slice.
struct SelectConnected {
    static constexpr auto name = LOAM_TEXT("Core", "Select");
    Cell start;

    void applyTo(Edit& edit, EditContext& context) const;
};

struct Fill {
    static constexpr auto name = LOAM_TEXT("Core", "Fill");
    Pattern tiles;

    void applyTo(Edit& edit, EditContext& context) const;
};

struct Replace {
    static constexpr auto name = LOAM_TEXT("Core", "Replace");
    std::vector<TileQuery> from;
    Pattern to;

    void applyTo(Edit& edit, EditContext& context) const;
};

struct ScatterOver {
    static constexpr auto name = LOAM_TEXT("Core", "Scatter");
    Pattern tiles;
    Scatter scatter;

    void applyTo(Edit& edit, EditContext& context) const;
};

struct Delete {
    static constexpr auto name = LOAM_TEXT("Core", "Delete");

    static void applyTo(Edit& edit, EditContext& context);
};

/// Deletes what has gone to the clipboard, zones included.
struct Cut {
    static constexpr auto name = LOAM_TEXT("Core", "Cut");

    static void applyTo(Edit& edit, EditContext& context);
};

struct Hollow {
    static constexpr auto name = LOAM_TEXT("Core", "Hollow");

    static void applyTo(Edit& edit, EditContext& context);
};

struct RestoreStrata {
    static constexpr auto name = LOAM_TEXT("Core", "Restore strata");

    static void applyTo(Edit& edit, EditContext& context);
};

struct Move {
    static constexpr auto name = LOAM_TEXT("Core", "Move");
    Cell offset;

    void applyTo(Edit& edit, EditContext& context) const;
};

struct Stack {
    static constexpr auto name = LOAM_TEXT("Core", "Stack");
    int count;
    Face direction;

    void applyTo(Edit& edit, EditContext& context) const;
};

struct Crop {
    static constexpr auto name = LOAM_TEXT("Core", "Crop");

    static void applyTo(Edit& edit, EditContext& context);
};

struct Paste {
    static constexpr auto name = LOAM_TEXT("Core", "Paste");
    Clip clip;
    Cell corner; ///< Where its lowest goes.
    bool withAir = true;

    void applyTo(Edit& edit, EditContext& context) const;
};

/// Throws if there is none.
const Selection& selectionOf(const Scene& scene);
/// Throws if nothing of the level is selected.
Clip copySelection(const Scene& scene, const Progress& progress = {});

} // namespace loam::op
