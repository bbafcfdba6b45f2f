#pragma once

class QWidget;

namespace loam {

void showControls(QWidget& parent);
void showAbout(QWidget& parent);

} // namespace loam
