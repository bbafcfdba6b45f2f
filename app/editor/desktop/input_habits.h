#pragma once

#include <functional>

class QEvent;
class QWidget;

namespace loam {

/// If a field of the editor's window has the keyboard, its text is taken, and keys go to the viewport again.
void finishTyping();
/// The same, but what was being typed is dropped, as it must be before moving through the history.
void abandonTyping();

/// Where the editor wants keys and focus to go other than where Qt would send them. Dialogs are left alone.
class InputHabits {
public:
    /// Stands around the delivery of every event for a widget.
    bool notify(QWidget& receiver, QEvent& event, const std::function<bool()>& deliver);

private:
    bool m_focusCameByMouse = false;
    bool m_hasTyped = false; ///< Since the focus came.
};

} // namespace loam
