#include "widgets/viewport/tools/toolbox.h"

namespace loam {

QString Drag::hint() const
{
    return Tool::tr("Release: finish · Esc: cancel");
}

std::span<const ToolRow> toolRows()
{
    static constexpr std::array table{
        ToolRow{"paint", QT_TRANSLATE_NOOP("Actions", "Paint"), "B", makePaintTool},
        ToolRow{"zombie", QT_TRANSLATE_NOOP("Actions", "Zombies"), "Z", makeZombieTool},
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
