#pragma once

class QWidget;

namespace loam {

/// The pages of docs/, which are built into the program.
void showManual(QWidget& parent);

} // namespace loam
