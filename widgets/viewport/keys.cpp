#include "widgets/viewport/keys.h"

#include <algorithm>
#include <map>

namespace loam {

int physicalKey(const QKeyEvent& event)
{
    // XKB's key codes, which X11 and Wayland share.
    constexpr quint32 digitOne = 10;
    static const std::map<quint32, int> letters{
        {25, Qt::Key_W}, {38, Qt::Key_A}, {39, Qt::Key_S}, {40, Qt::Key_D}};
    const quint32 code = event.nativeScanCode();
    if (code >= digitOne && code < digitOne + 9) {
        return Qt::Key_1 + static_cast<int>(code - digitOne);
    }
    if (const auto letter = letters.find(code); letter != letters.end()) {
        return letter->second;
    }
    const bool elsewhere =
        code != 0 && std::ranges::any_of(letters, [&](auto row) { return row.second == event.key(); });
    return elsewhere ? Qt::Key_unknown : event.key();
}

std::optional<int> slotOf(const QKeyEvent& event)
{
    const int key = physicalKey(event);
    return key >= Qt::Key_1 && key <= Qt::Key_9 ? std::optional(key - Qt::Key_1) : std::nullopt;
}

void HeldKeys::update(const QKeyEvent& event)
{
    if (event.isAutoRepeat()) {
        return;
    }
    if (event.type() == QEvent::KeyPress) {
        m_held.insert(physicalKey(event));
        m_tapped.insert(physicalKey(event));
    } else {
        m_held.erase(physicalKey(event));
    }
}

void HeldKeys::clear()
{
    m_held.clear();
    m_tapped.clear();
}

float HeldKeys::axis(int negativeKey, int positiveKey) const
{
    return (has(positiveKey) ? 1.0f : 0.0f) - (has(negativeKey) ? 1.0f : 0.0f);
}

Stride HeldKeys::stride() const
{
    return {glm::sign(axis(Qt::Key_A, Qt::Key_D) + axis(Qt::Key_Left, Qt::Key_Right)),
            glm::sign(axis(Qt::Key_W, Qt::Key_S) + axis(Qt::Key_Up, Qt::Key_Down)), has(Qt::Key_Space)};
}

} // namespace loam
