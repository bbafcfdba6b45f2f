#include "core/formats/classic_world_tree.h"

#include "core/formats/cpe_metadata.h"
#include "core/formats/loam_metadata.h"

#include <random>

namespace loam {
namespace {

using nbt::Tag;
using nbt::Type;

template <typename Number>
Cell readXyz(const Tag& tag)
{
    return {tag.get<Number>("X"), tag.get<Number>("Y"), tag.get<Number>("Z")};
}

void writeXyz(Tag& tag, Cell value)
{
    tag.set(Tag::number("X", static_cast<std::int16_t>(value.x)));
    tag.set(Tag::number("Y", static_cast<std::int16_t>(value.y)));
    tag.set(Tag::number("Z", static_cast<std::int16_t>(value.z)));
}

bool hasLoamMetadata(const Tag& root)
{
    return root.findCompound({"Metadata", "Loam"}) != nullptr;
}

Size readSize(const Tag& root)
{
    Size size = readXyz<std::uint16_t>(root);
    // The Hypercube server of 2014 wrote the height in Z and the length in Y.
    if (root.findCompound({"Metadata", "Hypercube"}) != nullptr && !hasLoamMetadata(root) &&
        size.y > size.z) {
        std::swap(size.y, size.z);
    }
    return size;
}

std::optional<Spawn> readSpawn(const Tag& root, Size size)
{
    const Tag* const tag = root.findCompound({"Spawn"});
    if (tag == nullptr) {
        return std::nullopt;
    }
    const auto isOverLevel = [size](Cell cell) {
        return CellBox{Cell(0), size}.contains({cell.x, 0, cell.z});
    };
    // Some servers wrote it in 1/32 of a cell.
    const Cell cell = readXyz<std::int16_t>(*tag);
    const bool inFractions = !isOverLevel(cell) && cell.x >= 0 && cell.z >= 0 && isOverLevel(cell / 32);
    return Spawn{inFractions ? cell / 32 : cell, tag->get<std::uint8_t>("H", 0),
                 tag->get<std::uint8_t>("P", 0)};
}

/// Moves the ids above 255 out of `blocks`.
KeptCells takeWideCells(const Tag& root, std::span<TileId> blocks)
{
    const Tag* const highTag = root.find("BlockArray2", Type::ByteArray);
    const Bytes high = highTag != nullptr ? highTag->bytes() : Bytes();
    if (!high.empty() && high.size() != blocks.size()) {
        throw Error(ErrorCode::BadTag, "BlockArray2");
    }
    KeptCells cells;
    for (int index = 0; index < std::ssize(high); ++index) {
        if (high[index] != 0) {
            keep(cells, index, high[index] << 8 | blocks[index], wideStandIn);
            blocks[index] = wideStandIn;
        }
    }
    return cells;
}

void describeExtras(const Tag& root, const Level& level, Origin& origin)
{
    if (level.tileTable() != TileTable::standard()) {
        origin.extras.emplace_back(LOAM_TEXT("Core", "the block definitions"));
    }
    const Tag* const metadata = root.findCompound({"Metadata"});
    if (metadata != nullptr && std::ssize(metadata->children) > (hasLoamMetadata(root) ? 1 : 0)) {
        origin.extras.emplace_back(LOAM_TEXT("Core", "other programs' metadata"));
    }
}

Tag newRoot(Size size)
{
    std::random_device entropy;
    std::string uuid(16, '\0');
    std::ranges::generate(uuid, [&] { return static_cast<char>(entropy()); });

    Tag root{.name = "ClassicWorld"};
    root.set(Tag::number("FormatVersion", std::int8_t{1}));
    root.set({Type::ByteArray, "UUID", uuid});
    writeXyz(root, size);
    return root;
}

} // namespace

std::optional<Size> claimedClassicWorldSize(const Content& head)
{
    const bool stated =
        head.tree && head.has("X", Type::Short) && head.has("Y", Type::Short) && head.has("Z", Type::Short);
    return stated ? std::optional(readXyz<std::uint16_t>(*head.tree)) : std::nullopt;
}

LevelFile readClassicWorld(Content& content)
{
    Tag& root = content.root();
    const Size size = readSize(root);
    const Bytes blocks = root.get("BlockArray", Type::ByteArray).bytes();
    content.origin.wideCells = takeWideCells(root, content.blocksAt(blocks, size));
    Scene scene{content.takeLevel(blocks, size, readTileTable(root)), {.properties = readProperties(root)}};
    try {
        scene.state.spawn = readSpawn(root, size);
        if (const Tag* const loam = root.findCompound({"Metadata", "Loam"})) {
            readLoamMetadata(*loam, scene);
            root.compound("Metadata")
                .compound("Loam")
                .set({Type::ByteArray, "HandWork"}); // The level has it now.
        }
    } catch (const Error&) {
        if (!content.intact) {
            throw;
        }
        root.remove("Spawn");
        root.compound("Metadata").remove("Loam");
    }
    describeExtras(root, scene.level, content.origin);
    content.keepTree({"BlockArray", "BlockArray2"});
    return content.finish(std::move(scene));
}

Tag classicWorldTree(const SceneCopy& scene, const std::optional<Tag>& loaded)
{
    const Size size = scene.blocks.size();
    const Origin& origin = *scene.origin;
    const bool isNew = !loaded;
    Tag root = loaded ? *loaded : newRoot(size);

    if (isNew || readSpawn(root, size) != scene.state.spawn) {
        Tag& spawn = root.compound("Spawn");
        writeXyz(spawn, scene.spawn.cell);
        spawn.set(Tag::number("H", scene.spawn.yaw));
        spawn.set(Tag::number("P", scene.spawn.pitch));
    }

    writeProperties(root, scene.state.properties);

    const KeptCells wide = scene.wideCells();
    const auto bytesOfIds = [&](int shift) {
        const auto byteOf = [shift](int id) { return static_cast<TileId>(id >> shift); };
        return blockParts(scene.blocks, translating(tileMapOf(byteOf), wide, byteOf));
    };
    root.set({Type::ByteArray, "BlockArray", bytesOfIds(0)});
    if (!wide.empty() || root.find("BlockArray2", Type::ByteArray) != nullptr) {
        root.set({Type::ByteArray, "BlockArray2", bytesOfIds(8)});
    }

    const bool hasNews = scene.state.recipe || scene.state.simulation != Simulation() ||
                         size != origin.size || scene.blocks.hasHandWork();
    if (isNew || hasNews || hasLoamMetadata(root)) {
        writeLoamMetadata(root.compound("Metadata").compound("Loam"), scene);
        writeXyz(root, size);
    }
    return root;
}

} // namespace loam
