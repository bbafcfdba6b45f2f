#include "core/formats/sponge_palette.h"

#include "core/base/parallel.h"
#include "core/formats/table_builder.h"
#include "core/tiles/later_tiles.h"
#include "core/tiles/stand_ins.h"
#include "core/tiles/state_versions.h"

#include <limits>

namespace loam {
namespace {

using nbt::Tag;
using nbt::Type;

constexpr int largestIndex = (1 << 20) - 1;
constexpr int oneByte = 128;

int indexOf(const Tag& entry)
{
    const int index = entry.type == Type::Int ? ByteReader(entry.bytes()).read<std::int32_t>() : -1;
    if (index < 0 || index > largestIndex) {
        throw Error(ErrorCode::BadTag, "Palette");
    }
    return index;
}

TileKey keyOf(const Tag& entry, int dataVersion)
{
    return keyOfState(upgraded(BlockState::parse(entry.name), dataVersion), dataVersion);
}

std::map<TileKey, int> indicesIn(const Tag& palette, int dataVersion)
{
    std::map<TileKey, int> indices;
    for (const Tag& entry : palette.children) {
        indices.emplace(keyOf(entry, dataVersion), indexOf(entry));
    }
    return indices;
}

int readVarint(ByteReader& in)
{
    int value = 0;
    for (int shift = 0; shift < 28; shift += 7) {
        const auto byte = in.read<std::uint8_t>();
        value |= (byte & 127) << shift;
        if (byte < oneByte) {
            return value;
        }
    }
    return largestIndex + 1;
}

std::string varintsOf(const Snapshot& blocks, const CellBox& box, const std::vector<int>& indices)
{
    const TileVector tiles = blocks.read(box);
    std::string bytes;
    for (int cell = 0; cell < std::ssize(tiles.low); ++cell) {
        int value = indices[tiles[cell]];
        for (; value >= oneByte; value >>= 7) {
            bytes += static_cast<char>(value | oneByte);
        }
        bytes += static_cast<char>(value);
    }
    return bytes;
}

/// Each is made twice, first for its length, so that the data is never held whole.
Parts varintParts(const Snapshot& blocks, std::vector<int> byRow)
{
    const auto indices = std::make_shared<const std::vector<int>>(std::move(byRow));
    const std::vector<CellBox> boxes = partBoxes(blocks.size());
    Parts parts(boxes.size());
    parallelFor(boxes.size(), [&](std::size_t index) {
        parts[index] = {varintsOf(blocks, boxes[index], *indices).size(),
                        [=, box = boxes[index]](std::span<std::uint8_t> out) {
                            std::ranges::copy(varintsOf(blocks, box, *indices), out.begin());
                        }};
    });
    if (sizeOf(parts) > std::numeric_limits<std::int32_t>::max()) {
        throw Error(ErrorCode::TooManyBlocksForFormat);
    }
    return parts;
}

} // namespace

Level readSpongeBlocks(Content& content, const Tag& palette, Bytes data, Size size, int dataVersion)
{
    std::vector<const Tag*> entries;
    for (const Tag& entry : palette.children) {
        entries.resize(std::max<std::size_t>(entries.size(), indexOf(entry) + 1));
        entries[indexOf(entry)] = &entry;
    }
    const std::uint8_t* const end = content.bytes().data() + content.intact.value_or(content.bytes().size());
    // Each cell takes at least a byte, so the tiles are written over the varints as those are read.
    BlockPlanes blocks =
        content.takeBlocks(data.first(std::min<std::size_t>(data.size(), volumeOf(size))), size);
    TableBuilder table;
    std::vector<int> rows(entries.size(), -1);
    ByteReader in(data);
    for (int cell = 0, volume = volumeOf(size); cell < volume; ++cell) {
        if (content.intact && in.rest().data() >= end) {
            blocks.setFresh(cell, tile::air);
            continue;
        }
        const std::size_t index = readVarint(in);
        if (index >= rows.size() || rows[index] < 0) {
            if (index >= rows.size() || entries[index] == nullptr) {
                throw Error(ErrorCode::BadTag, "Palette");
            }
            rows[index] = table.rowFor(keyOf(*entries[index], dataVersion));
        }
        blocks.setFresh(cell, static_cast<TileId>(rows[index]));
    }
    release(data.subspan(blocks.low().size()));
    table.addFlippedSlabs([&](const BlockState& state) { return keyOfState(state, dataVersion); });
    return {size, std::move(blocks), table.finish()};
}

int dataVersionNeeded(const Snapshot& blocks, const Tag& palette, int dataVersion)
{
    const std::map<TileKey, int> known = indicesIn(palette, dataVersion);
    const auto versionFor = [&](const Tile& tile) {
        const BlockState state = nearestState(tile);
        return known.contains(keyOfState(state)) ? 0 : std::max(tile.key.dataVersion, dataVersionFor(state));
    };
    return std::ranges::max(numbersOf(blocks, versionFor, Asking::UsedRows));
}

Parts writeSpongeBlocks(const Snapshot& blocks, Tag& palette, int dataVersion)
{
    std::map<TileKey, int> known = indicesIn(palette, dataVersion);
    int next = 0;
    for (const Tag& entry : palette.children) {
        next = std::max(next, indexOf(entry) + 1);
    }
    const auto indexFor = [&](const Tile& tile) {
        const BlockState state = nearestState(tile);
        const auto [entry, isNew] = known.emplace(keyOfState(state), next);
        if (isNew) {
            palette.children.push_back(Tag::number(downgraded(state, dataVersion).text(), next++));
        }
        return entry->second;
    };
    std::vector<int> indices = numbersOf(blocks, indexFor, Asking::UsedRows);
    return std::ranges::max(indices) < oneByte ? blockParts(blocks, indices)
                                               : varintParts(blocks, std::move(indices));
}

} // namespace loam
