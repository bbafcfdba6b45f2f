#pragma once

#include "app/editor/actions/action_set.h"
#include "widgets/viewport/tools/toolbox.h"

namespace loam {

void addToolBars(QMainWindow& window, Workbench& bench, Toolbox& tools, const ActionSet& actions);

} // namespace loam
