#include "core/formats/classic_world_tree.h"

#include "core/formats/classic_world_blocks.h"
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

/// ClassiCube puts the player's feet there. Version 1 of Loam's metadata came with the head's cell instead.
bool spawnIsAtFeet(const Tag& root)
{
    const Tag* const loam = root.findCompound({"Metadata", "Loam"});
    return loam == nullptr || loam->get<std::int32_t>("Version", 0) != 1;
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
    // Some servers wrote it in 1/32 of a cell, and then it is the eyes', as in the protocol.
    const Cell cell = readXyz<std::int16_t>(*tag);
    const bool inFractions = !isOverLevel(cell) && cell.x >= 0 && cell.z >= 0 && isOverLevel(cell / 32);
    return Spawn{inFractions ? cell / 32 : cell + Cell(0, spawnIsAtFeet(root) ? 1 : 0, 0),
                 tag->get<std::uint8_t>("H", 0), tag->get<std::uint8_t>("P", 0)};
}

/// Another program's level has an ocean, whether or not its file gives the height. One of Loam's has only if
/// it does.
Environment environmentOf(const Tag& root, Size size)
{
    Environment environment = readEnvironment(root);
    if (!environment.waterLevel && !hasLoamMetadata(root)) {
        environment.waterLevel = Environment::usualWaterLevel(size.y);
    }
    return environment;
}

/// Another program may have resized the level and kept Loam's tags, whose places then mean nothing.
void dropStalePlaces(Content& content, Size size)
{
    const Tag* const written = content.root().findCompound({"Metadata", "Loam", "Size"});
    if (written == nullptr || readXyz<std::uint16_t>(*written) == size) {
        return;
    }
    Tag& loam = content.root().compound("Metadata").compound("Loam");
    removeOwnTiles(loam);
    loam.remove("HandWork");
    loam.remove("Attachments");
    content.origin.notes.emplace_back(
        LOAM_TEXT("Core", "another program has resized this level, so what Loam kept about its cells no "
                          "longer fits and was left out"));
}

void describeExtras(const Tag& root, Origin& origin)
{
    const Tag* const metadata = root.findCompound({"Metadata"});
    const auto isForeign = [](const Tag& tag) {
        const auto isUnknown = [](const Tag& extension) {
            return !extension.name.starts_with("Env") && extension.name != "BlockDefinitions";
        };
        return tag.name == "CPE" ? std::ranges::any_of(tag.children, isUnknown) : tag.name != "Loam";
    };
    if (metadata != nullptr && std::ranges::any_of(metadata->children, isForeign)) {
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
    checkSize(size);
    content.unlessSalvaging([&] { dropStalePlaces(content, size); });
    CellSet rebuilt{ChunkGrid(size)};
    Scene scene{readClassicWorldBlocks(content, size, rebuilt),
                {.properties = readProperties(root), .environment = environmentOf(root, size)}};
    content.origin.spawnIsAtFeet = spawnIsAtFeet(root);
    const bool isWhole = content.unlessSalvaging([&] {
        scene.state.spawn = readSpawn(root, size);
        if (hasLoamMetadata(root)) {
            takeLoamMetadata(root.compound("Metadata").compound("Loam"), scene);
            clearAttachments(scene.state.attachments, rebuilt);
        }
    });
    if (!isWhole) {
        root.remove("Spawn");
        root.compound("Metadata").remove("Loam");
    }
    describeExtras(root, content.origin);
    content.keepTree({"BlockArray", "BlockArray2"});
    return content.finish(std::move(scene));
}

Tag classicWorldTree(const SceneCopy& scene, const std::optional<Tag>& loaded)
{
    const Size size = scene.blocks.size();
    const SceneState& state = scene.state;
    const bool isNew = !loaded;
    Tag root = loaded ? *loaded : newRoot(size);

    if (isNew || readSpawn(root, size) != state.spawn || !spawnIsAtFeet(root)) {
        Tag& spawn = root.compound("Spawn");
        writeXyz(spawn, scene.spawn.feet());
        spawn.set(Tag::number("H", scene.spawn.yaw));
        spawn.set(Tag::number("P", scene.spawn.pitch));
    }

    const bool hasOwnTiles = writeClassicWorldBlocks(root, scene.blocks);
    const bool hasNews = hasOwnTiles || state.recipe || state.simulation != Simulation() ||
                         !state.attachments->empty() || state.pasteOrigin || size != scene.origin->size ||
                         scene.blocks.hasHandWork() || !state.blockProperties->empty() ||
                         !state.environment.hasSurroundings() || state.environment.fogDistance != 0 ||
                         !state.environment.textureFile.empty();
    if (isNew || hasNews || hasLoamMetadata(root)) {
        writeLoamMetadata(root.compound("Metadata").compound("Loam"), scene);
        writeXyz(root.compound("Metadata").compound("Loam").compound("Size"), size);
        writeXyz(root, size);
    }
    Environment environment = state.environment;
    if (environment.waterLevel == environmentOf(root, size).waterLevel) {
        environment.waterLevel = readEnvironment(root).waterLevel; // It needs no new tag.
    }
    writeProperties(root, state.properties);
    writeEnvironment(root, environment);
    return root;
}

} // namespace loam
