#pragma once

#include "core/world/snapshot.h"

#include <string>

namespace loam {

/// A stretch of a file that is produced only when its turn comes, on any thread.
/// Writers list parts instead of bytes, so no copy of a whole level is ever made.
struct Part {
    std::size_t size = 0;
    std::function<void(std::span<std::uint8_t>)> fill;
};

using Parts = std::vector<Part>;

Part partOf(std::string bytes);

Parts framed(std::string head, Parts middle, std::string tail);

/// Edits the tiles of a part, given the place of its first cell in file order.
using TileFilter = std::function<void(int firstIndex, std::span<TileId> tiles)>;

/// One byte for each cell, in file order.
Parts blockParts(const Snapshot& blocks, const TileFilter& filter = {});

} // namespace loam
