#pragma once

#include "core/world/ray_cast.h"
#include "widgets/render/overlay.h"
#include "widgets/session/workbench.h"

class QWidget;

namespace loam {

struct Pointer {
    Ray ray;
    std::optional<Hit> hit; ///< A block, or the floor of the level.
    bool inverse = false;   ///< Shift is held.
};

/// A use of a tool, from the press of the button to its release. Destroying it unfinished cancels it.
class Drag {
public:
    virtual ~Drag() = default;

    virtual void move(const Pointer& pointer) = 0;
    virtual void finish() = 0;
    virtual void draw(Overlay& overlay) = 0;
    virtual QString hint() const;
};

/// What the left button does. A tool only translates the pointer: the geometry of an edit is in core/edit.
class Tool : public QObject {
    Q_OBJECT

public:
    explicit Tool(Workbench& bench) : m_bench(bench) {}

    /// For the bar above the viewport. Called once, and the caller owns the widget.
    virtual QWidget* makeOptions() = 0;
    virtual QString hint() const = 0;
    /// Shows what a press would do.
    virtual void draw(const std::optional<Pointer>& pointer, Overlay& overlay) = 0;
    /// Null if the press was all there is to it.
    virtual std::unique_ptr<Drag> press(const Pointer& pointer) = 0;
    /// Ctrl and the wheel.
    virtual void resize(int /*steps*/) {}

signals:
    /// What it would draw or hint.
    void changed();

protected:
    Workbench& bench() const { return m_bench; }
    Session& session() const { return m_bench.session; }
    const Level& level() const { return m_bench.session.level(); }

private:
    Workbench& m_bench;
};

} // namespace loam
