#include "core/mesh/zombie_model.h"

#include <cmath>

namespace loam {

ZombiePose zombiePose(double seconds, float phase)
{
    // In double: phases pass a million, where a float moves in steps of an eighth.
    const double time = seconds * 10 + phase;
    const auto wave = [time](double rate) { return static_cast<float>(std::sin(rate * time)); };
    const float swing = wave(0.6662);
    return {
        {0.8f * wave(1), wave(0.83)}, {wave(0.2312) + 1, wave(0.2812) - 1}, swing, 23 + 5 * std::abs(swing)};
}

} // namespace loam
