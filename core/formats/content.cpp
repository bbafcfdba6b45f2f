#include "core/formats/content.h"

namespace loam {
namespace {

void clearArrays(nbt::Tag& tag, std::initializer_list<std::string_view> names, int depthLeft)
{
    for (nbt::Tag& child : tag.children) {
        if (child.type == nbt::Type::ByteArray && std::ranges::count(names, child.name) > 0) {
            child.payload = std::string();
        } else if (depthLeft > 0 && (child.name == "Schematic" || child.name == "Blocks")) {
            clearArrays(child, names, depthLeft - 1);
        }
    }
}

} // namespace

std::span<TileId> Content::blocksAt(Bytes part, Size size)
{
    checkSize(size);
    if (std::ssize(part) != volumeOf(size)) {
        throw Error(ErrorCode::BlockCountMismatch, sizeText(size), part.size());
    }
    return buffer.bytes().subspan(part.data() - bytes().data(), part.size());
}

Level Content::takeLevel(Bytes part, Size size, std::shared_ptr<const TileTable> tiles)
{
    const Bytes blocks = blocksAt(part, size);
    const auto start = static_cast<std::size_t>(blocks.data() - bytes().data());
    if (intact && *intact < start + blocks.size()) {
        const std::size_t read = *intact - std::min(*intact, start);
        origin.notes.emplace_back(
            LOAM_TEXT("Core", "%1 of the %2 blocks are missing and became air, from the height %3 up"),
            blocks.size() - read, blocks.size(), read / size.x / size.z);
    }
    buffer.keepOnly(blocks);
    return {size, std::move(buffer), std::move(tiles)};
}

void Content::keepTree(std::initializer_list<std::string_view> leftOut)
{
    clearArrays(root(), leftOut, 2);
    root().own();
    origin.tree = std::move(tree);
}

void Content::keepStrayIds(const Level& level, TileId highest)
{
    if (highestOf(level.blocks()) > highest) {
        const TileCounts counts = level.snapshot().countTiles();
        for (int id = highest + 1; id < tileSlots; ++id) {
            if (counts[id] > 0) {
                origin.strayIds.add(static_cast<TileId>(id));
            }
        }
    }
}

LevelFile Content::finish(Scene scene)
{
    origin.size = scene.level.size();
    return {std::move(scene), std::make_shared<const Origin>(std::move(origin))};
}

} // namespace loam
