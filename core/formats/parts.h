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

std::size_t sizeOf(const Parts& parts);
/// All of them, made at once.
std::string bytesOf(const Parts& parts);

enum class Asking : std::uint8_t {
    PossibleRows, ///< Spares a level of ids the counting.
    UsedRows,
};

/// What `numberOf` gives for each row of the level's table, in order, and 0 for rows that are not asked
/// about.
std::vector<int> numbersOf(const Snapshot& blocks, const std::function<int(const Tile&)>& numberOf,
                           Asking asking = Asking::PossibleRows);

/// A level cut into pieces that follow one another in file order.
std::vector<CellBox> partBoxes(Size size);
/// One byte for each cell, in file order: that of its row's number which starts at bit `shift`.
Parts blockParts(const Snapshot& blocks, const std::vector<int>& numbers, int shift = 0);

} // namespace loam
