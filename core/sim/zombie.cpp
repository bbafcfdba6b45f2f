#include "core/sim/zombie.h"

#include "core/world/ray_cast.h"

#include "core/base/parallel.h"

#include <cmath>
#include <numbers>

namespace loam {

Zombie Zombie::spawn(const Body& body, std::int64_t seed)
{
    Zombie zombie{.body = body, .random = Random(seed)};
    zombie.turn = static_cast<float>(zombie.random.nextDouble() + 1) * 0.01f;
    zombie.phase = static_cast<float>(zombie.random.nextDouble()) * 1239813.0f;
    zombie.heading = static_cast<float>(zombie.random.nextDouble() * std::numbers::pi * 2);
    return zombie;
}

void Zombie::tick(const Physics& physics, const BlockView& blocks)
{
    if (frozen) {
        body.previousFeet = body.feet();
        return;
    }
    heading += turn;
    // One draw a statement: C++ does not order the operands of an expression.
    double wander = random.nextDouble();
    wander -= random.nextDouble();
    wander *= random.nextDouble();
    wander *= random.nextDouble();
    turn = static_cast<float>(turn * 0.99);
    turn = static_cast<float>(turn + wander * static_cast<float>(physics.zombieTurnNoise));

    const bool jump = body.onGround && random.nextDouble() < physics.zombieJumpChance;
    const double radians = heading;
    walk(body, {static_cast<float>(std::sin(radians)), static_cast<float>(std::cos(radians)), jump}, 0,
         physics, blocks);
}

int tickZombies(std::vector<Zombie>& zombies, const Physics& physics, const Level& level)
{
    constexpr std::size_t batch = 256;
    const auto fallen =
        std::erase_if(zombies, [](const Zombie& zombie) { return zombie.body.box.min.y < abyssY; });
    parallelFor((zombies.size() + batch - 1) / batch, [&](std::size_t index) {
        const std::size_t first = index * batch;
        for (Zombie& zombie : std::span(zombies).subspan(first, std::min(batch, zombies.size() - first))) {
            zombie.tick(physics, level);
        }
    });
    return static_cast<int>(fallen);
}

const Zombie* zombieOnRay(const std::vector<Zombie>& zombies, const Ray& ray, float distance)
{
    const Zombie* nearest = nullptr;
    for (const Zombie& zombie : zombies) {
        if (const auto through = crossing(ray, zombie.body.box.grown(0.1f));
            through && through->enter > 0 && through->enter < distance) {
            distance = through->enter;
            nearest = &zombie;
        }
    }
    return nearest;
}

} // namespace loam
