#pragma once

#include "core/base/buffer.h"
#include "core/base/error.h"

#include <algorithm>
#include <array>
#include <bit>
#include <string>
#include <utility>

namespace loam {

static_assert(std::endian::native == std::endian::little);

template <typename Number>
void append(std::string& out, Number value, std::endian order = std::endian::big)
{
    auto bytes = std::bit_cast<std::array<char, sizeof(Number)>>(value);
    if (order == std::endian::big) {
        std::ranges::reverse(bytes);
    }
    out.append(bytes.data(), bytes.size());
}

/// Reads from memory, and throws CutShort rather than pass the end.
class ByteReader {
public:
    explicit ByteReader(Bytes bytes, std::endian order = std::endian::big) : m_rest(bytes), m_order(order) {}

    Bytes rest() const { return m_rest; }
    std::size_t remaining() const { return m_rest.size(); }

    Bytes take(std::uint64_t count)
    {
        if (count > m_rest.size()) {
            throw Error(ErrorCode::CutShort);
        }
        const Bytes taken = m_rest.first(static_cast<std::size_t>(count));
        m_rest = m_rest.subspan(taken.size());
        return taken;
    }

    template <typename Number>
    Number read()
    {
        std::array<std::uint8_t, sizeof(Number)> bytes{};
        std::ranges::copy(take(bytes.size()), bytes.begin());
        if (m_order == std::endian::big) {
            std::ranges::reverse(bytes);
        }
        return std::bit_cast<Number>(bytes);
    }

private:
    Bytes m_rest;
    std::endian m_order;
};

} // namespace loam
