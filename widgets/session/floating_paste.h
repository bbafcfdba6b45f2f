#pragma once

#include "widgets/session/workbench.h"

namespace loam {

/// Blocks that hover over the level until they are put down.
class FloatingPaste : public Pending {
    Q_DECLARE_TR_FUNCTIONS(FloatingPaste)

public:
    /// They start at the selection, or else on the middle of the level.
    FloatingPaste(Workbench& bench, Clip clip);
    /// Makes them the pending thing. Returns whether it could.
    static bool lift(Workbench& bench, const Clip& clip);

    const Clip& clip() const { return m_clip; }
    CellBox box() const { return m_clip.blocks.grid().cells().moved(m_corner); }
    /// Until it is first put somewhere.
    bool followsPointer() const { return m_followsPointer; }

    /// With the middle of its floor at `cell`.
    void hoverOver(Cell cell) { m_corner = cell - m_clip.size() / 2 * Cell(1, 0, 1); }
    /// Also stops it following the pointer.
    void nudge(Cell offset);
    /// About its middle.
    void turn(const Turn& how);

    bool endsWithTool() const override { return true; }

private:
    Outcome finish(Occasion occasion) override;

    Workbench& m_bench;
    Clip m_clip;
    Cell m_corner{0};
    bool m_followsPointer = true;
};

} // namespace loam
