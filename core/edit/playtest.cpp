#include "core/edit/playtest.h"

namespace loam {

Playtest::Playtest(Document& document, const Spawn& start)
    : m_edit(document, Message(op::KeepPlayed::name)), m_scene(m_edit.scene()), m_start(start)
{
    returnToStart();
}

void Playtest::tick(Stride stride)
{
    // Zombies tick before the particles here and after them in the game. Neither affects the other.
    m_scene.state.simulation.tick(m_scene.level);
    tickParticles(m_particles, m_scene.level);
    m_player.tick(stride, m_scene.state.simulation.settings.physics, m_scene.level);
    if (m_scene.state.environment.hasSurroundings()) {
        keepInside(m_player.body, m_scene.level.size());
    }
    m_path.record(m_player.body);
    if (m_player.body.box.min.y < abyssY) {
        returnToStart();
    }
}

bool Playtest::tickPart(Stride stride)
{
    if (m_scene.state.simulation.pickAhead(m_scene.level)) {
        return false;
    }
    tick(stride);
    return true;
}

void Playtest::use(Button button, Hotbar& hotbar, float tickFraction)
{
    const auto aimed = aim(tickFraction);
    if (!aimed) {
        return;
    }
    if (button == Button::Left) {
        place(*aimed, hotbar.tile());
    } else if (button == Button::Right) {
        breakTile(*aimed);
    } else {
        hotbar.take(m_scene.level.at(aimed->cell));
    }
}

void Playtest::place(const Hit& aim, TileId tile)
{
    change(aim.adjacent(), tile);
}

void Playtest::breakTile(const Hit& aim)
{
    const Tile& broken = m_scene.level.tiles()[m_scene.level.at(aim.cell)];
    if (change(aim.cell, tile::air) && m_scene.state.simulation.settings.particles) {
        burst(m_particles, aim.cell, broken, m_random);
    }
}

void Playtest::respawn()
{
    m_player.body = Body::centredAt(respawnPoint(m_scene.level, m_random));
    m_path.jumpTo(m_player.body.feet());
}

void Playtest::spawnZombie()
{
    if (Simulation& simulation = m_scene.state.simulation; simulation.zombies->size() < maxZombies) {
        simulation.addZombie(Body::centredAt(m_player.eye()));
    }
}

void Playtest::returnToStart()
{
    m_player = {Body::standingAt(m_start.feetIn(m_scene.level)), m_start.angles()};
    m_path.jumpTo(m_player.body.feet());
}

bool Playtest::change(Cell cell, TileId tile)
{
    const bool changed = m_scene.level.set(cell, tile, Author::Hand);
    if (changed) {
        m_changes.emplace_back(cell, tile);
    }
    return changed;
}

void op::KeepPlayed::applyTo(Edit& edit, EditContext& /*context*/) const
{
    edit.describe(Message("%1", changes.size()));
    for (const auto& [cell, tile] : changes) {
        edit.level().set(cell, tile, Author::Hand);
    }
}

} // namespace loam
