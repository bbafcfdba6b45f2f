// Minecraft Indev's .mclevel.

#include "core/formats/classic.h"
#include "core/formats/format.h"
#include "core/formats/legacy_tree.h"

namespace loam {
namespace {

using nbt::Tag;
using nbt::Type;

/// Indev's ids from 50 are not CPE's: torch, fire, two springs, chest, gear, diamond ore and block,
/// workbench, crops, farmland and two furnaces.
constexpr std::array<TileId, 13> standIns{0, 54, 9, 11, 64, 0, 15, 42, 5, 6, 3, 4, 4};

bool recognises(const Content& content)
{
    return content.has("Map", Type::Compound);
}

std::optional<Size> claimedSize(const Content& head)
{
    return head.tree && recognises(head) ? statedSize(head.tree->get("Map", Type::Compound)) : std::nullopt;
}

Properties readProperties(const Tag& root)
{
    Properties properties;
    if (const Tag* const about = root.findCompound({"About"})) {
        properties = {about->text("Name"), about->text("Author")};
    }
    const Tag* const environment = root.findCompound({"Environment"});
    for (int colour = 0; const char* name : {"SkyColor", "FogColor", "CloudColor"}) {
        if (environment != nullptr && environment->find(name, Type::Int) != nullptr) {
            properties.colours[colour] = Properties::unpack(environment->get<std::uint32_t>(name));
        }
        ++colour;
    }
    return properties;
}

LevelFile read(Content& content)
{
    const Tag& root = content.root();
    const Tag& map = root.get("Map", Type::Compound);
    SceneState state{.properties = readProperties(root)};
    if (const Tag* const spawn = map.find("Spawn", Type::List);
        spawn != nullptr && spawn->elementType == Type::Short && spawn->children.size() == 3) {
        const auto at = [spawn](int axis) {
            return ByteReader(spawn->children[axis].bytes()).read<std::int16_t>();
        };
        state.spawn = Spawn{{at(0), at(1), at(2)}};
    }

    const Bytes blocks = map.get("Blocks", Type::ByteArray).bytes();
    std::int64_t replaced = 0;
    for (TileId& id : content.blocksAt(blocks, requiredSize(map))) {
        if (const std::size_t beyond = id - lastClassicTile - 1; beyond < standIns.size()) {
            id = standIns[beyond];
            ++replaced;
        }
    }
    if (replaced > 0) {
        content.origin.notes.emplace_back(
            LOAM_TEXT("Core", "blocks that only Indev has were given a similar tile (%1)"), replaced);
    }
    if (holdsEntities(root)) {
        content.origin.extras.emplace_back(LOAM_TEXT("Core", "the entities, and what blocks contain"));
    }
    return content.finish({content.takeLevel(blocks, requiredSize(map)), std::move(state)});
}

} // namespace

const Format indevFormat{"mclevel",  LOAM_TEXT("Core", "Minecraft Indev"),
                         ".mclevel", recognises,
                         read,       nullptr,
                         {},         nullptr,
                         nullptr,    claimedSize};

} // namespace loam
