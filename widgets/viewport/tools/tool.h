#pragma once

#include "widgets/viewport/tools/drag.h"

class QKeyEvent;
class QWidget;

namespace loam {

/// What the left button does. A tool only translates the pointer: the geometry of an edit is in core/edit.
class Tool : public QObject {
    Q_OBJECT

public:
    /// Works out an edit. It owns what it reads, so it can run on any thread.
    using Plan = std::function<Rewrite(const Site&, const Progress&)>;

    explicit Tool(Workbench& bench);

    /// For the bar above the viewport. Called once, and the caller owns the widget.
    virtual QWidget* makeOptions() = 0;
    virtual QString hint() const = 0;
    /// Shows what a press would do.
    virtual void draw(const std::optional<Pointer>& pointer, Frame& frame) = 0;
    /// If so, whatever is pending is finished before a press.
    virtual bool edits() const { return true; }
    /// Null if the press was all there is to it.
    virtual std::unique_ptr<Drag> press(const Pointer& pointer) = 0;
    /// For a tool that does not edit: the pointer has moved with the button held.
    virtual void slide(const Pointer& /*pointer*/) {}
    virtual void release() {}
    /// Ctrl and the wheel, or the brackets.
    virtual void resize(int /*steps*/) {}

    /// What a key does in this tool, ahead of the window's shortcuts. Null if nothing.
    virtual std::function<void()> handlerOf(const QKeyEvent& /*key*/) { return {}; }

    Workbench& bench() const { return m_bench; }
    Session& session() const { return m_bench.session; }
    const Level& level() const { return m_bench.session.level(); }

    /// Draws the cells that a plan would change. They are found on a worker, and
    /// `makePlan` is called only when `where`, the level or an option has changed.
    void drawGhost(Overlay& overlay, const CellBox& where, Colour colour,
                   const std::function<Plan()>& makePlan);
    void dropGhost();

    /// For drawGhost, from an operation that can plan its change.
    template <typename Parameters>
    static Plan planOf(Parameters parameters)
    {
        return std::bind_front(&Parameters::plan, std::move(parameters));
    }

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
