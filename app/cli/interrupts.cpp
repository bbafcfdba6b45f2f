#include "app/cli/interrupts.h"

#include "core/base/progress.h"

#include <atomic>

namespace loam::cli {
namespace {

std::atomic<int> held = 0;

} // namespace

HeldInterrupts::HeldInterrupts()
{
    for (std::size_t index = 0; index < signals.size(); ++index) {
        m_handlers[index] = std::signal(signals[index], [](int signal) { held = signal; });
        if (m_handlers[index] == SIG_IGN) {
            std::signal(signals[index], SIG_IGN); // As under nohup.
        }
    }
}

HeldInterrupts::~HeldInterrupts()
{
    for (std::size_t index = 0; index < signals.size(); ++index) {
        std::signal(signals[index], m_handlers[index]);
    }
    if (const int signal = held.exchange(0); signal != 0) {
        std::raise(signal);
    }
}

void HeldInterrupts::check()
{
    if (held != 0) {
        throw Cancelled();
    }
}

} // namespace loam::cli
