#pragma once

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <span>
#include <string_view>

namespace loam {

using Bytes = std::span<const std::uint8_t>;

inline Bytes bytesOf(std::string_view text)
{
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

inline std::string_view textOf(Bytes bytes)
{
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// Large storage. A page costs memory only once it is written.
class Buffer {
public:
    /// Uninitialised.
    explicit Buffer(std::size_t size);
    /// A copy of `bytes`, and so many zeros after it.
    explicit Buffer(Bytes bytes, std::size_t zeros = 0);
    /// For content that will stay mostly zero.
    static Buffer zeros(std::size_t size);

    std::span<std::uint8_t> bytes() { return m_view; }
    Bytes bytes() const { return m_view; }

    /// Narrows the buffer to a part of itself without copying, so a level can own the inside of a file.
    void keepOnly(Bytes part) { m_view = m_view.subspan(part.data() - m_view.data(), part.size()); }

private:
    struct Freer {
        void operator()(void* memory) const { std::free(memory); }
    };

    Buffer(void* memory, std::size_t size);

    std::unique_ptr<void, Freer> m_storage;
    std::span<std::uint8_t> m_view;
};

/// Gives back the memory of a part of a Buffer that is all zeros, or will not be read again.
void release(Bytes part);

} // namespace loam
