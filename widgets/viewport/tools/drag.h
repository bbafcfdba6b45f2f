#pragma once

#include "widgets/render/frame.h"
#include "widgets/session/workbench.h"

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
    /// How far along `axis` from `point` the ray passes closest.
    float along(glm::vec3 point, int axis) const;
};

/// A use of a tool, from the press of the button to its release.
class Drag : public Pending {
    Q_DECLARE_TR_FUNCTIONS(Drag)

public:
    explicit Drag(Workbench& bench) : Pending(bench.session), m_scope(bench.scope()) {}

    virtual void move(const Pointer& pointer) = 0;
    virtual void draw(Overlay& /*overlay*/) {}
    virtual void wheel(int /*steps*/) {}
    virtual QString hint() const { return tr("Release: finish · Esc: cancel"); }
    /// Shown beside the pointer.
    virtual QString label() const { return {}; }

    bool endsWithTool() const override { return true; }

protected:
    /// As it was at the press.
    const Scope& scope() const { return m_scope; }
    /// For a drag that changes nothing until its release.
    Outcome finishWith(const Operation& operation) const
    {
        return perform(operation, m_scope) ? Outcome::Finished : Outcome::Failed;
    }

private:
    Scope m_scope;
};

/// One that changes the document as it goes, as one undo step.
class EditingDrag : public Drag {
public:
    explicit EditingDrag(Workbench& bench) : Drag(bench), m_edit(document(), Message("")) {}

    bool isRecoverable() const override { return true; }

protected:
    const Snapshot& before() const { return m_edit.before(); }
    /// Names the step too. An error is only remarked on, since the button is still held.
    void apply(const Operation& operation);
    /// The user may yet refuse it, if it is too large to be undone.
    Outcome finish(Occasion occasion) override;

private:
    Edit m_edit;
};

} // namespace loam
