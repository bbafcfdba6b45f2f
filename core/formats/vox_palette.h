#pragma once

#include "core/formats/vox_scene.h"
#include "core/world/snapshot.h"

/// Loam's own palette gives each id below 256 the colour of that number. Any other colour is a tile of its
/// own.
namespace loam::vox {

/// By colour number.
std::vector<TileKey> keysOf(const Palette& palette);
/// An id below 256, or a colour.
TileKey keyFor(const Tile& tile);

/// Loam's palette, with a level's other colours in the places of ids that it does not use.
struct Colouring {
    explicit Colouring(const Snapshot& blocks);

    Palette palette;
    std::vector<int> numbers; ///< By row.
    /// The blocks that will not come back as keyFor says, for want of room.
    std::int64_t crowdedOut = 0;
};

} // namespace loam::vox
