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

Buffer blocksOf(const Snapshot& snapshot)
{
    const CellBox cells = snapshot.grid().cells();
    Buffer blocks(volumeOf(cells.size()));
    parallelFor(cells.max.y, [&](std::size_t y) {
        const CellBox layer{Cell(0, y, 0), Cell(cells.max.x, y + 1, cells.max.z)};
        snapshot.read(layer, blocks.bytes().subspan(cells.indexOf(layer.min), volumeOf(layer.size())));
    });
    return blocks;
}

std::shared_ptr<Storage> makeStorage(Size size, Buffer blocks, std::shared_ptr<const TileTable> tiles)
{
    checkSize(size);
    if (std::ssize(blocks.bytes()) != volumeOf(size)) {
        throw Error(ErrorCode::BlockCountMismatch, sizeText(size), blocks.bytes().size());
    }
    return std::make_shared<Storage>(size, std::move(blocks), std::move(tiles));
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

Level::Level(Size size, Buffer blocks, std::shared_ptr<const TileTable> tiles)
    : m_storage(makeStorage(size, std::move(blocks), std::move(tiles))),
      m_grid(size),
      m_tiles(m_storage->table.get()),
      m_blocks(m_storage->blocks.bytes()),
      m_light(size, m_blocks, m_tiles->lightBlockers()),
      m_revision(nextRevision()),
      m_chunkRevisions(m_grid.count(), m_revision)
{
    // The first ticks of a huge level would hold a window. Others are better off without the wait.
    constexpr std::size_t hugeVolume = 300'000'000;
    for (int layer = 0; layer < size.y && m_blocks.size() > hugeVolume; ++layer) {
        narrowTickingHeights();
    }
}

Level::Level(const Snapshot& blocks) : Level(blocks.size(), blocksOf(blocks), blocks.tileTable()) {}

const std::shared_ptr<const TileTable>& Level::tileTable() const
{
    return m_storage->table;
}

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
    const auto isIdle = [&, area = m_blocks.size() / size().y](int y) {
        return !containsAny(m_blocks.subspan(y * area, area), tiles().ticking());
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
    m_storage->setAside(chunk, nullptr);
    m_blocks[bounds().indexOf(cell)] = tile;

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
    touch(mayCastShadow ? changed.united(m_light.update(changed)) : changed);
    return true;
}

std::int64_t Level::rewrite(const Rewrite& change, Author author, const Progress& progress)
{
    // Light runs down columns, so each column of chunks goes to one thread.
    std::map<int, std::vector<ChunkIndex>> byColumn;
    for (const ChunkIndex chunk : change.chunks) {
        byColumn[m_grid.columnOf(chunk)].push_back(chunk);
    }
    std::vector<std::vector<ChunkIndex>> columns;
    columns.reserve(byColumn.size());
    for (auto& [column, chunks] : byColumn) {
        columns.push_back(std::move(chunks));
    }

    std::vector<ColumnChange> results(columns.size());
    std::exception_ptr failure;
    try {
        parallelFor(
            columns.size(),
            [&](std::size_t column) {
                for (const ChunkIndex chunk : columns[column]) {
                    rewriteChunk(chunk, change, author, results[column]);
                }
            },
            progress);
    } catch (...) {
        failure = std::current_exception();
    }

    for (const ColumnChange& result : results) {
        allowTicksIn(result.cells);
    }
    parallelFor(results.size(), [&](std::size_t column) {
        if (CellBox& cells = results[column].cells; !cells.empty()) {
            cells = cells.united(m_light.update(cells));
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

void Level::rewriteChunk(ChunkIndex index, const Rewrite& change, Author author, ColumnChange& column)
{
    Chunk before;
    m_storage->load(index, before);
    Chunk after = before;
    change.edit(index, after);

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
