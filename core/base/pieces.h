#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace loam {

/// `items` in order, cut into spans of `size`. The last may be shorter.
template <typename Item>
std::vector<std::span<Item>> piecesOf(std::span<Item> items, std::size_t size)
{
    std::vector<std::span<Item>> pieces;
    for (; !items.empty(); items = items.subspan(pieces.back().size())) {
        pieces.push_back(items.first(std::min(items.size(), size)));
    }
    return pieces;
}

} // namespace loam
