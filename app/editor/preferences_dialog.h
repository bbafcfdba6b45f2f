#pragma once

namespace loam {

class MainWindow;

void showPreferences(MainWindow& window);
/// Asks for a terrain.png or a pack, and remembers it.
void chooseTextures(MainWindow& window);

} // namespace loam
