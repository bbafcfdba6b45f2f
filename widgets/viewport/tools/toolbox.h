#pragma once

#include "widgets/viewport/tools/tool.h"

namespace loam {

/// One row for each tool. The rail, the menu and the keys all come from these.
struct ToolRow {
    std::string_view key; ///< Permanent, and the name of its icon.
    const char* name; ///< Translated in the context "Actions". Null for a tool that is not chosen by hand.
    const char* shortcut;
    std::unique_ptr<Tool> (*make)(Workbench&);
    bool needsComparison = false; ///< Such a tool is offered by the Compare dock, and not on the rail.
};

std::span<const ToolRow> toolRows();

std::unique_ptr<Tool> makePaintTool(Workbench& bench);
std::unique_ptr<Tool> makeFillTool(Workbench& bench);
std::unique_ptr<Tool> makeScatterTool(Workbench& bench);
std::unique_ptr<Tool> makeSculptTool(Workbench& bench);
std::unique_ptr<Tool> makeShapeTool(Workbench& bench);
std::unique_ptr<Tool> makeSelectTool(Workbench& bench);
std::unique_ptr<Tool> makeZombieTool(Workbench& bench);
std::unique_ptr<Tool> makeSpawnTool(Workbench& bench);
std::unique_ptr<Tool> makePortalTool(Workbench& bench);
std::unique_ptr<Tool> makePasteTool(Workbench& bench);
std::unique_ptr<Tool> makePickTool(Workbench& bench);
std::unique_ptr<Tool> makeRestoreTool(Workbench& bench);

/// One of each tool.
class Toolbox : public QObject {
    Q_OBJECT

public:
    explicit Toolbox(Workbench& bench);

    /// The one that was chosen, unless a paste is floating.
    int currentIndex() const { return m_current; }
    Tool& at(int index) const { return *m_tools.at(index); }
    Tool& current() const { return at(currentIndex()); }

signals:
    /// The tool in hand, or what it would draw or hint.
    void changed();
    /// Another is in hand.
    void switched();

private:
    void followChoice();

    Workbench& m_bench;
    int m_current = 0;
    std::vector<std::unique_ptr<Tool>> m_tools;
};

} // namespace loam
