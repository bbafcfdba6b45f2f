#pragma once

#include <array>
#include <cstdint>

namespace loam {

/// Any number of steps of the generator, as one multiply and add. Leaps let lanes and threads draw
/// from different places of one sequence, which is how parallel code stays exact.
struct Leap {
    std::uint64_t multiplier = 1;
    std::uint64_t addend = 0;

    static constexpr Leap oneStep() { return {0x5DEECE66D, std::uint64_t{0xB} << 16}; }

    static constexpr Leap over(std::uint64_t steps)
    {
        Leap total;
        for (Leap power = oneStep(); steps != 0; steps >>= 1, power = power.then(power)) {
            if ((steps & 1) != 0) {
                total = total.then(power);
            }
        }
        return total;
    }

    constexpr Leap then(Leap next) const { return {multiplier * next.multiplier, next(addend)}; }
    constexpr std::uint64_t operator()(std::uint64_t state) const { return state * multiplier + addend; }
};

/// The leaps over `first`, `first + stride`, ... steps, as two arrays that vector code can load.
template <int Count>
struct LeapTable {
    std::array<std::uint64_t, Count> multipliers{};
    std::array<std::uint64_t, Count> addends{};

    constexpr LeapTable(int first, int stride)
    {
        Leap leap = Leap::over(first);
        for (int i = 0; i < Count; ++i, leap = leap.then(Leap::over(stride))) {
            multipliers[i] = leap.multiplier;
            addends[i] = leap.addend;
        }
    }

    constexpr Leap operator[](int i) const { return {multipliers[i], addends[i]}; }
};

/// The generator specified for java.util.Random.
class Random {
public:
    constexpr Random() : Random(0) {}
    constexpr explicit Random(std::int64_t seed)
        : m_state((static_cast<std::uint64_t>(seed) ^ Leap::oneStep().multiplier) << 16)
    {
    }

    /// The 48 bits of state are kept in the top of the word, where overflow does the masking.
    constexpr std::uint64_t state() const { return m_state; }

    static constexpr Random fromState(std::uint64_t state)
    {
        Random random;
        random.m_state = state >> 16 << 16;
        return random;
    }

    constexpr Random after(Leap leap) const
    {
        Random later;
        later.m_state = leap(m_state);
        return later;
    }

    /// From 0 up to, but not including, `bound`. It takes one step if `bound` is a power of two;
    /// otherwise a step is, rarely, rejected and another taken.
    constexpr int nextInt(int bound)
    {
        const auto range = static_cast<std::uint32_t>(bound);
        if ((range & (range - 1)) == 0) {
            return static_cast<int>(std::uint64_t{range} * next(31) >> 31);
        }
        while (true) {
            const std::uint32_t bits = next(31);
            const std::uint32_t value = bits % range;
            if (bits - value + range <= 1U << 31) {
                return static_cast<int>(value);
            }
        }
    }

    constexpr std::int64_t nextLong()
    {
        const std::uint64_t high = next(32);
        const std::int64_t low = static_cast<std::int32_t>(next(32));
        return static_cast<std::int64_t>((high << 32) + static_cast<std::uint64_t>(low));
    }

    constexpr double nextDouble()
    {
        const std::int64_t high = next(26);
        return static_cast<double>((high << 27) + next(27)) * 0x1p-53;
    }

    bool operator==(const Random&) const = default;

private:
    constexpr std::uint32_t next(int bits)
    {
        m_state = Leap::oneStep()(m_state);
        return static_cast<std::uint32_t>(m_state >> (64 - bits));
    }

    std::uint64_t m_state;
};

} // namespace loam
