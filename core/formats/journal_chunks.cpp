#include "core/formats/journal_chunks.h"

#include "core/base/block_codec.h"
#include "core/base/parallel.h"
#include "core/base/pieces.h"
#include "core/base/text.h"
#include "core/formats/byte_io.h"

#include <atomic>

namespace loam {
namespace {

constexpr std::size_t handWorkBytes = chunkRows * sizeof(std::uint32_t);
constexpr std::size_t narrowBytes = chunkVolume + handWorkBytes;
constexpr std::size_t wideBytes = narrowBytes + chunkVolume;

std::string recordOf(const Snapshot& blocks, ChunkIndex index)
{
    Chunk chunk;
    blocks.read(index, chunk);
    std::string plain(textOf(chunk.tiles.low));
    for (const std::uint32_t row : chunk.handWork) {
        append(plain, row, std::endian::little);
    }
    plain += textOf(chunk.tiles.high);
    std::string packed;
    appendPacked(packed, bytesOf(plain));

    std::string record;
    append(record, std::int32_t{index});
    append(record, static_cast<std::uint32_t>(packed.size()));
    return record + packed;
}

std::string recordsOf(const Snapshot& blocks, std::span<const ChunkIndex> chunks)
{
    std::vector<std::string> records(chunks.size());
    parallelFor(chunks.size(),
                [&](std::size_t position) { records[position] = recordOf(blocks, chunks[position]); });
    return joined(records, "");
}

/// Returns whether it is sound.
bool unpack(Bytes packed, Chunk& chunk)
{
    std::array<std::uint8_t, wideBytes> plain;
    const std::size_t length = unpackInto(plain, packed);
    if (length != narrowBytes && length != wideBytes) {
        return false;
    }
    ByteReader in(Bytes{plain.data(), length}, std::endian::little);
    std::ranges::copy(in.take(chunkVolume), chunk.tiles.low.begin());
    std::ranges::generate(chunk.handWork, [&] { return in.read<std::uint32_t>(); });
    chunk.tiles.high.assign(in.rest().begin(), in.rest().end());
    return true;
}

} // namespace

Parts journalChunkParts(const Snapshot& blocks, std::span<const ChunkIndex> chunks)
{
    constexpr std::size_t chunksPerPart = 64;
    Parts parts;
    for (const std::span some : piecesOf(chunks, chunksPerPart)) {
        const auto pack = [&blocks, some] { return recordsOf(blocks, some); };
        parts.push_back(
            {pack().size(), [pack](std::span<std::uint8_t> out) { std::ranges::copy(pack(), out.begin()); }});
    }
    return parts;
}

void restoreJournalChunks(Bytes records, const TileMap& rows, Level& level)
{
    std::map<ChunkIndex, Bytes> chunks;
    ByteReader in(records);
    std::atomic<bool> isDamaged = false;
    while (in.remaining() > 0 && !isDamaged) {
        const auto index = in.remaining() >= 8 ? in.read<std::int32_t>() : -1;
        const std::size_t length = index >= 0 ? in.read<std::uint32_t>() : 0;
        isDamaged = index < 0 || index >= level.grid().count() || length > in.remaining();
        if (!isDamaged) {
            chunks[index] = in.take(length);
        }
    }
    TileSet known;
    TileSet renumbered;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        known.add(static_cast<TileId>(row));
        renumbered.put(static_cast<TileId>(row), rows[row] != row);
    }
    const auto restore = [&](ChunkIndex index, Chunk& chunk) {
        Chunk stored;
        if (!unpack(chunks.at(index), stored) || any(~stored.matching(known))) {
            isDamaged = true;
            return;
        }
        const ChunkBits inside = level.grid().bitsOf(index, level.bounds());
        stored.translate(rows, stored.matching(renumbered));
        chunk.copy(stored, inside);
        chunk.handWork = stored.handWork & inside;
    };
    level.rewrite({keysOf(chunks), restore}, Author::Tick);
    if (isDamaged) {
        throw Error(ErrorCode::BadTag, "Chunks");
    }
}

} // namespace loam
