#pragma once

#include "core/sim/body.h"

#include <QKeyEvent>

#include <optional>
#include <set>

namespace loam {

/// The key as it would be labelled on a US keyboard, for W, A, S, D and the digits, so that they sit under
/// the same fingers on any layout. Other keys go by their label.
int physicalKey(const QKeyEvent& event);
/// What is printed on the keys that lie where W, A, S and D do: "Z Q S D" in France.
QString walkingKeys();
/// The hotbar's slot for a digit key. With Ctrl or Alt it is a shortcut instead.
std::optional<int> slotOf(const QKeyEvent& event);

class HeldKeys {
public:
    void update(const QKeyEvent& event);
    /// Releases are lost when the focus goes.
    void clear();

    bool has(int key) const { return m_held.contains(key) || m_tapped.contains(key); }
    /// 1, -1 or 0.
    float axis(int negativeKey, int positiveKey) const;
    /// From W, A, S, D or the arrows, and Space.
    Stride stride() const;
    /// A key that was pressed and released counts as held until this, so no tap falls between two ticks.
    void consumeTaps() { m_tapped.clear(); }

private:
    std::set<int> m_held;
    std::set<int> m_tapped;
};

} // namespace loam
