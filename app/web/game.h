#pragma once

#include "core/edit/playtest.h"
#include "core/formats/origin.h"
#include "core/mesh/rebuild.h"
#include "core/sim/timer.h"
#include "widgets/render/renderer.h"

namespace loam {

/// A level as a web page plays it: first a slow orbit, then a playtest that is never rolled back.
class Game {
public:
    /// From the inflated data that writeWebPage wrote.
    explicit Game(Buffer data);

    const Properties& properties() const { return m_document.state().properties; }
    Hotbar& hotbar() { return m_hotbar; }
    /// Begins it at the spawn, if it has not begun.
    Playtest& playtest();
    /// How many blocks the player has placed or broken.
    std::size_t changeCount() const { return m_playtest ? m_playtest->changes().size() : 0; }

    /// Returns the number of ticks that it made.
    int advance(std::chrono::nanoseconds elapsed, Stride stride);
    void use(Playtest::Button button) { playtest().use(button, m_hotbar, m_timer.fraction()); }

    void draw(glm::ivec2 pixels, float ratio);
    /// For a lost context. The next frame makes everything again.
    void dropGraphics() { m_renderer.reset(); }

    /// The level as it is now, as a .cw file before compression.
    Parts save() const;

private:
    struct Page;
    explicit Game(Page page);

    Frame orbitFrame(glm::ivec2 pixels, float ratio) const;
    Frame playFrame(const Playtest& playtest, glm::ivec2 pixels, float ratio) const;

    Image m_atlas;
    Image m_skin;
    std::shared_ptr<const Origin> m_origin;
    Document m_document;
    std::optional<Playtest> m_playtest;
    Hotbar m_hotbar;
    TickTimer m_timer;
    Angles m_orbit{-32, 30};
    RebuildQueue m_queue;
    std::unique_ptr<Renderer> m_renderer;
};

} // namespace loam
