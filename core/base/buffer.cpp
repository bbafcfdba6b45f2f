#include "core/base/buffer.h"

#include <algorithm>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace loam {

Buffer::Buffer(std::size_t size) : m_storage(new std::uint8_t[size]), m_view(m_storage.get(), size)
{
#ifdef __linux__
    // Huge pages spare most page faults, and the address lookups of walking a column. It is only a hint.
    constexpr std::size_t hugePage = 2 << 20;
    void* start = m_storage.get();
    if (std::align(hugePage, hugePage, start, size) != nullptr) {
        madvise(start, size - size % hugePage, MADV_HUGEPAGE);
    }
#endif
}

Buffer::Buffer(Bytes bytes, std::size_t zeros) : Buffer(bytes.size() + zeros)
{
    std::fill(std::ranges::copy(bytes, m_view.begin()).out, m_view.end(), 0);
}

} // namespace loam
