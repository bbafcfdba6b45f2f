#pragma once

namespace loam {

class MainWindow;

/// The window's actions must exist.
void addToolBars(MainWindow& window);
void addDocks(MainWindow& window);

} // namespace loam
