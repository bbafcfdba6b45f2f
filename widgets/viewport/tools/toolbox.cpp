#include "widgets/viewport/tools/toolbox.h"

#include "widgets/session/floating_paste.h"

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
        ToolRow{"pick", QT_TRANSLATE_NOOP("Actions", "Eyedropper"), "I", makePickTool},
        ToolRow{"zombie", QT_TRANSLATE_NOOP("Actions", "Zombies"), "Z", makeZombieTool},
        ToolRow{"spawn", QT_TRANSLATE_NOOP("Actions", "Spawn"), "P", makeSpawnTool},
        ToolRow{"portal", QT_TRANSLATE_NOOP("Actions", "Portals, Messages and Zones"), "K", makePortalTool},
        ToolRow{"restore", QT_TRANSLATE_NOOP("Actions", "Restore Brush"), "H", makeRestoreTool, true},
        ToolRow{"paste", nullptr, nullptr, makePasteTool},
    };
    return table;
}

Toolbox::Toolbox(Workbench& bench) : m_bench(bench)
{
    for (const ToolRow& row : toolRows()) {
        connect(m_tools.emplace_back(row.make(bench)).get(), &Tool::changed, this, &Toolbox::changed);
    }
    bench.view.tool.set(toolRows().front().key);
    connect(&bench.view.tool, &Notifier::changed, this, &Toolbox::followChoice);
    bench.session.watch(Change::Pending, this, [this] { followChoice(); });
}

void Toolbox::followChoice()
{
    const std::string_view key =
        m_bench.session.pending<FloatingPaste>() != nullptr ? "paste" : *m_bench.view.tool;
    const auto index =
        static_cast<int>(std::ranges::find(toolRows(), key, &ToolRow::key) - toolRows().begin());
    if (index != m_current) {
        current().dropGhost();
        m_current = index;
        emit switched();
        emit changed();
    }
}

} // namespace loam
