#include "core/sim/particles.h"

#include <cmath>

namespace loam {
namespace {

Particle launch(Cell cell, glm::vec3 withinCell, const Tile& tile, Random& random)
{
    const glm::vec3 centre = glm::vec3(cell) + withinCell;
    glm::vec3 direction = withinCell - 0.5f;
    for (int axis = 0; axis < 3; ++axis) {
        direction[axis] += static_cast<float>(random.nextDouble() * 2 - 1) * 0.4f;
    }
    const double firstDraw = random.nextDouble();
    const float speed = static_cast<float>(firstDraw + random.nextDouble() + 1) * 0.15f;
    const float length =
        std::sqrt(direction.x * direction.x + direction.y * direction.y + direction.z * direction.z);

    Particle particle{.body = Body::centredAt(centre, glm::vec2(Particle::side)),
                      .texture = tile.texture(Face::North),
                      .tint = tile.tint};
    particle.body.velocity = direction / length * speed * 0.4f + glm::vec3(0, 0.1f, 0);
    particle.patch.x = static_cast<float>(random.nextDouble()) * 3;
    particle.patch.y = static_cast<float>(random.nextDouble()) * 3;
    particle.scale = static_cast<float>(random.nextDouble() * 0.5 + 0.5);
    particle.ticksLeft = static_cast<int>(4 / (random.nextDouble() * 0.9 + 0.1));
    return particle;
}

} // namespace

void burst(std::vector<Particle>& particles, Cell cell, const Tile& tile, Random& random)
{
    constexpr int perSide = 4;
    for (int x = 0; x < perSide; ++x) {
        for (int y = 0; y < perSide; ++y) {
            for (int z = 0; z < perSide; ++z) {
                particles.push_back(launch(cell, centreOf({x, y, z}) / float{perSide}, tile, random));
            }
        }
    }
}

void tickParticles(std::vector<Particle>& particles, const Level& level)
{
    std::erase_if(particles, [](const Particle& particle) { return particle.ticksLeft <= 0; });
    for (Particle& particle : particles) {
        --particle.ticksLeft;
        Body& body = particle.body;
        body.velocity.y = static_cast<float>(body.velocity.y - 0.04);
        body.move(level); // Unlike a walker, it keeps its velocity when stopped.
        body.velocity *= 0.98f;
        if (body.onGround) {
            body.velocity *= glm::vec3(0.7f, 1, 0.7f);
        }
    }
}

} // namespace loam
