#include "core/sim/simulation.h"

#include "core/base/error.h"

#include <utility>

namespace loam {
namespace {

void checkZombieCount(std::int64_t count)
{
    if (count > maxZombies) {
        throw Error(ErrorCode::TooManyZombies, count, maxZombies);
    }
}

/// By the end of the coming tick, toward picks.
std::int64_t earnedBy(const Simulation& simulation, const Level& level)
{
    return simulation.pickRemainder + level.bounds().volume() * simulation.settings.density;
}

/// On the highest ground that is not above the area, so that a room can be filled under its roof.
glm::vec3 randomGround(const Level& level, const CellBox& area, Random& random)
{
    constexpr int attempts = 64;
    Cell cell(0);
    for (int attempt = 0; attempt < attempts; ++attempt) {
        cell.x = area.min.x + random.nextInt(area.size().x);
        cell.z = area.min.z + random.nextInt(area.size().z);
        cell.y = std::min(level.lightDepth(cell.x, cell.z), area.max.y - 1);
        while (cell.y > 0 && !level.tiles()[level.at(cell)].solid) {
            --cell.y;
        }
        if (level.tiles()[level.at(cell)].solid) {
            break;
        }
    }
    return roomToStand(level, cell);
}

} // namespace

void Simulation::reseed(std::int64_t newSeed)
{
    seed = newSeed;
    random = Random(newSeed);
    pickRemainder = 0;
    picksAhead = 0;
}

TickChanges Simulation::tick(Level& level)
{
    const std::int64_t earned = earnedBy(*this, level);
    pickRemainder = static_cast<int>(earned % pickCost);
    const TickChanges changes =
        pickMany(level, random, earned / pickCost - std::exchange(picksAhead, 0), settings.rules);
    if (settings.zombiesMove && !zombies->empty()) {
        zombiesFallen += tickZombies(zombies.edit(), settings.physics, level);
    }
    ++tickCount;
    return changes;
}

std::optional<TickChanges> Simulation::pickAhead(Level& level)
{
    constexpr std::int64_t picksPerPart = 200'000;
    if (earnedBy(*this, level) / pickCost - picksAhead <= picksPerPart) {
        return std::nullopt;
    }
    picksAhead += picksPerPart;
    return pickMany(level, random, picksPerPart, settings.rules);
}

double Simulation::shareDone(const Level& level) const
{
    return static_cast<double>(picksAhead) * pickCost / static_cast<double>(earnedBy(*this, level) + 1);
}

void Simulation::addZombie(const Body& body)
{
    checkZombieCount(std::ssize(*zombies) + 1);
    // Neighbouring seeds begin alike, so take them from far apart in one sequence.
    const std::int64_t own =
        Random(seed).after(Leap::over(2 * std::uint64_t{1'000'003} * zombiesSpawned)).nextLong();
    zombies.edit().emplace_back(Zombie::spawn(body, own)).number = ++zombiesSpawned;
}

void Simulation::scatterZombies(const Level& level, int count, std::int64_t placeSeed,
                                const std::optional<CellBox>& area)
{
    checkZombieCount(std::ssize(*zombies) + count);
    const CellBox inside = area.value_or(level.bounds()).clipped(level.bounds());
    if (inside.empty()) {
        throw Error(ErrorCode::SelectionOutside);
    }
    Random places(placeSeed);
    for (int i = 0; i < count; ++i) {
        addZombie(Body::standingAt(randomGround(level, inside, places)));
    }
}

} // namespace loam
