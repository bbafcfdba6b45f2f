#include "core/sim/simulation.h"

#include "core/base/error.h"
#include "core/sim/tile_ticks.h"

namespace loam {
namespace {

void checkZombieCount(std::int64_t count)
{
    if (count > maxZombies) {
        throw Error(ErrorCode::TooManyZombies, count, maxZombies);
    }
}

glm::vec3 randomGround(const Level& level, Random& random)
{
    constexpr int attempts = 64;
    glm::vec3 feet(0);
    for (int attempt = 0; attempt < attempts && feet.y == 0; ++attempt) {
        const int x = random.nextInt(level.size().x);
        feet = topOfColumn(level, x, random.nextInt(level.size().z));
    }
    return feet;
}

} // namespace

void Simulation::reseed(std::int64_t seed)
{
    random = Random(seed);
    pickRemainder = 0;
}

void Simulation::tick(Level& level)
{
    const std::int64_t earned = pickRemainder + level.bounds().volume() * settings.density;
    pickRemainder = static_cast<int>(earned % pickCost);
    pickMany(level, random, earned / pickCost);
    if (!zombies->empty()) {
        tickZombies(zombies.edit(), settings.physics(), level);
    }
    ++tickCount;
}

void Simulation::addZombie(const Body& body)
{
    checkZombieCount(std::ssize(*zombies) + 1);
    // Neighbouring seeds begin alike, so take them from far apart in one sequence.
    const std::int64_t seed =
        Random().after(Leap::over(2 * std::uint64_t{1'000'003} * zombiesSpawned)).nextLong();
    zombies.edit().emplace_back(Zombie::spawn(body, seed)).number = ++zombiesSpawned;
}

void Simulation::scatterZombies(const Level& level, int count, std::int64_t seed)
{
    checkZombieCount(std::ssize(*zombies) + count);
    Random places(seed);
    for (int i = 0; i < count; ++i) {
        addZombie(Body::standingAt(randomGround(level, places)));
    }
}

} // namespace loam
