// What a format would not keep of a scene.

#include "core/formats/format.h"
#include "core/tiles/stand_ins.h"
#include "core/tiles/tile_words.h"

namespace loam {
namespace {

void addBlockLosses(const Format& format, const SceneCopy& scene, Losses& lost)
{
    struct Change {
        std::string from;
        std::string to;
        std::int64_t count = 0;
    };
    std::vector<Change> changes;
    std::map<std::pair<std::string, std::string>, std::size_t> places;
    std::int64_t respelled = 0;
    const TileCounts counts = scene.blocks.countTiles();
    for (std::size_t row = 0; row < counts.size(); ++row) {
        const Tile& tile = scene.blocks.tiles().rows()[row];
        const TileKey standIn = counts[row] > 0 ? format.standIn(tile, *scene.origin) : tile.key;
        if (isSameBlock(tile, standIn)) {
            respelled += tile.key.kind == TileKey::Kind::State && standIn != tile.key ? counts[row] : 0;
            continue;
        }
        const auto [place, isNew] =
            places.try_emplace({familyOf(tile), familyOf(tileOf(standIn))}, changes.size());
        if (isNew) {
            changes.push_back({place->first.first, place->first.second});
        }
        changes[place->second].count += counts[row];
    }
    std::multimap<std::int64_t, Change, std::greater<>> commonestFirst;
    for (const Change& change : changes) {
        commonestFirst.emplace(change.count, change);
    }
    for (const auto& [count, change] : commonestFirst) {
        lost.blocks
            .emplace_back(LOAM_TEXT("Core", "%1 becomes %2 (blocks: %3)"), change.from, change.to,
                          change.count)
            .tileArguments = 2;
    }
    if (respelled > 0) {
        lost.data.emplace_back(
            LOAM_TEXT("Core", "the finer details of later Minecraft's block states (blocks: %1)"), respelled);
    }
}

void addAttachmentLosses(const Format::Holds& holds, const Attachments& attachments, Losses& lost)
{
    using enum Attachment::Kind;
    const Attachments left = filtered(attachments, [&](const Attachment& each) {
        return holds.attachment == nullptr || !holds.attachment(each);
    });
    for (const auto& [kind, text] :
         {std::pair(BlockEntity, LOAM_TEXT("Core", "what chests, signs and other blocks contain (%1)")),
          std::pair(Entity, LOAM_TEXT("Core", "the entities (%1)")),
          std::pair(PendingPhysics, LOAM_TEXT("Core", "the server's pending physics (%1)")),
          std::pair(Zone, LOAM_TEXT("Core", "the zones (%1)"))}) {
        if (const std::size_t count = countOf(left, kind); count > 0) {
            lost.data.emplace_back(text, count);
        }
    }
}

void addDataLosses(const Format& format, const SceneCopy& scene, Losses& lost)
{
    const SceneState& state = scene.state;
    const Properties& properties = state.properties;
    const Format::Holds& holds = format.holds;
    const int waterLevel = Properties::usualWaterLevel(scene.blocks.size().y);
    const int cloudHeight = Properties::usualCloudHeight(scene.blocks.size().y);
    const auto lose = [&](bool isLost, const Message& what) {
        if (isLost) {
            lost.data.push_back(what);
        }
    };
    lose(!holds.loamData && !state.simulation.zombies->empty(),
         Message(LOAM_TEXT("Core", "the zombies (%1)"), state.simulation.zombies->size()));
    lose(!holds.loamData && state.recipe, Message(LOAM_TEXT("Core", "the terrain recipe")));
    lose(!holds.loamData && state.simulation.settings != SimulationSettings(),
         Message(LOAM_TEXT("Core", "the simulation settings")));
    lose(!holds.spawn && state.spawn, Message(LOAM_TEXT("Core", "the spawn")));
    lose(!holds.names && !(properties.name + properties.author).empty(),
         Message(LOAM_TEXT("Core", "the name and author")));
    lose(!holds.colours && properties.colours != Properties().colours,
         Message(LOAM_TEXT("Core", "the colours")));
    lose(!holds.waterLevel && properties.waterLevel.value_or(waterLevel) != waterLevel,
         Message(LOAM_TEXT("Core", "the height of the ocean")));
    lose(!holds.cloudHeight && properties.cloudHeight.value_or(cloudHeight) != cloudHeight,
         Message(LOAM_TEXT("Core", "the height of the clouds")));
    lose(!holds.pasteOrigin && state.pasteOrigin.value_or(Cell(0)) != Cell(0),
         Message(LOAM_TEXT("Core", "WorldEdit's paste origin")));
    lose(!holds.definitions && !scene.blocks.tiles().definitions()->empty(),
         Message(LOAM_TEXT("Core", "the block definitions")));
    addAttachmentLosses(holds, state.attachments, lost);

    const Origin& origin = *scene.origin;
    lost.data.insert(lost.data.end(), origin.unsavable.begin(), origin.unsavable.end());
    if (!scene.cameFrom(format)) {
        lost.data.insert(lost.data.end(), origin.extras.begin(), origin.extras.end());
    }
}

} // namespace

void Format::checkSize(Size size) const
{
    if (onlySize && size != *onlySize) {
        throw Error(ErrorCode::WrongSizeForFormat, sizeText(*onlySize), sizeText(size));
    }
}

Losses Format::losses(const SceneCopy& scene) const
{
    checkSize(scene.blocks.size());
    Losses lost;
    if (check != nullptr) {
        check(scene, lost);
    }
    if (standIn != nullptr) {
        addBlockLosses(*this, scene, lost);
    }
    addDataLosses(*this, scene, lost);
    return lost;
}

Message biomesLost()
{
    return Message(LOAM_TEXT("Core", "the biomes"));
}

} // namespace loam
