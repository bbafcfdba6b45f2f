// What a format would not keep of a scene.

#include "core/formats/format.h"
#include "core/formats/server_folder.h"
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
    using Kind = Attachment::Kind;
    const Attachments left = filtered(attachments, [&](const Attachment& each) {
        return holds.attachment == nullptr || !holds.attachment(each);
    });
    for (const auto& [kind, text] :
         {std::pair(Kind::BlockEntity, LOAM_TEXT("Core", "what chests, signs and other blocks contain (%1)")),
          std::pair(Kind::Entity, LOAM_TEXT("Core", "the entities (%1)")),
          std::pair(Kind::PendingPhysics, LOAM_TEXT("Core", "the server's pending physics (%1)")),
          std::pair(Kind::Zone, LOAM_TEXT("Core", "the zones (%1)")),
          std::pair(Kind::Portal, LOAM_TEXT("Core", "where the portals lead (%1)")),
          std::pair(Kind::Message, LOAM_TEXT("Core", "what the message blocks say (%1)"))}) {
        if (const std::size_t count = countOf(left, kind); count > 0) {
            lost.data.emplace_back(text, count);
        }
    }
}

void addEnvironmentLosses(const Format::Holds& holds, const SceneCopy& scene, Losses& lost)
{
    using E = Environment;
    const int height = scene.blocks.size().y;
    // What looks the same is the same.
    const auto spelledOut = [height](E environment) {
        for (std::size_t which = 0; which < environment.colours.size(); ++which) {
            environment.colours.at(which) = environment.colour(static_cast<E::Colour>(which));
        }
        environment.waterLevel = environment.waterLevel.value_or(E::usualWaterLevel(height));
        environment.cloudHeight = environment.cloudHeight.value_or(E::usualCloudHeight(height));
        environment.oceanBlock =
            environment.oceanBlock == tile::stillWater ? tile::water : environment.oceanBlock;
        return environment;
    };
    const E own = spelledOut(scene.state.environment);
    const E kept =
        spelledOut(holds.environment != nullptr ? holds.environment(scene.state.environment, height) : E());
    const auto lose = [&](const char* what, auto... fields) {
        if (((own.*fields != kept.*fields) || ...)) {
            lost.data.emplace_back(what);
        }
    };
    lose(LOAM_TEXT("Core", "the colours"), &E::colours);
    lose(LOAM_TEXT("Core", "the height of the ocean"), &E::waterLevel);
    lose(LOAM_TEXT("Core", "the height of the clouds"), &E::cloudHeight);
    lose(LOAM_TEXT("Core", "the blocks of the ocean and the ground around the level"), &E::oceanBlock,
         &E::sideBlock, &E::sideOffset);
    lose(LOAM_TEXT("Core", "the weather, the fog's reach and the motion of the sky"), &E::weather,
         &E::fogDistance, &E::exponentialFog, &E::cloudSpeed, &E::weatherSpeed, &E::weatherFade,
         &E::skyboxTurn, &E::skyboxRoll);
    lose(LOAM_TEXT("Core", "the address of the texture pack"), &E::textureAddress);
    if (!holds.loamData && scene.origin->hadSurroundings && !scene.state.environment.hasSurroundings()) {
        lost.data.emplace_back(LOAM_TEXT("Core", "the plain sky and the void of 2009"));
    }
}

void addDataLosses(const Format& format, const Format::Holds& holds, const SceneCopy& scene, Losses& lost)
{
    const SceneState& state = scene.state;
    const Properties& properties = state.properties;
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
    addEnvironmentLosses(holds, scene, lost);
    lose(!holds.pasteOrigin && state.pasteOrigin.value_or(Cell(0)) != Cell(0),
         Message(LOAM_TEXT("Core", "WorldEdit's paste origin")));
    lose(!holds.definitions && !scene.blocks.tiles().definitions()->empty(),
         Message(LOAM_TEXT("Core", "the block definitions")));
    lose(!holds.definitions && !state.blockProperties->empty(),
         Message(LOAM_TEXT("Core", "the server's block properties")));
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

Losses Format::losses(const SceneCopy& scene, const std::filesystem::path& path) const
{
    checkSize(scene.blocks.size());
    Losses lost;
    if (check != nullptr) {
        check(scene, lost);
    }
    if (standIn != nullptr) {
        addBlockLosses(*this, scene, lost);
    }
    const auto server = ServerFolder::of(path, *this);
    addDataLosses(*this, server ? ServerFolder::holds() : holds, scene, lost);
    if (server) {
        std::ranges::move(server->losses(scene), std::back_inserter(lost.data));
    }
    return lost;
}

Environment wholeEnvironment(const Environment& environment, int /*levelHeight*/)
{
    return environment;
}

Message biomesLost()
{
    return Message(LOAM_TEXT("Core", "the biomes"));
}

} // namespace loam
