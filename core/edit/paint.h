#pragma once

#include "core/edit/laying.h"
#include "core/edit/pattern.h"
#include "core/edit/scope.h"
#include "core/world/cell_set.h"
#include "core/world/level.h"
#include "core/world/size.h"

namespace loam {

enum class PaintMode : std::uint8_t {
    Add,      ///< Fills what is not solid.
    Erase,    ///< Clears everything.
    Recolour, ///< Changes what is solid.
    Surface,  ///< Changes what is solid and has a face that can be seen.
};

/// Sets the cells that hold one of the tiles `over`.
Rewrite paint(CellSet cells, TileId tile, const TileSet& over = TileSet::all());
/// The same with a pattern, as far as the site's mask and slice allow. Without an extent, a gradient spans
/// the cells' heights and a fade their longest side.
Rewrite paint(CellSet cells, const Pattern& pattern, const Site& site, const TileSet& over = TileSet::all(),
              std::optional<Extent> extent = {});

/// Sets each of `cells` to the tile that `source` has `offset` before it, if that tile is one of `taken`.
/// `rows` are needed if the source has another table.
Rewrite transfer(const Snapshot& source, CellSet cells, Cell offset, const TileSet& taken = TileSet::all(),
                 const TileMap& rows = {});
/// The cells that such a transfer writes.
CellSet cellsTaken(const Snapshot& source, const CellSet& cells, Cell offset, const TileSet& taken);

struct Flood {
    int reach = 32;        ///< Cells from the start, along any axis.
    bool downward = false; ///< Like water: nothing above the start.
    int ceiling = maxSide;

    bool operator==(const Flood&) const = default;
};

CellSet floodedCells(const Snapshot& blocks, Cell start, const Flood& flood, const Progress& progress = {});

struct Scatter {
    int percent = 10;
    bool survivorsOnly = true; ///< Leaves out grass and bushes that the ticks would kill.
    std::int64_t seed = 0;
};

/// Puts the pattern in some of the air cells of `area` that rest on something solid in `level`, as far as the
/// site's mask and slice allow. Returns those cells too.
std::pair<Rewrite, CellSet> scattered(const Level& level, const CellSet& area, const Pattern& pattern,
                                      const Scatter& scatter, const Site& site,
                                      std::optional<Extent> extent = {});

/// The cells that a rewrite would change. The level is left alone.
CellSet preview(const Snapshot& level, const Rewrite& change, const Progress& progress = {});

/// The cells of `before` that hold another tile in `after`.
CellSet differences(const Snapshot& before, const Snapshot& after);

} // namespace loam
