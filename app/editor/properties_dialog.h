#pragma once

namespace loam {

class MainWindow;

/// The level's name, author, spawn and colours, which change as one undo step; and its size, format and
/// tiles.
void showProperties(MainWindow& window);

} // namespace loam
