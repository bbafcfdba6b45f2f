#pragma once

#include "core/edit/selection.h"
#include "core/tiles/tile_words.h"
#include "core/world/level.h"
#include "core/world/size.h"

namespace loam {

/// One thing that a mask asks of a cell. Each kind reads only the fields that name it.
struct Condition {
    enum class Kind : std::uint8_t {
        Tiles, ///< It holds one of `tiles`.
        Air,
        Exposed, ///< It is a block with a face that can be seen.
        Height,  ///< From `low` to `high`, both included.
        Selection,
        Slope,      ///< It is on the surface of the ground, which slopes by `low` to `high` degrees there.
        Noise,      ///< It lies in patches that take `percent` of space.
        Beside,     ///< One of `tiles` is at one of its four sides.
        On,         ///< One of `tiles` is under it.
        Underwater, ///< There is water in it, on it or beside it.
        Lit,        ///< Nothing above it blocks the light.
        Facing,     ///< It is a block whose `face` can be seen.
    };

    /// With values that suit the kind.
    static Condition of(Kind kind);
    bool takesTiles() const { return kind == Kind::Tiles || kind == Kind::Beside || kind == Kind::On; }

    Kind kind = Kind::Tiles;
    bool isNegated = false;
    bool followsOr = false; ///< Otherwise "and", which binds more tightly.
    std::vector<TileQuery> tiles;
    int low = 0;
    int high = 0;
    int percent = 50;
    int scale = 8;
    int seed = 0;
    Face face = Face::Up;

    bool operator==(const Condition&) const = default;
};

/// Which cells a tool may change.
struct Mask {
    static constexpr int maxConditions = 32;

    std::vector<Condition> conditions; ///< With none, any cell.
    int ceiling = maxSide; ///< This height and all above it are barred, whatever the conditions say.

    /// Also leaves alone `height` and all above it.
    Mask below(int height) const { return {conditions, std::min(ceiling, height)}; }

    bool operator==(const Mask&) const = default;
};

/// Gives those of some cells of a chunk that pass. Several threads may ask at once.
using Sieve = std::function<ChunkBits(ChunkIndex, const ChunkBits&)>;

/// Passes what the mask allows in `before`.
Sieve sieveOf(const Mask& mask, const Snapshot& before, const Selection& selection);

/// Those of `cells` that the mask allows in `before`.
CellSet allowedCells(CellSet cells, const Mask& mask, const Snapshot& before, const Selection& selection);
/// `change`, kept to the cells that the mask allows in `before`.
Rewrite masked(Rewrite change, const Mask& mask, const Snapshot& before, const Selection& selection);

} // namespace loam
