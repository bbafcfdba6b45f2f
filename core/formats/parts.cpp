#include "core/formats/parts.h"

#include <algorithm>

namespace loam {

Part partOf(std::string bytes)
{
    return {bytes.size(), [bytes = std::move(bytes)](std::span<std::uint8_t> out) {
                std::ranges::copy(bytes, out.begin());
            }};
}

Parts framed(std::string head, Parts middle, std::string tail)
{
    middle.insert(middle.begin(), partOf(std::move(head)));
    middle.push_back(partOf(std::move(tail)));
    return middle;
}

Parts blockParts(const Snapshot& blocks, const TileFilter& filter)
{
    constexpr int partBytes = 1 << 18; // Fits the cache, and is too large for the seams to cost much.
    const CellBox level = blocks.grid().cells();
    const Size size = level.size();
    const int rows = std::min(partBytes / size.x, size.z);
    const int layers = std::max(partBytes / size.x / size.z, 1);
    Parts parts;
    for (int y = 0; y < size.y; y += layers) {
        for (int z = 0; z < size.z; z += rows) {
            const CellBox box = CellBox{{0, y, z}, {size.x, y + layers, z + rows}}.clipped(level);
            parts.push_back({static_cast<std::size_t>(box.volume()), [=](std::span<std::uint8_t> out) {
                                 blocks.read(box, out);
                                 if (filter) {
                                     filter(level.indexOf(box.min), out);
                                 }
                             }});
        }
    }
    return parts;
}

} // namespace loam
