#include "core/world/chunk.h"

#include "core/base/block_codec.h"

namespace loam {
namespace {

/// Visits (place, length) for each run of `cells`, which may go on from row to row or be empty.
template <typename Visitor>
void forEachRunIn(const ChunkBits& cells, const Visitor& visit)
{
    int start = 0;
    int end = 0;
    for (int row = 0; row < chunkRows; ++row) {
        forEachRun(cells[row], [&](int first, int length) {
            if (const int place = row * chunkSide + first; place != end) {
                visit(start, end - start);
                start = end = place;
            }
            end += length;
        });
    }
    visit(start, end - start);
}

} // namespace

void Chunk::fill(const ChunkBits& cells, TileId tile)
{
    forEachRunIn(cells, [&](int place, int length) { tiles.fill(place, length, tile); });
}

ChunkBits Chunk::matching(const TileSet& set) const
{
    ChunkBits bits;
    matchRows(tiles.span(), chunkSide, set, bits);
    return bits;
}

ChunkBits Chunk::differingFrom(const Chunk& other) const
{
    ChunkBits bits;
    compareRows(tiles.span(), other.tiles.span(), chunkSide, bits);
    return bits;
}

void Chunk::copy(const Chunk& from, const ChunkBits& cells)
{
    forEachRunIn(cells, [&, source = from.tiles.span()](int place, int length) {
        tiles.copy(place, length, source + place);
    });
}

void Chunk::translate(const TileMap& map, const ChunkBits& cells)
{
    forEachCell(cells, Cell(0), [&](Cell cell) { set(cell, map[at(cell)]); });
}

PackedChunk::PackedChunk(const Chunk& chunk)
{
    std::string bytes;
    appendPacked(bytes, chunk.tiles.low);
    m_lowEnd = static_cast<std::uint32_t>(bytes.size());
    appendPacked(bytes, {reinterpret_cast<const std::uint8_t*>(&chunk.handWork), sizeof(ChunkBits)});
    m_handWorkEnd = static_cast<std::uint32_t>(bytes.size());
    if (chunk.tiles.isWide()) {
        appendPacked(bytes, chunk.tiles.high);
    }
    m_bytes = std::make_shared<const std::string>(bytes); // A copy has no room to spare.
}

void PackedChunk::unpack(Chunk& chunk) const
{
    const Bytes bytes = bytesOf(*m_bytes);
    unpackInto(chunk.tiles.low, bytes.first(m_lowEnd));
    unpackInto({reinterpret_cast<std::uint8_t*>(&chunk.handWork), sizeof(ChunkBits)},
               bytes.subspan(m_lowEnd, m_handWorkEnd - m_lowEnd));
    chunk.tiles.high.clear();
    if (bytes.size() > m_handWorkEnd) {
        chunk.tiles.widen();
        unpackInto(chunk.tiles.high, bytes.subspan(m_handWorkEnd));
    }
}

} // namespace loam
