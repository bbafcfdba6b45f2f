#include "widgets/render/frame.h"

#include "core/mesh/faces.h"
#include "core/sim/timer.h"
#include "widgets/render/crowd.h"
#include "widgets/render/lighting.h"

namespace loam {
namespace {

void addCrosshair(FlatQuads& screen)
{
    for (const glm::vec3 half : {glm::vec3(10, 2, 0), glm::vec3(2, 10, 0)}) {
        screen.add({-half, half}, Face::South, {0, 0, 0, 90});
    }
    for (const glm::vec3 half : {glm::vec3(9, 1, 0), glm::vec3(1, 9, 0)}) {
        screen.add({-half, half}, Face::South, Colour(255));
    }
}

ChunkMesh meshOfTile(TileId id, const Level& level)
{
    Level single(Size(1), level.tileTable());
    single.set(Cell(0), id, Author::Generator);
    return meshChunk(single.snapshot(), 0, ChunkLight(single, 0, 1), 1);
}

} // namespace

bool isBuried(const Camera& camera, const Level& level)
{
    // A parallel view begins on a whole plane, which may cut the ground anywhere.
    if (camera.parallelHeight) {
        const Box box = level.bounds().box();
        const glm::vec3 nearest =
            glm::mix(box.max, box.min, glm::greaterThan(camera.angles.forward(), glm::vec3(0)));
        return glm::dot(nearest - camera.position, camera.angles.forward()) < 0;
    }
    return level.tiles().occluders().contains(level.at(cellAt(camera.position)));
}

double secondsOf(const Scene& scene, float tickFraction)
{
    return (static_cast<double>(scene.state.simulation.tickCount) + tickFraction) / gameTicksPerSecond;
}

float signedShade(float brightness, const Level& level, glm::vec3 place)
{
    return level.isLit(cellAt(place)) ? brightness : -brightness;
}

Frame::Frame(const Camera& view, glm::ivec2 pixels, float ratio, const Level& level)
    : camera(view),
      size(pixels),
      pixelRatio(ratio),
      bounds(level.bounds().box().grown(-abyssY)),
      tiles(level.tileTable())
{
    camera.aspect = static_cast<float>(pixels.x) / static_cast<float>(pixels.y);
    overlay = Overlay(camera, static_cast<float>(pixels.y) / ratio);
}

void Frame::addHandle(glm::vec3 point, Colour colour)
{
    if (const auto place = camera.placeOf(point)) {
        const glm::vec3 middle(*place * glm::vec2(size) / pixelRatio / 2.0f, 0);
        overlay.screen.add({middle - glm::vec3(6, 6, 0), middle + glm::vec3(6, 6, 0)}, Face::South,
                           Colour(255));
        overlay.screen.add({middle - glm::vec3(4.5f, 4.5f, 0), middle + glm::vec3(4.5f, 4.5f, 0)},
                           Face::South, colour);
    }
}

void Frame::addHotbar(const Hotbar& hotbar, const Level& level)
{
    const glm::vec2 half = glm::vec2(size) / pixelRatio / 2.0f;
    const float side = std::min(52.0f, half.x / 5);
    for (int slot = 0; slot < Hotbar::slotCount; ++slot) {
        const glm::vec3 corner((static_cast<float>(slot) - Hotbar::slotCount / 2.0f) * side, 8 - half.y, 0);
        const glm::vec3 margin(2, 2, 0);
        overlay.screen.add({corner + margin, corner + glm::vec3(side, side, 0) - margin}, Face::South,
                           slot == hotbar.currentSlot() ? Colour(255, 255, 255, 190) : Colour(0, 0, 0, 110));
        icons.push_back({meshOfTile(hotbar.tileIn(slot), level), (glm::vec2(corner) + half) * pixelRatio,
                         static_cast<int>(side * pixelRatio)});
    }
}

void Frame::addDebris(std::span<const Particle> particles, const Level& level, float tickFraction)
{
    constexpr float patchTexels = 4;
    const glm::vec3 right = camera.angles.right();
    const glm::vec3 up = camera.angles.up();
    for (const Particle& particle : particles) {
        const float shade = signedShade(80, level, particle.centre());
        for (const Cell corner : cornersOf(Face::South)) {
            const glm::vec2 offset = (glm::vec2(corner) * 2.0f - 1.0f) * (0.1f * particle.scale);
            const glm::vec3 place = particle.centre(tickFraction) + right * offset.x + up * offset.y;
            debris.push_back({{place * float{quadUnits}, layerOf(particle.texture)},
                              (particle.patch + glm::vec2(corner.x, 1 - corner.y)) * patchTexels,
                              {0, 0, 0, shade},
                              {particle.tint, 0}});
        }
    }
}

Frame playtestFrame(const Playtest& playtest, const Scene& scene, const Camera& lens, glm::ivec2 pixels,
                    float ratio, TileId held, float tickFraction)
{
    const Player& player = playtest.player();
    Frame frame({player.eye(tickFraction), player.angles, lens.fieldOfView}, pixels, ratio, scene.level);
    addEnvironment(frame, scene.level, scene.state.environment, {.seconds = secondsOf(scene, tickFraction)});
    frame.eyeIsBuried = isBuried(frame.camera, scene.level);
    addZombies(frame, scene, tickFraction);
    frame.addDebris(playtest.particles(), scene.level, tickFraction);
    if (const auto aim = playtest.aim(tickFraction)) {
        const double pulse = (std::sin(secondsOf(scene, tickFraction) * 10) * 0.2 + 0.4) * 0.5;
        frame.overlay.surfaces.add(scene.level.tiles()[scene.level.at(aim->cell)].box.moved(aim->cell),
                                   aim->face, Colour(255, 255, 255, pulse * 255));
    }
    addCrosshair(frame.overlay.screen);
    const int side = pixels.y / 6;
    frame.icons.push_back({meshOfTile(held, scene.level), pixels - side, side});
    return frame;
}

} // namespace loam
