// What page.js calls.

#include "app/web/game.h"

#include <emscripten/bind.h>
#include <emscripten/html5.h>

namespace loam {
namespace {

using emscripten::val;

/// Valid until the heap grows.
val viewOf(Buffer& buffer)
{
    return val(emscripten::typed_memory_view(buffer.bytes().size(), buffer.bytes().data()));
}

bool startWebGl()
{
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = EM_FALSE;
    attributes.antialias = EM_FALSE;
    attributes.enableExtensionsByDefault = EM_FALSE;
    const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context("#view", &attributes);
    return context > 0 && emscripten_webgl_make_context_current(context) == EMSCRIPTEN_RESULT_SUCCESS;
}

std::unique_ptr<Game> load(const val& bytes)
{
    Buffer data(bytes["length"].as<std::size_t>());
    viewOf(data).call<void>("set", bytes);
    return std::make_unique<Game>(std::move(data));
}

/// An array of Uint8Arrays.
val save(const Game& game)
{
    val pieces = val::array();
    for (const Part& part : game.save()) {
        Buffer piece(part.size);
        part.fill(piece.bytes());
        pieces.call<void>("push", viewOf(piece).call<val>("slice"));
    }
    return pieces;
}

int advance(Game& game, double milliseconds, float strafe, float back, bool jump)
{
    return game.advance(std::chrono::nanoseconds(std::llround(milliseconds * 1e6)), {strafe, back, jump});
}

} // namespace

EMSCRIPTEN_BINDINGS(loam)
{
    emscripten::function("startWebGl", startWebGl);
    emscripten::class_<Game>("Game")
        .constructor(load)
        .function(
            "name", +[](const Game& game) { return game.properties().name; })
        .function(
            "author", +[](const Game& game) { return game.properties().author; })
        .function("changeCount", &Game::changeCount)
        .function(
            "play", +[](Game& game) { game.playtest(); })
        .function("advance", advance)
        .function(
            "look", +[](Game& game, float x,
                        float y) { game.playtest().turn(glm::vec2(x, y) * Angles::degreesPerPixel); })
        .function(
            "use", +[](Game& game, int button) { game.use(static_cast<Playtest::Button>(button)); })
        .function(
            "select", +[](Game& game, int slot) { game.hotbar().select(slot); })
        .function(
            "cycle", +[](Game& game, int steps) { game.hotbar().cycle(steps); })
        .function(
            "respawn", +[](Game& game) { game.playtest().respawn(); })
        .function(
            "spawnZombie", +[](Game& game) { game.playtest().spawnZombie(); })
        .function(
            "draw",
            +[](Game& game, int width, int height, float ratio) { game.draw({width, height}, ratio); })
        .function("dropGraphics", &Game::dropGraphics)
        .function("save", save);
}

} // namespace loam
