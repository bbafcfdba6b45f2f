#pragma once

class QWidget;

namespace loam {

/// Gives the combo boxes, number fields and check boxes in `page` the values that they last had, as if the
/// user had set them, and keeps them from now on. They go by the names of the page and of the widgets down to
/// them.
void rememberControls(QWidget& page);

} // namespace loam
