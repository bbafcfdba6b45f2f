#include "core/edit/patches.h"

#include "core/world/cell_hash.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace loam {
namespace {

using Row = std::array<float, chunkSide>;

/// The value below which that share of a standard normal distribution lies.
float quantile(double share)
{
    double low = -8;
    double high = 8;
    for (int round = 0; round < 24; ++round) {
        const double middle = (low + high) / 2;
        (std::erfc(-middle / std::numbers::sqrt2) / 2 < share ? low : high) = middle;
    }
    return static_cast<float>(low);
}

/// Close to a standard normal one: the sum of three even ones.
float randomAt(Cell point, std::int64_t seed)
{
    const int bits = hashedBelow(1 << 30, point, seed);
    return (static_cast<float>((bits & 1023) + (bits >> 10 & 1023) + (bits >> 20)) - 1534.5f) / 512;
}

/// Where a coordinate lies between two points of a lattice. The squares of the weights add up to 1, so that
/// the noise varies as much between the points as at them, and shares come out true.
struct Between {
    int point; ///< The lower one, counted from the chunk's first.
    float lower;
    float upper;
};

/// Random values on a lattice, blended across one chunk.
class Octave {
public:
    Octave(Cell corner, int spacing, std::int64_t seed, float strength)
    {
        // Shifted, so that the lattices of two octaves do not line up.
        const Cell start = corner + spacing / 3;
        const Cell first = start / spacing;
        for (int axis = 0; axis < 3; ++axis) {
            for (int at = start[axis]; Between & between : m_axes.at(axis)) {
                const float along = (static_cast<float>(at % spacing) + 0.5f) / static_cast<float>(spacing);
                const float length = std::sqrt(along * along + (1 - along) * (1 - along));
                between = {at++ / spacing - first[axis], (1 - along) / length, along / length};
            }
        }
        const Size points(m_axes[0].back().point + 2, m_axes[1].back().point + 2, m_axes[2].back().point + 2);
        m_length = points.z;
        CellBox{Cell(0), points}.forEachRow([&](Cell point) {
            std::array<float, chunkSide + 1> values{};
            for (point.x = 0; point.x < points.x; ++point.x) {
                values[point.x] = randomAt(first + point, seed) * strength;
            }
            std::ranges::transform(m_axes[0], m_rows.emplace_back().begin(), [&](const Between& x) {
                return values[x.point] * x.lower + values[x.point + 1] * x.upper;
            });
        });
    }

    Row row(int number) const
    {
        const Between& y = m_axes[1][number / chunkSide];
        const Between& z = m_axes[2][number % chunkSide];
        const Row* const below = &m_rows[y.point * m_length + z.point];
        const Row* const above = below + m_length;
        Row values;
        for (int x = 0; x < chunkSide; ++x) {
            values[x] = (below[0][x] * z.lower + below[1][x] * z.upper) * y.lower +
                        (above[0][x] * z.lower + above[1][x] * z.upper) * y.upper;
        }
        return values;
    }

private:
    std::array<std::array<Between, chunkSide>, 3> m_axes{};
    std::vector<Row> m_rows; ///< Blended along x, for each y and z of the lattice.
    int m_length;
};

} // namespace

Patches::Patches(int scale, int seed, std::span<const int> weights) : m_scale(scale), m_seed(seed)
{
    const double total = std::reduce(weights.begin(), weights.end(), 0.0);
    for (double sum = 0; const int weight : weights.first(weights.size() - 1)) {
        sum += weight;
        m_cuts.push_back(quantile(sum / total));
    }
}

std::vector<ChunkBits> Patches::split(const ChunkBits& cells, Cell corner) const
{
    // The squares of the two strengths add up to 1 as well.
    const Octave broad(corner, m_scale, 2 * std::int64_t{m_seed}, 0.877f);
    const Octave fine(corner, std::max(m_scale * 3 / 7, 1), 2 * std::int64_t{m_seed} + 1, 0.48f);
    std::vector<ChunkBits> parts(m_cuts.size() + 1);
    for (int row = 0; row < chunkRows; ++row) {
        RowBits left = cells[row];
        if (left == 0) {
            continue;
        }
        Row values = broad.row(row);
        std::ranges::transform(values, fine.row(row), values.begin(), std::plus());
        for (std::size_t part = 0; part < m_cuts.size(); ++part) {
            RowBits below = 0;
            forEachBit(left, [&](int x) { below |= static_cast<RowBits>(values[x] < m_cuts[part]) << x; });
            parts[part][row] = below;
            left &= ~below;
        }
        parts.back()[row] = left;
    }
    return parts;
}

} // namespace loam
