// ClassicWorld (.cw), which is also Loam's own format. Saving edits the tree that was loaded, and only
// where the scene differs from it, so that other programs' tags and quirks come back as they were.

#include "core/formats/gzip.h"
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
    const auto angle = [tag](std::string_view name) {
        return tag->find(name, Type::Byte) != nullptr ? tag->get<std::uint8_t>(name) : std::uint8_t{0};
    };
    const auto isOverLevel = [size](Cell cell) {
        return CellBox{Cell(0), size}.contains({cell.x, 0, cell.z});
    };
    // Some servers wrote it in 1/32 of a cell.
    const Cell cell = readXyz<std::int16_t>(*tag);
    const bool inFractions = !isOverLevel(cell) && cell.x >= 0 && cell.z >= 0 && isOverLevel(cell / 32);
    return Spawn{inFractions ? cell / 32 : cell, angle("H"), angle("P")};
}

/// Moves the ids above 255 out of `blocks`.
std::vector<WideCell> takeWideCells(const Tag& root, std::span<TileId> blocks)
{
    const Tag* const highTag = root.find("BlockArray2", Type::ByteArray);
    const Bytes high = highTag != nullptr ? highTag->bytes() : Bytes();
    if (!high.empty() && high.size() != blocks.size()) {
        throw Error(ErrorCode::BadTag, "BlockArray2");
    }
    std::vector<WideCell> cells;
    for (int index = 0; index < std::ssize(high); ++index) {
        if (high[index] != 0) {
            cells.push_back({index, static_cast<std::uint16_t>(high[index] << 8 | blocks[index])});
            blocks[index] = wideStandIn;
        }
    }
    return cells;
}

bool recognises(const Content& content)
{
    return content.tree && content.tree->find("BlockArray", Type::ByteArray) != nullptr;
}

LevelFile read(Content content)
{
    Tag root = std::move(content.tree).value_or(Tag());
    const Size size = readSize(root);
    content.buffer.keepOnly(root.get("BlockArray", Type::ByteArray).bytes());
    std::vector<WideCell> wideCells = takeWideCells(root, content.buffer.bytes());

    Scene scene{Level(size, std::move(content.buffer)), {.spawn = readSpawn(root, size)}};
    for (Tag& child : root.children) {
        if (child.type == Type::ByteArray && (child.name == "BlockArray" || child.name == "BlockArray2")) {
            child.payload = std::string();
        }
    }
    if (const Tag* const loam = root.findCompound({"Metadata", "Loam"})) {
        readLoamMetadata(*loam, scene);
    }
    root.own();
    return {std::move(scene), std::make_shared<const Origin>(
                                  Origin{&classicWorldFormat, size, std::move(root), std::move(wideCells)})};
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

/// Writes one byte of each wide id over the level's tiles (the low byte), or over zeros (the high byte).
TileFilter wideByte(const std::shared_ptr<const std::vector<WideCell>>& cells, bool high)
{
    return [cells, high](int firstIndex, std::span<TileId> tiles) {
        if (high) {
            std::ranges::fill(tiles, 0);
        }
        auto cell = std::ranges::lower_bound(*cells, firstIndex, {}, &WideCell::index);
        for (; cell != cells->end() && cell->index - firstIndex < std::ssize(tiles); ++cell) {
            tiles[cell->index - firstIndex] = static_cast<TileId>(high ? cell->id >> 8 : cell->id);
        }
    };
}

void write(const SceneCopy& scene, const Sink& sink, const Progress& progress)
{
    const Size size = scene.blocks.size();
    const Origin& origin = *scene.origin;
    const bool isNew = origin.format != &classicWorldFormat || !origin.tree;
    Tag root = isNew ? newRoot(size) : *origin.tree;

    if (isNew || readSpawn(root, size) != scene.state.spawn) {
        Tag& spawn = root.compound("Spawn");
        writeXyz(spawn, scene.spawn.cell);
        spawn.set(Tag::number("H", scene.spawn.yaw));
        spawn.set(Tag::number("P", scene.spawn.pitch));
    }

    const auto wideCells = std::make_shared<const std::vector<WideCell>>(scene.wideCells());
    root.set({Type::ByteArray, "BlockArray", blockParts(scene.blocks, wideByte(wideCells, false))});
    if (!wideCells->empty() || root.find("BlockArray2", Type::ByteArray) != nullptr) {
        root.set({Type::ByteArray, "BlockArray2", blockParts(scene.blocks, wideByte(wideCells, true))});
    }

    const bool hasNews = scene.state.recipe || scene.state.simulation != Simulation() ||
                         size != origin.size || scene.blocks.hasHandWork();
    if (isNew || hasNews || hasLoamMetadata(root)) {
        writeLoamMetadata(root.compound("Metadata").compound("Loam"), scene);
        writeXyz(root, size);
    }
    gzip(nbt::serialise(root), sink, progress);
}

Losses losses(const SceneCopy& /*scene*/)
{
    return {};
}

} // namespace

const Format classicWorldFormat{"cw", LOAM_TEXT("Core", "ClassicWorld"), ".cw", recognises, read, losses,
                                write};

} // namespace loam
