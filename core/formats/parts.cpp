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

std::size_t sizeOf(const Parts& parts)
{
    std::size_t size = 0;
    for (const Part& part : parts) {
        size += part.size;
    }
    return size;
}

std::string bytesOf(const Parts& parts)
{
    std::string bytes(sizeOf(parts), '\0');
    for (std::size_t done = 0; const Part& part : parts) {
        part.fill({reinterpret_cast<std::uint8_t*>(bytes.data()) + done, part.size});
        done += part.size;
    }
    return bytes;
}

std::vector<int> numbersOf(const Snapshot& blocks, const std::function<int(const Tile&)>& numberOf,
                           Asking asking)
{
    const TileTable& tiles = blocks.tiles();
    const bool isCounted = asking == Asking::UsedRows || blocks.mayBeWide() || tiles.size() > idCount;
    const TileCounts counts = isCounted ? blocks.countTiles() : TileCounts(narrowTiles, 1);
    std::vector<int> numbers(tiles.size());
    for (std::size_t row = 0; row < counts.size(); ++row) {
        numbers[row] = counts[row] > 0 ? numberOf(tiles.rows()[row]) : 0;
    }
    return numbers;
}

std::vector<CellBox> partBoxes(Size size)
{
    constexpr int partCells = 1 << 18; // Fits the cache, and is too large for the seams to cost much.
    const int rows = std::min(partCells / size.x, size.z);
    const int layers = std::max(partCells / size.x / size.z, 1);
    std::vector<CellBox> boxes;
    for (int y = 0; y < size.y; y += layers) {
        for (int z = 0; z < size.z; z += rows) {
            boxes.push_back(CellBox{{0, y, z}, {size.x, y + layers, z + rows}}.clipped({Cell(0), size}));
        }
    }
    return boxes;
}

Parts blockParts(const Snapshot& blocks, const std::vector<int>& numbers, int shift)
{
    struct Translation {
        std::vector<std::uint8_t> bytes;
        TileSet changed; ///< Those whose low byte is not theirs already.
    };
    const auto translation = std::make_shared<Translation>();
    for (std::size_t row = 0; row < numbers.size(); ++row) {
        const std::uint8_t byte = translation->bytes.emplace_back(numbers[row] >> shift);
        translation->changed.put(static_cast<TileId>(row), byte != row % narrowTiles);
    }
    Parts parts;
    for (const CellBox& box : partBoxes(blocks.size())) {
        const auto fill = [=](std::span<std::uint8_t> out) {
            TileArray<std::span<std::uint8_t>> tiles{out};
            blocks.read(box, tiles);
            if (const TileSpan cells = tiles.span(); containsAny(cells, out.size(), translation->changed)) {
                const std::uint8_t* const bytes = translation->bytes.data();
                for (std::ptrdiff_t index = 0; index < std::ssize(out); ++index) {
                    out[index] = bytes[cells[index]];
                }
            }
        };
        parts.push_back({static_cast<std::size_t>(box.volume()), fill});
    }
    return parts;
}

} // namespace loam
