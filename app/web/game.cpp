#include "app/web/game.h"

#include "core/formats/classic_world_tree.h"
#include "widgets/render/crowd.h"
#include "widgets/render/lighting.h"

#include <cstring>

namespace loam {
namespace {

using namespace std::chrono_literals;

Image imageIn(const nbt::Tag& page, std::string_view name)
{
    const nbt::Tag& tag = page.get(name, nbt::Type::Compound);
    const Bytes bytes = tag.get("Pixels", nbt::Type::ByteArray).bytes();
    const auto width = tag.get<std::int32_t>("Width");
    Image image(width, static_cast<int>(bytes.size() / sizeof(Colour)) / width);
    std::memcpy(image.pixels.data(), bytes.data(), std::span(image.pixels).size_bytes());
    return image;
}

} // namespace

struct Game::Page {
    static Page from(Buffer data)
    {
        Content content{std::move(data)};
        nbt::Tag& root = content.tree.emplace(nbt::parse(content.bytes()));
        Image atlas = imageIn(root.compound("Page"), "Atlas");
        Image skin = imageIn(root.compound("Page"), "Skin");
        root.remove("Page");
        return {std::move(atlas), std::move(skin), readClassicWorld(content)};
    }

    Image atlas;
    Image skin;
    LevelFile file;
};

Game::Game(Buffer data) : Game(Page::from(std::move(data))) {}

Game::Game(Page page)
    : m_atlas(std::move(page.atlas)),
      m_skin(std::move(page.skin)),
      m_origin(page.file.origin),
      m_document(std::move(page.file.scene))
{
}

Playtest& Game::playtest()
{
    return m_playtest ? *m_playtest : m_playtest.emplace(m_document, m_document.scene().spawn());
}

int Game::advance(std::chrono::nanoseconds elapsed, Stride stride)
{
    if (!m_playtest) {
        constexpr float degreesPerSecond = 4;
        m_orbit.turn({degreesPerSecond * std::chrono::duration<float>(elapsed).count(), 0});
        return 0;
    }
    return m_timer.runForAWhile(m_timer.advance(elapsed, gameTicksPerSecond),
                                [&, &playing = *m_playtest] { return playing.tickPart(stride); });
}

void Game::draw(glm::ivec2 pixels, float ratio)
{
    // There are no workers, so a large level fills in over several frames. The first may take longer.
    constexpr std::size_t chunksPerJob = 32;
    const auto deadline = std::chrono::steady_clock::now() + (m_renderer ? 6ms : 400ms);
    if (!m_renderer) {
        m_renderer = std::make_unique<Renderer>(std::make_shared<const Image>(m_atlas), m_skin);
        m_queue = {};
    }
    Frame frame = m_playtest ? playFrame(*m_playtest, pixels, ratio) : orbitFrame(pixels, ratio);
    const MeshView view{.camera = frame.camera,
                        .pixels = static_cast<float>(pixels.y),
                        .waterLevel = drawnWaterLevel(m_document.state().environment, frame.camera)};
    while (const auto job = m_queue.next(m_document.level(), view, chunksPerJob)) {
        MeshBatch batch = job->run();
        m_queue.account(batch);
        m_renderer->apply(std::move(batch));
        if (std::chrono::steady_clock::now() > deadline) {
            break;
        }
    }
    m_renderer->draw(std::move(frame));
}

Parts Game::save() const
{
    return nbt::serialise(classicWorldTree({m_document.scene(), m_origin}, m_origin->tree));
}

Frame Game::orbitFrame(glm::ivec2 pixels, float ratio) const
{
    // Framed as for its diagonal, so that the camera keeps its distance all the way round.
    const Scene& scene = m_document.scene();
    const Box level = scene.level.bounds().box();
    Camera camera{.angles = {45, m_orbit.pitch},
                  .fieldOfView = 50,
                  .aspect = static_cast<float>(pixels.x) / static_cast<float>(pixels.y)};
    camera.frame(level);
    camera.orbit(level.centre(), {m_orbit.yaw - 45, 0});
    Frame frame(camera, pixels, ratio, scene.level);
    addEnvironment(frame, scene.level, scene.state.environment, {.isEditing = true, .hasPlayersFog = false});
    addZombies(frame, scene, 1);
    return frame;
}

Frame Game::playFrame(const Playtest& playtest, glm::ivec2 pixels, float ratio) const
{
    Frame frame =
        playtestFrame(playtest, m_document.scene(), {}, pixels, ratio, m_hotbar.tile(), m_timer.fraction());
    frame.addHotbar(m_hotbar, m_document.level());
    return frame;
}

} // namespace loam
