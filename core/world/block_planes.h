#pragma once

#include "core/base/buffer.h"
#include "core/world/tile_array.h"

#include <atomic>
#include <mutex>
#include <optional>

namespace loam {

/// A whole level's cells, in file order. The second plane is made when the first tile above 255 comes, and
/// takes memory only around such tiles. Threads may write different cells at once.
class BlockPlanes {
public:
    BlockPlanes(Buffer low) : m_low(std::move(low)), m_high(std::make_unique<High>()) {}

    std::span<std::uint8_t> low() { return m_low.bytes(); }
    Bytes low() const { return m_low.bytes(); }
    TileSpan span() const { return {low().data(), m_high->start.load(std::memory_order_acquire)}; }

    void set(int index, TileId tile)
    {
        low()[index] = static_cast<std::uint8_t>(tile);
        if (const std::uint8_t* const high = span().high; tile >> 8 != (high != nullptr ? high[index] : 0)) {
            makeHigh()[index] = static_cast<std::uint8_t>(tile >> 8);
        }
    }

    /// Quicker, for a cell that has not held a tile above 255.
    void setFresh(int index, TileId tile)
    {
        low()[index] = static_cast<std::uint8_t>(tile);
        if (tile >= narrowTiles) {
            makeHigh()[index] = static_cast<std::uint8_t>(tile >> 8);
        }
    }

    /// Sets the high bytes of some cells. Null stands for zeros.
    void setHigh(int first, int count, const std::uint8_t* bytes);

private:
    struct High {
        std::once_flag made;
        std::optional<Buffer> bytes;
        std::atomic<std::uint8_t*> start = nullptr;
    };

    std::uint8_t* makeHigh();

    Buffer m_low;
    std::unique_ptr<High> m_high;
};

} // namespace loam
