#include "widgets/viewport/tools/toolbox.h"

namespace loam {

std::span<const ToolRow> toolRows()
{
    static constexpr std::array table{
        ToolRow{"paint", QT_TRANSLATE_NOOP("Actions", "Paint"), "B", makePaintTool},
        ToolRow{"fill", QT_TRANSLATE_NOOP("Actions", "Flood Fill"), "G", makeFillTool},
        ToolRow{"scatter", QT_TRANSLATE_NOOP("Actions", "Scatter"), "C", makeScatterTool},
        ToolRow{"sculpt", QT_TRANSLATE_NOOP("Actions", "Sculpt"), "T", makeSculptTool},
        ToolRow{"shape", QT_TRANSLATE_NOOP("Actions", "Shapes"), "U", makeShapeTool},
        ToolRow{"select", QT_TRANSLATE_NOOP("Actions", "Select"), "M", makeSelectTool},
        ToolRow{"zombie", QT_TRANSLATE_NOOP("Actions", "Zombies"), "Z", makeZombieTool},
        ToolRow{"spawn", QT_TRANSLATE_NOOP("Actions", "Spawn"), "P", makeSpawnTool},
        ToolRow{"paste", nullptr, nullptr, makePasteTool},
    };
    return table;
}

Toolbox::Toolbox(Workbench& bench) : m_bench(bench)
{
    for (const ToolRow& row : toolRows()) {
        connect(m_tools.emplace_back(row.make(bench)).get(), &Tool::changed, this, &Toolbox::changed);
    }
    bench.tool.set(toolRows().front().key);
    connect(&bench.tool, &Notifier::changed, this, &Toolbox::changed);
}

int Toolbox::currentIndex() const
{
    return static_cast<int>(std::ranges::find(toolRows(), *m_bench.tool, &ToolRow::key) - toolRows().begin());
}

} // namespace loam
