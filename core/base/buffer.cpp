#include "core/base/buffer.h"

#include <algorithm>

#ifdef __linux__
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace loam {
namespace {

#ifdef __linux__
/// About the whole pages of `part`. It is only a hint.
void advise(Bytes part, std::size_t pageSize, int advice)
{
    void* start = const_cast<std::uint8_t*>(part.data());
    std::size_t space = part.size();
    if (std::align(pageSize, pageSize, start, space) != nullptr) {
        madvise(start, space - space % pageSize, advice);
    }
}
#endif

} // namespace

Buffer::Buffer(void* memory, std::size_t size)
    : m_storage(memory), m_view(static_cast<std::uint8_t*>(memory), size)
{
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
}

Buffer::Buffer(std::size_t size) : Buffer(std::malloc(std::max<std::size_t>(size, 1)), size)
{
#ifdef __linux__
    // Huge pages spare most page faults, and the address lookups of walking a column.
    advise(m_view, 2 << 20, MADV_HUGEPAGE);
#endif
}

Buffer::Buffer(Bytes bytes, std::size_t zeros) : Buffer(bytes.size() + zeros)
{
    std::fill(std::ranges::copy(bytes, m_view.begin()).out, m_view.end(), 0);
}

Buffer Buffer::zeros(std::size_t size)
{
    return {std::calloc(std::max<std::size_t>(size, 1), 1), size};
}

void release([[maybe_unused]] Bytes part)
{
#ifdef __linux__
    advise(part, sysconf(_SC_PAGESIZE), MADV_DONTNEED);
#endif
}

} // namespace loam
