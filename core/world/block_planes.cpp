#include "core/world/block_planes.h"

#include <cstring>

namespace loam {

void BlockPlanes::setHigh(int first, int count, const std::uint8_t* bytes)
{
    // Writing zeros over zeros would cost their page.
    constexpr int piece = 1024;
    static constexpr std::array<std::uint8_t, piece> zeros{};
    for (int done = 0; done < count; done += piece) {
        const std::uint8_t* const high = span().high;
        const std::uint8_t* const wanted = bytes != nullptr ? bytes + done : zeros.data();
        const int length = std::min(piece, count - done);
        if (std::memcmp(wanted, high != nullptr ? high + first + done : zeros.data(), length) != 0) {
            std::memcpy(makeHigh() + first + done, wanted, length);
        }
    }
}

std::uint8_t* BlockPlanes::makeHigh()
{
    if (std::uint8_t* const start = m_high->start) {
        return start;
    }
    std::call_once(m_high->made, [this] {
        m_high->start = m_high->bytes.emplace(Buffer::zeros(low().size())).bytes().data();
    });
    return m_high->start;
}

} // namespace loam
