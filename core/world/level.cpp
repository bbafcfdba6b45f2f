#include "core/world/level.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/world/size.h"
#include "core/world/storage.h"

#include <algorithm>
#include <atomic>

namespace loam {
namespace {

Revision nextRevision()
{
    static std::atomic<Revision> last = 0;
    return ++last;
}

Buffer airBlocks(Size size)
{
    checkSize(size);
    Buffer blocks(volumeOf(size));
    std::ranges::fill(blocks.bytes(), tile::air);
    return blocks;
}

BlockPlanes blocksOf(const Snapshot& snapshot)
{
    const CellBox cells = snapshot.grid().cells();
    BlockPlanes blocks(Buffer(volumeOf(cells.size())));
    parallelFor(cells.max.y, [&](std::size_t y) {
        const CellBox layer{Cell(0, y, 0), Cell(cells.max.x, y + 1, cells.max.z)};
        const int first = cells.indexOf(layer.min);
        TileArray<std::span<std::uint8_t>> tiles{blocks.low().subspan(first, volumeOf(layer.size()))};
        snapshot.read(layer, tiles);
        blocks.setHigh(first, static_cast<int>(tiles.high.size()), tiles.high.data());
    });
    return blocks;
}

std::shared_ptr<Storage> makeStorage(Size size, BlockPlanes blocks)
{
    checkSize(size);
    if (std::ssize(blocks.low()) != volumeOf(size)) {
        throw Error(ErrorCode::BlockCountMismatch, sizeText(size), blocks.low().size());
    }
    return std::make_shared<Storage>(size, std::move(blocks));
}

void checkRow(int row, const TileTable& tiles)
{
    if (row >= tiles.size()) {
        throw Error(ErrorCode::NoSuchRow, row);
    }
}

void checkRows(const Chunk& chunk, const TileTable& tiles)
{
    if (highestOf(chunk.tiles.high) >= tiles.size() / narrowTiles) {
        for (int place = 0; place < chunkVolume; ++place) {
            checkRow(chunk.tiles[place], tiles);
        }
    }
}

RowBits marksAfter(Author author, RowBits marks, RowBits changed)
{
    if (author == Author::Tick) {
        return marks;
    }
    return author == Author::Hand ? marks | changed : marks & ~changed;
}

} // namespace

Level::Level(Size size, std::shared_ptr<const TileTable> tiles)
    : Level(size, airBlocks(size), std::move(tiles))
{
}

Level::Level(Size size, BlockPlanes blocks, std::shared_ptr<const TileTable> tiles)
    : m_storage(makeStorage(size, std::move(blocks))),
      m_tiles(std::move(tiles)),
      m_grid(size),
      m_blocks(m_storage->blocks.span()),
      m_light(*this),
      m_revision(nextRevision()),
      m_chunkRevisions(m_grid.count(), m_revision)
{
    // The first ticks of a huge level would hold a window. Others are better off without the wait.
    constexpr int hugeVolume = 300'000'000;
    for (int layer = 0; layer < size.y && volumeOf(size) > hugeVolume; ++layer) {
        narrowTickingHeights();
    }
}

Level::Level(const Snapshot& blocks) : Level(blocks.size(), blocksOf(blocks), blocks.tileTable()) {}

bool Level::isHandWork(Cell cell) const
{
    const ChunkBits* const marks =
        bounds().contains(cell) ? m_storage->handWork[m_grid.chunkAt(cell)].get() : nullptr;
    return marks != nullptr && hasBit((*marks)[chunkRowOf(cell)], chunkBitOf(cell));
}

void Level::narrowTickingHeights()
{
    auto& [first, end] = m_tickingHeights;
    if (m_heightsAreTight || first == end) {
        return;
    }
    const auto isIdle = [&, area = size().x * size().z](int y) {
        return !containsAny(m_blocks + y * area, area, tiles().ticking());
    };
    const int before = end - first;
    end -= isIdle(end - 1) ? 1 : 0;
    first += first < end && isIdle(first) ? 1 : 0;
    m_heightsAreTight = end - first == before;
}

void Level::allowTicksIn(const CellBox& cells)
{
    auto& [first, end] = m_tickingHeights;
    if (!cells.empty() && (cells.min.y < first || cells.max.y > end)) {
        first = std::min(first, cells.min.y);
        end = std::max(end, cells.max.y);
        m_heightsAreTight = false;
    }
}

bool Level::set(Cell cell, TileId tile, Author author)
{
    const TileId old = at(cell);
    if (old == tile || !bounds().contains(cell)) {
        return false;
    }
    const ChunkIndex chunk = m_grid.chunkAt(cell);
    checkRow(tile, tiles());
    m_storage->setAside(chunk, nullptr);
    m_storage->blocks.set(bounds().indexOf(cell), tile);
    if (tile >= narrowTiles) {
        m_storage->mayBeWide[chunk] = 1;
        m_blocks = m_storage->blocks.span();
    }

    auto& handWork = m_storage->handWork[chunk];
    if (!handWork && author == Author::Hand) {
        handWork = std::make_unique<ChunkBits>();
    }
    if (handWork) {
        RowBits& marks = (*handWork)[chunkRowOf(cell)];
        marks = marksAfter(author, marks, RowBits{1} << chunkBitOf(cell));
    }

    const CellBox changed = CellBox::of(cell);
    allowTicksIn(changed);
    const bool mayCastShadow = tiles()[old].blocksLight != tiles()[tile].blocksLight;
    touch(mayCastShadow ? changed.united(m_light.update(*this, changed)) : changed);
    return true;
}

std::int64_t Level::rewrite(const Rewrite& change, Author author, const Progress& progress)
{
    return changeChunks(
        change.chunks,
        [&](ChunkIndex index, ColumnChange& column) { rewriteChunk(index, change, author, column); },
        progress);
}

std::int64_t Level::changeChunks(const std::vector<ChunkIndex>& chunks,
                                 const std::function<void(ChunkIndex, ColumnChange&)>& change,
                                 const Progress& progress)
{
    // Light runs down columns, so each column of chunks goes to one thread.
    std::map<int, std::vector<ChunkIndex>> byColumn;
    for (const ChunkIndex chunk : chunks) {
        byColumn[m_grid.columnOf(chunk)].push_back(chunk);
    }
    std::vector<std::vector<ChunkIndex>> columns;
    columns.reserve(byColumn.size());
    for (auto& [column, stack] : byColumn) {
        columns.push_back(std::move(stack));
    }

    std::vector<ColumnChange> results(columns.size());
    std::exception_ptr failure;
    try {
        parallelFor(
            columns.size(),
            [&](std::size_t column) {
                for (const ChunkIndex chunk : columns[column]) {
                    change(chunk, results[column]);
                }
            },
            progress);
    } catch (...) {
        failure = std::current_exception();
    }

    m_blocks = m_storage->blocks.span();
    for (const ColumnChange& result : results) {
        allowTicksIn(result.cells);
    }
    parallelFor(results.size(), [&](std::size_t column) {
        if (CellBox& cells = results[column].cells; !cells.empty()) {
            cells = cells.united(m_light.update(*this, cells));
        }
    });
    std::int64_t count = 0;
    for (const ColumnChange& result : results) {
        touch(result.cells);
        count += result.count;
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
    return count;
}

void Level::restore(const PackedChunks& chunks, const Progress& progress)
{
    rewrite({keysOf(chunks), [&](ChunkIndex index, Chunk& chunk) { chunks.at(index).unpack(chunk); }},
            Author::Tick, progress);
}

TileId Level::addTile(const TileKey& key)
{
    return addTiles({&key, 1}).front();
}

TileMap Level::addTiles(std::span<const TileKey> keys)
{
    TileMap rows;
    std::shared_ptr<TileTable> grown;
    for (const TileKey& key : keys) {
        const auto known = tiles().find(key);
        if (!known && !grown) {
            grown = std::make_shared<TileTable>(tiles());
        }
        rows.push_back(known ? *known : grown->add(key));
    }
    if (grown) {
        m_tiles = std::move(grown);
    }
    return rows;
}

void Level::define(const Definitions& definitions)
{
    if (definitions == tiles().definitions()) {
        return;
    }
    auto table = std::make_shared<TileTable>(tiles());
    table->define(definitions);
    TileSet changed;
    for (int id = 0; id < idCount; ++id) {
        const TileId row = table->rowOfId(id);
        changed.put(row, (*table)[row] != tiles()[row]);
    }
    m_tiles = std::move(table);
    m_revision = nextRevision();
    const auto findChanged = [&](ChunkIndex index, ColumnChange& column) {
        Chunk chunk;
        m_storage->load(index, chunk);
        column.cells =
            column.cells.united(boundsOf(chunk.matching(changed)).moved(m_grid.cellsOf(index).min));
    };
    changeChunks(m_grid.chunksIn(bounds()), findChanged, {});
}

void Level::rewriteChunk(ChunkIndex index, const Rewrite& change, Author author, ColumnChange& column)
{
    Chunk before;
    m_storage->load(index, before);
    Chunk after = before;
    change.edit(index, after);
    checkRows(after, tiles());

    const ChunkBits changed = after.differingFrom(before);
    const CellBox cells = boundsOf(changed);
    if (cells.empty() && after.handWork == before.handWork) {
        return;
    }
    for (int row = 0; row < chunkRows; ++row) {
        after.handWork[row] = marksAfter(author, after.handWork[row], changed[row]);
    }
    m_storage->setAside(index, &before);
    m_storage->store(index, after, changed);
    column.cells = column.cells.united(cells.moved(m_grid.cellsOf(index).min));
    column.count += countBits(changed);
}

void Level::touch(const CellBox& changed)
{
    if (!changed.empty()) {
        m_revision = nextRevision();
        m_grid.forEachChunkIn(changed.grown(1),
                              [&](ChunkIndex chunk) { m_chunkRevisions[chunk] = m_revision; });
    }
}

} // namespace loam
