#pragma once

#include "core/formats/png.h"

/// Importing into the open level, and exporting from it.
namespace loam {

class MainWindow;

/// Any level that Loam reads, as a floating paste.
void importAsPaste(MainWindow& window);
void importHeightMap(MainWindow& window);
void exportSelection(MainWindow& window);
void exportPicture(MainWindow& window, Picture view);
void exportScreenshot(MainWindow& window);
void exportWebPage(MainWindow& window);

void pasteClipboard(MainWindow& window);
void copyRecipe(MainWindow& window);
void pasteRecipe(MainWindow& window);

} // namespace loam
