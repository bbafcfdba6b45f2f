#include "core/edit/carry.h"
#include "core/edit/portals.h"

#include <utility>

namespace loam {
namespace {

/// By the cell of the feet or the one under them. Someone above or beside the level goes by its nearest cell.
template <typename Cells>
bool standsIn(const Cells& cells, const CellBox& level, Cell feet)
{
    const auto holds = [&](Cell cell) { return cells.contains(glm::clamp(cell, level.min, level.max - 1)); };
    return holds(feet) || holds(feet + normalOf(Face::Down));
}

void move(Zombie& zombie, Cell offset)
{
    zombie.body.box = zombie.body.box.moved(offset);
    zombie.body.previousFeet = zombie.body.feet();
}

void move(Spawn& spawn, Cell offset, Size levelSize)
{
    spawn.cell = placeWithin(levelSize, spawn.cell + offset);
}

} // namespace

void moveSurroundings(SceneState& state, Cell offset)
{
    for (std::optional<int>* height : {&state.environment.waterLevel, &state.environment.cloudHeight}) {
        if (*height) {
            **height =
                std::clamp(**height + offset.y, -Environment::furthestHeight, Environment::furthestHeight);
        }
    }
    if (state.pasteOrigin) {
        *state.pasteOrigin += offset;
    }
}

void carryWithMove(Scene& scene, const CellSet& lifted, const CellSet& landed, Cell offset)
{
    SceneState& state = scene.state;
    const CellBox level = scene.level.bounds();
    const Attachments moving = filtered(state.attachments, [&](const Attachment& each) {
        const Cell cell = each.cells().min;
        const bool fallsOff = !each.outlastsBlocks() && level.contains(cell) &&
                              !level.contains(cell + offset) &&
                              (each.support == tile::air || !level.contains(each.supportCell() + offset));
        return each.belongsTo(lifted) && !fallsOff;
    });
    state.attachments =
        filtered(state.attachments, [&](const Attachment& each) { return !each.belongsTo(lifted); });
    clearAttachments(state.attachments, landed);
    attach(state.attachments, scene.level, moving, offset);
    moveExits(state.attachments, level.size(), offset,
              [&](Cell exit) { return standsIn(lifted, level, exit); });

    const auto isLifted = [&](const Zombie& zombie) {
        return standsIn(lifted, level, cellAt(zombie.body.feet()));
    };
    if (std::ranges::any_of(*state.simulation.zombies, isLifted)) {
        for (Zombie& zombie : state.simulation.zombies.edit()) {
            if (isLifted(zombie)) {
                move(zombie, offset);
            }
        }
    }
    if (state.spawn && standsIn(lifted, level, state.spawn->feet())) {
        move(*state.spawn, offset, level.size());
    }
    if (lifted.count() == level.volume()) {
        moveSurroundings(state, offset);
    }
}

void fitAttachments(Scene& scene, const CellBox& before, Cell offset)
{
    const CellBox kept = scene.level.bounds().moved(-offset);
    const auto stays = [&](const Attachment& each) {
        return each.outlastsBlocks() ||
               kept.contains(glm::clamp(each.cells().min, before.min, before.max - 1)) ||
               (each.support != tile::air && kept.contains(each.supportCell()));
    };
    const Attachments staying = filtered(std::exchange(scene.state.attachments, {}), stays);
    attach(scene.state.attachments, scene.level, staying, offset);
    moveExits(scene.state.attachments, scene.level.size(), offset, [](Cell) { return true; });
}

void carryWithResize(Scene& scene, const CellBox& before, Cell offset)
{
    SceneState& state = scene.state;
    fitAttachments(scene, before, offset);

    std::vector<Zombie>& zombies = state.simulation.zombies.edit();
    const CellBox kept = scene.level.bounds().moved(-offset);
    std::erase_if(zombies,
                  [&](const Zombie& zombie) { return !standsIn(kept, before, cellAt(zombie.body.feet())); });
    for (Zombie& zombie : zombies) {
        move(zombie, offset);
    }
    if (state.spawn) {
        move(*state.spawn, offset, scene.level.size());
    }
    moveSurroundings(state, offset);
    state.fileOrigin += offset;
}

} // namespace loam
