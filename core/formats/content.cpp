#include "core/formats/content.h"

#include "core/formats/table_builder.h"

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

BlockPlanes Content::takeBlocks(Bytes blocks, Size size)
{
    checkSize(size);
    if (std::ssize(blocks) != volumeOf(size)) {
        throw Error(ErrorCode::BlockCountMismatch, sizeText(size), blocks.size());
    }
    const auto start = static_cast<std::size_t>(blocks.data() - bytes().data());
    if (intact && *intact < start + blocks.size()) {
        const std::size_t read = *intact - std::min(*intact, start);
        origin.notes.emplace_back(
            LOAM_TEXT("Core", "%1 of the %2 blocks are missing and became air, from the height %3 up"),
            blocks.size() - read, blocks.size(), read / size.x / size.z);
    }
    buffer.keepOnly(blocks);
    return std::move(buffer);
}

bool Content::unlessSalvaging(const std::function<void()>& read) const
{
    try {
        read();
    } catch (const Error&) {
        if (!intact) {
            throw;
        }
        return false;
    }
    return true;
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
        origin.strayIds = valuesIn(level.blocks());
    }
}

LevelFile Content::finish(Scene scene)
{
    origin.attachments = scene.state.attachments;
    origin.size = scene.level.size();
    origin.hadSurroundings = scene.state.environment.hasSurroundings();
    return {std::move(scene), std::make_shared<const Origin>(std::move(origin))};
}

} // namespace loam
