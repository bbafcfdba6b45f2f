#include "widgets/viewport/keys.h"

#include <QGuiApplication>

#include <xkbcommon/xkbcommon-x11.h>

#include <algorithm>
#include <map>
#include <memory>

namespace loam {
namespace {

/// By XKB's key codes, which X11 and Wayland share.
const std::map<quint32, int> letters{{25, Qt::Key_W}, {38, Qt::Key_A}, {39, Qt::Key_S}, {40, Qt::Key_D}};
constexpr quint32 digitOne = 10;

using Labels = std::map<quint32, int>;

/// Keyboards for other scripts carry the US letters too.
void setLabel(Labels& labels, quint32 code, char32_t character)
{
    if (character > ' ' && character < 0x180) {
        labels[code] = static_cast<int>(QChar::toUpper(character));
    }
}

Labels labelsOfLayout()
{
    Labels labels = letters;
    const auto* const x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    const int device = x11 != nullptr ? xkb_x11_get_core_keyboard_device_id(x11->connection()) : -1;
    if (device < 0) {
        return labels;
    }
    const std::shared_ptr<xkb_context> context(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES),
                                               xkb_context_unref);
    const std::shared_ptr<xkb_keymap> keymap(
        xkb_x11_keymap_new_from_device(context.get(), x11->connection(), device, XKB_KEYMAP_COMPILE_NO_FLAGS),
        xkb_keymap_unref);
    for (const auto& [code, key] : letters) {
        if (const xkb_keysym_t* symbols = nullptr;
            keymap && xkb_keymap_key_get_syms_by_level(keymap.get(), code, 0, 0, &symbols) > 0) {
            setLabel(labels, code, xkb_keysym_to_utf32(*symbols));
        }
    }
    return labels;
}

/// Only X11 can be asked, and layouts get switched, so keys that are pressed correct these.
Labels& knownLabels()
{
    static Labels labels = labelsOfLayout();
    return labels;
}

} // namespace

QString walkingKeys()
{
    QStringList labels;
    for (const auto& [code, label] : knownLabels()) {
        labels << QChar(label);
    }
    return labels.join(' ');
}

int physicalKey(const QKeyEvent& event)
{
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
    const bool isShortcut = event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    return !isShortcut && key >= Qt::Key_1 && key <= Qt::Key_9 ? std::optional(key - Qt::Key_1)
                                                               : std::nullopt;
}

void HeldKeys::update(const QKeyEvent& event)
{
    if (event.isAutoRepeat()) {
        return;
    }
    if (letters.contains(event.nativeScanCode()) && event.modifiers() == Qt::NoModifier) {
        setLabel(knownLabels(), event.nativeScanCode(), event.key());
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
