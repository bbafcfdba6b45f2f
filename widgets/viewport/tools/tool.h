#pragma once

#include "widgets/render/frame.h"
#include "widgets/session/workbench.h"

class QKeyEvent;
class QWidget;

namespace loam {

struct Pointer {
    static constexpr float gripPixels = 11;

    Ray ray;
    std::optional<Hit> hit; ///< A block, or the floor of the level.
    bool inverse = false;   ///< Shift is held.
    Overlay lens;           ///< Empty, but it knows the camera and the size of a pixel.

    /// Whether `point` is within a handle's reach of the pointer, on the screen.
    bool isOver(glm::vec3 point) const { return pixelsFrom(point) < gripPixels; }
    float pixelsFrom(glm::vec3 point) const;
    /// Where the ray meets the plane across `axis` through `point`.
    std::optional<glm::vec3> onPlane(glm::vec3 point, int axis) const;
    /// How far along `axis` from `point` the ray passes closest.
    float along(glm::vec3 point, int axis) const;
};

/// A use of a tool, from the press of the button to its release. Destroying it unfinished cancels it.
class Drag {
public:
    virtual ~Drag() = default;

    virtual void move(const Pointer& pointer) = 0;
    virtual void finish() = 0;
    virtual void draw(Overlay& overlay) = 0;
    /// Whether the tool's own drawing goes on meanwhile.
    virtual bool keepsToolDrawing() const { return false; }
    virtual void wheel(int /*steps*/) {}
    virtual QString hint() const;
    /// Shown beside the pointer.
    virtual QString label() const { return {}; }
};

/// What the left button does. A tool only translates the pointer: the geometry of an edit is in core/edit.
class Tool : public QObject {
    Q_OBJECT

public:
    /// Works out an edit. It owns what it reads, so it can run on any thread.
    using Plan = std::function<Rewrite(const Snapshot&, const Progress&)>;

    explicit Tool(Workbench& bench);

    /// For the bar above the viewport. Called once, and the caller owns the widget.
    virtual QWidget* makeOptions() = 0;
    virtual QString hint() const = 0;
    /// Shows what a press would do.
    virtual void draw(const std::optional<Pointer>& pointer, Frame& frame) = 0;
    /// Null if the press was all there is to it.
    virtual std::unique_ptr<Drag> press(const Pointer& pointer) = 0;
    /// Ctrl and the wheel.
    virtual void resize(int /*steps*/) {}

    /// What a key does in this tool, ahead of the window's shortcuts. Null if nothing.
    virtual std::function<void()> handlerOf(const QKeyEvent& /*key*/) { return {}; }
    /// Whether it holds something that Enter would put down and Esc drop.
    virtual bool isHolding() const { return false; }
    virtual void commit() {}
    virtual void cancel() {}

    Workbench& bench() const { return m_bench; }
    Session& session() const { return m_bench.session; }
    const Level& level() const { return m_bench.session.level(); }

    /// Draws the cells that a plan would change, through the mask. They are found on a worker, and
    /// `makePlan` is called only when `where`, the level or an option has changed.
    void drawGhost(Overlay& overlay, const CellBox& where, Colour colour,
                   const std::function<Plan()>& makePlan);
    void dropGhost();
    /// Makes a plan one undo step, through the mask.
    void apply(const Message& name, const Plan& plan) const;
    /// Within a drag's edit.
    void apply(Edit& edit, Rewrite change) const;

signals:
    /// What it would draw or hint.
    void changed();

protected:
    /// A handler for an option's control, which stores the value.
    template <typename Value>
    auto setter(Value& option)
    {
        return [this, &option](auto value) {
            option = static_cast<Value>(value);
            optionChanged();
        };
    }

    void optionChanged();

private:
    Workbench& m_bench;
    std::optional<std::tuple<CellBox, Colour, Revision>> m_ghostSubject;
    std::shared_ptr<const FlatQuads> m_ghost;
    Worker m_worker;
};

QString sizeLabel(Size size);

} // namespace loam
