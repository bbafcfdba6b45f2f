#pragma once

#include "widgets/session/workbench.h"

class QWidget;

namespace loam {

/// A terrain.png, or a zip archive that holds one; empty for Loam's own. It is remembered. An error is
/// reported, and changes nothing.
void useTextures(Workbench& bench, const QString& path);
/// Asks for one, starting in `folder`.
void chooseTextures(QWidget& parent, Workbench& bench, const QString& folder);

} // namespace loam
