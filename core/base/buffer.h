#pragma once

#include <cstdint>
#include <memory>
#include <span>

namespace loam {

using Bytes = std::span<const std::uint8_t>;

/// Large uninitialised storage. A page costs memory only once it is written.
class Buffer {
public:
    explicit Buffer(std::size_t size);
    /// A copy of `bytes`, and so many zeros after it.
    explicit Buffer(Bytes bytes, std::size_t zeros = 0);

    std::span<std::uint8_t> bytes() { return m_view; }
    Bytes bytes() const { return m_view; }

    /// Narrows the buffer to a part of itself without copying, so a level can own the inside of a file.
    void keepOnly(Bytes part) { m_view = m_view.subspan(part.data() - m_view.data(), part.size()); }

private:
    std::unique_ptr<std::uint8_t[]> m_storage; // NOLINT(modernize-avoid-c-arrays): a vector would zero it.
    std::span<std::uint8_t> m_view;
};

} // namespace loam
