#pragma once

#include <array>
#include <csignal>

namespace loam::cli {

/// While one lives, Ctrl+C and its kin only ask work to stop, so that a half-written file is removed. The
/// signal then takes its effect.
class HeldInterrupts {
public:
    HeldInterrupts();
    ~HeldInterrupts();
    HeldInterrupts(const HeldInterrupts&) = delete;
    HeldInterrupts& operator=(const HeldInterrupts&) = delete;

    /// Throws Cancelled if one is being held.
    static void check();

private:
    static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP};

    std::array<void (*)(int), signals.size()> m_handlers{};
};

} // namespace loam::cli
