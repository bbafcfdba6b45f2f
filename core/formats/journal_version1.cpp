#include "core/formats/journal_version1.h"

#include "core/edit/carry.h"
#include "core/edit/paint.h"
#include "core/formats/format.h"
#include "core/tiles/later_tiles.h"
#include "core/tiles/legacy_blocks.h"
#include "core/tiles/server_blocks.h"
#include "core/tiles/stand_ins.h"
#include "core/tiles/standard_tiles.h"
#include "core/tiles/state_versions.h"

// What version 1 showed is part of its format, so none of these tables may change.
namespace loam {
namespace {

int shownForLegacy(int block)
{
    constexpr int wool = 35;
    constexpr std::array wools{36, 22, 32, 28, 23, 24, 33, 34, 35, 26, 30, 29, 57, 25, 21, 34};
    static const std::map<int, int> close{{24, 52},  {31, 6},  {51, 54}, {53, 5}, {60, 3},
                                          {67, 4},   {78, 53}, {79, 60}, {85, 5}, {98, 65},
                                          {102, 20}, {125, 5}, {126, 44}};
    const int id = block >> 8;
    if (id == wool) {
        return wools.at(block & 15);
    }
    if (id <= tile::glass || (id > wool + 1 && id <= lastClassicId)) {
        return id;
    }
    return close.contains(id) ? close.at(id) : tile::rock;
}

int shownForIndev(int id)
{
    constexpr std::array tiles{0, 54, 9, 11, 64, 0, 15, 42, 5, 6, 3, 4, 4};
    return tiles.at(id - lastClassicId - 1);
}

int guessedFor(std::string_view name)
{
    constexpr std::array<std::pair<std::string_view, int>, 14> endings{{{"_planks", 5},
                                                                        {"_log", 17},
                                                                        {"_wood", 17},
                                                                        {"_leaves", 18},
                                                                        {"_ore", 15},
                                                                        {"glass", 20},
                                                                        {"glass_pane", 20},
                                                                        {"_fence", 5},
                                                                        {"_sapling", 6},
                                                                        {"grass", 6},
                                                                        {"fern", 6},
                                                                        {"sandstone", 52},
                                                                        {"torch", 0},
                                                                        {"_button", 0}}};
    const auto* const found =
        std::ranges::find_if(endings, [name](const auto& row) { return name.ends_with(row.first); });
    return found != endings.end() ? found->second : tile::rock;
}

int shownForState(const TileKey& key)
{
    const BlockState state = downgraded(BlockState::parse(key.state), key.dataVersion);
    const std::string name = state.name.substr(state.name.find(':') + 1);
    if (name.ends_with("_air") || name == "structure_void") {
        return tile::air;
    }
    if (name.ends_with("_slab")) {
        const bool isCobbled = name == "cobblestone_slab";
        return state["type"] == "double" ? std::array{43, 4}.at(isCobbled ? 1 : 0)
                                         : std::array{44, 50}.at(isCobbled ? 1 : 0);
    }
    if (const auto wool = legacyOfState({name.substr(0, name.rfind('_')) + "_wool"});
        wool && state.endsWith("wool concrete")) {
        return shownForLegacy(*wool);
    }
    if (name == "chain" || name == "oak_leaves") {
        return name == "chain" ? tile::rope : tile::leaves;
    }
    const TileKey plain = keyOfState({name});
    return plain.kind == TileKey::Kind::Id && name != "iron_chain" ? plain.number : guessedFor(name);
}

int shownForColour(Rgb colour)
{
    const auto cost = [&](const StandardTile& each) {
        const bool isCube = each.tile.isCube() && each.tile.draw == DrawClass::Opaque && each.tile.solid;
        return std::pair(!isCube, colourDistance(each.tile.colour, colour));
    };
    return std::ranges::min_element(standardTiles(), {}, cost)->tile.key.number;
}

int shownFor(const Tile& tile, const Origin& origin)
{
    const TileKey& key = tile.key;
    const bool hasAlphaIds =
        origin.format == &schematicFormat && origin.tree && origin.tree->text("Materials") != "Classic";
    switch (key.kind) {
    case TileKey::Kind::Server:
        return serverLook(key.number);
    case TileKey::Kind::State:
        return shownForState(key);
    case TileKey::Kind::Voxel:
        return shownForColour(tile.colour);
    case TileKey::Kind::Legacy:
        return hasAlphaIds ? shownForLegacy(key.number) : shownForIndev(key.number >> 8);
    case TileKey::Kind::Id:
        break;
    }
    return hasAlphaIds ? shownForLegacy(nearestLegacy(tile)) : std::min(key.number, narrowTiles - 1);
}

void restoreBlocks(Level& level, const SceneCopy& file, Cell offset)
{
    const TileCounts counts = file.blocks.countTiles();
    TileMap shown(counts.size());
    TileSet disguised;
    for (std::size_t row = 0; row < counts.size(); ++row) {
        if (counts[row] > 0) {
            shown[row] = level.tiles().rowOfId(shownFor(file.blocks.tiles().rows()[row], *file.origin));
            disguised.put(static_cast<TileId>(row), shown[row] != row);
        }
    }
    const CellSet cells(level.grid(), file.blocks.grid().cells().moved(offset));
    const Rewrite asRead = transfer(file.blocks, cells, offset, disguised);
    const Rewrite asShown = transfer(file.blocks, cells, offset, disguised, shown);
    const auto restore = [&](ChunkIndex index, Chunk& chunk) {
        Chunk read = chunk;
        Chunk seen = chunk;
        asRead.edit(index, read);
        asShown.edit(index, seen);
        chunk.copy(read, ~chunk.differingFrom(seen));
    };
    level.rewrite({asRead.chunks, restore}, Author::Tick);
}

} // namespace

void completeFromFile(Scene& scene, const SceneCopy& file)
{
    SceneState& state = scene.state;
    const Cell offset = state.fileOrigin;
    restoreBlocks(scene.level, file, offset);

    // Version 1 took every file's spawn for the head.
    if (file.origin->spawnIsAtFeet && state.spawn && file.state.spawn &&
        state.spawn->cell == file.state.spawn->feet() + offset) {
        state.spawn->cell = file.state.spawn->cell + offset;
    }
    const Attachments unharmed = filtered(file.state.attachments, [&](const Attachment& each) {
        return each.kind == Attachment::Kind::Zone ||
               scene.level.at(each.supportCell() + offset) == each.support;
    });
    attach(state.attachments, scene.level, unharmed, offset);
    // It knew the first four colours.
    Environment environment = file.state.environment;
    std::copy_n(state.environment.colours.begin(), Environment::Sun, environment.colours.begin());
    state.environment = environment;
    state.pasteOrigin = file.state.pasteOrigin;
    moveSurroundings(state, offset);
}

} // namespace loam
