#include "core/sim/places.h"

#include "core/base/parallel.h"
#include "core/sim/body.h"
#include "core/world/size.h"

#include <glm/gtc/type_precision.hpp>

#include <numeric>

namespace loam {
namespace {

/// One row of columns, 32 wide, with air above the level's top.
class Slab {
public:
    Slab(const Snapshot& blocks, const CellBox& box)
        : m_box(box), m_tiles(blocks.read(box)), m_table(blocks.tiles())
    {
    }

    /// Adds the places of the columns at `z`, from the top down.
    void scan(int z, std::array<std::vector<Place>, rowLength>& columns) const
    {
        const int height = m_box.size().y;
        const auto rowsOf = [&](const TileSet& set) {
            std::vector<RowBits> rows(height);
            matchRows(m_tiles.span() + m_box.indexOf({m_box.min.x, 0, z}), rowLength * m_box.size().z, set,
                      rows);
            return rows;
        };
        const std::vector<RowBits> solid = rowsOf(m_table.solids());
        const std::vector<RowBits> medium = rowsOf(m_table.media());
        std::array<int, rowLength> ceilings{};
        ceilings.fill(2 * maxSide);
        for (int y = height - 2; y >= 0; --y) {
            const auto add = [&](int bit, float feet, bool floats) {
                const Cell cell(m_box.min.x + bit, static_cast<int>(feet), z);
                if (feet + walkerSize.y <= static_cast<float>(ceilings[bit]) &&
                    floats == hasBit(medium[cell.y], bit)) {
                    const glm::i16vec4 at(cell, ceilings[bit]);
                    columns[bit].push_back(
                        {at.x, at.y, at.z, static_cast<std::uint8_t>(glm::fract(feet) * 16), floats, at.w});
                }
            };
            forEachBit(medium[y], [&](int bit) { add(bit, static_cast<float>(y), true); });
            forEachBit(solid[y] & ~solid[y + 1], [&](int bit) {
                const Box& box = m_table[m_tiles[m_box.indexOf({m_box.min.x + bit, y, z})]].box;
                if (box.min.x < 0.5f && box.max.x > 0.5f && box.min.z < 0.5f && box.max.z > 0.5f) {
                    add(bit, static_cast<float>(y) + box.max.y, false);
                }
            });
            forEachBit(solid[y] & (y > 0 ? ~solid[y - 1] : 0), [&](int bit) { ceilings[bit] = y; });
        }
    }

private:
    CellBox m_box;
    TileVector m_tiles;
    const TileTable& m_table;
};

} // namespace

Places::Places(const Snapshot& blocks, const Progress& progress)
    : m_size(blocks.size()), m_starts(static_cast<std::size_t>(m_size.x) * m_size.z + 1)
{
    std::vector<std::vector<Place>> byRow(m_size.z);
    parallelFor((m_size.z + chunkSide - 1) / chunkSide,
                [&](std::size_t band) {
                    const int firstRow = static_cast<int>(band) * chunkSide;
                    const int endRow = std::min(firstRow + chunkSide, m_size.z);
                    std::array<std::vector<Place>, rowLength> columns;
                    for (int x = 0; x < m_size.x; x += rowLength) {
                        const Slab slab(blocks, {{x, 0, firstRow}, {x + rowLength, m_size.y + 1, endRow}});
                        for (int z = firstRow; z < endRow; ++z) {
                            slab.scan(z, columns);
                            for (int bit = 0; bit < std::min(rowLength, m_size.x - x); ++bit) {
                                byRow[z].insert(byRow[z].end(), columns[bit].rbegin(), columns[bit].rend());
                                m_starts[z * m_size.x + x + bit + 1] = static_cast<int>(columns[bit].size());
                                columns[bit].clear();
                            }
                        }
                    }
                },
                progress);
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_places.reserve(m_starts.back());
    for (const std::vector<Place>& row : byRow) {
        m_places.insert(m_places.end(), row.begin(), row.end());
    }
}

std::optional<int> Places::under(Cell cell) const
{
    const auto [first, end] = column(cell.x, cell.z);
    for (int index = end - 1; index >= first; --index) {
        if (m_places[index].y <= cell.y) {
            return cell.y < m_places[index].ceiling ? std::optional(index) : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace loam
