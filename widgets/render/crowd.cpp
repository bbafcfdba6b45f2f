#include "widgets/render/crowd.h"

#include "core/mesh/faces.h"

#include <algorithm>

namespace loam {
namespace {

/// A model has 72 triangles, and a software rasteriser draws about 1,500 a millisecond.
constexpr std::size_t mostModels = 200;
constexpr float smallestModelPixels = 12;
constexpr glm::ivec2 figureSize{16, 32};

void addModel(Frame& frame, const Scene& scene, const Zombie& zombie, float tickFraction)
{
    const ZombiePose pose = zombiePose(zombie.frozen ? 0 : secondsOf(scene, tickFraction), zombie.phase);
    frame.zombies.push_back({zombie.body.feet(tickFraction) + glm::vec3(0, pose.neck * zombieUnit, 0),
                             zombie.heading, pose.head, pose.flap, pose.swing,
                             signedShade(1, scene.level, zombie.body.feet())});
}

} // namespace

void addZombies(Frame& frame, const Scene& scene, float tickFraction)
{
    const Camera& camera = frame.camera;
    const Frustum frustum(camera.viewProjection(frame.bounds));
    std::vector<std::pair<float, const Zombie*>> seen;
    for (const Zombie& zombie : *scene.state.simulation.zombies) {
        const glm::vec3 feet = zombie.body.feet(tickFraction);
        if (feet.y < static_cast<float>(frame.ceiling) + 0.5f &&
            frustum.mayContain({feet - glm::vec3(1, 0.5f, 1), feet + glm::vec3(1, 2.5f, 1)})) {
            seen.emplace_back(glm::distance(feet, camera.position), &zombie);
        }
    }
    const std::size_t nearest = std::min(seen.size(), mostModels);
    std::ranges::nth_element(seen, seen.begin() + static_cast<std::ptrdiff_t>(nearest));

    // Seen from above, a flat figure leans back so that it keeps some height.
    const glm::vec3 right = camera.angles.right() * (figureSize.x * zombieUnit);
    const glm::vec3 up =
        Angles{camera.angles.yaw, std::max(camera.angles.pitch, 0.0f) / 2}.up() * (figureSize.y * zombieUnit);
    const float modelRange = walkerSize.y * static_cast<float>(frame.size.y) / smallestModelPixels;
    for (std::size_t rank = 0; const auto& [distance, zombie] : seen) {
        if (rank++ < nearest && camera.viewHeightAt(distance) < modelRange) {
            addModel(frame, scene, *zombie, tickFraction);
            continue;
        }
        const glm::vec3 corner = zombie->body.feet(tickFraction) - right / 2.0f;
        const float shade = signedShade(100, scene.level, zombie->body.feet());
        for (const Cell unit : cornersOf(Face::South)) {
            const glm::vec2 at(unit);
            frame.figures.push_back({{(corner + right * at.x + up * at.y) * float{quadUnits}, 0},
                                     glm::vec2(at.x, 1 - at.y) * float{quadUnits},
                                     {0, 0, 0, shade}});
        }
    }
}

Image figureOf(const Image& skin)
{
    // Clear pixels take the shirt's colour, which is what distant mipmaps blend in.
    Image figure(figureSize.x, figureSize.y, Colour(glm::u8vec3(skin.at(24, 22)), 0));
    for (const ZombiePart& part : zombieParts) {
        const glm::ivec2 from = part.skinOrigin + part.size.z;
        const glm::ivec2 to = glm::ivec2(part.pivot + part.corner) + 8;
        for (int y = 0; y < part.size.y; ++y) {
            std::copy_n(&skin.at(from.x, from.y + y), part.size.x, &figure.at(to.x, to.y + y));
        }
    }
    return figure;
}

} // namespace loam
