#include "core/sim/move_finder.h"

#include "core/world/size.h"

namespace loam {
namespace {

/// No move is looked for that goes further than this, across or down. It bounds the cost, not the physics.
constexpr int widestMove = 12;
/// How far a move may stray from the box around its ends.
constexpr int leeway = 2;

/// A running jump in empty space bounds what any move can do.
class Arc {
public:
    explicit Arc(const Physics& physics)
    {
        const BlockView nothing{{}, {}, *TileTable::standard()};
        Body body = Body::standingAt(glm::vec3(0));
        body.onGround = true;
        body.velocity.z = static_cast<float>(physics.groundAcceleration * -airDrag * physics.groundFriction /
                                             (1 - airDrag * physics.groundFriction));
        for (Stride stride{.back = -1, .jump = true};
             body.feet().y > -maxSide && -body.feet().z < widestMove && m_path.size() < 2000;
             stride.jump = false) {
            walk(body, stride, 0, physics, nothing);
            m_path.emplace_back(-body.feet().z, body.feet().y);
            apex = std::max(apex, body.feet().y);
        }
    }

    /// The furthest that the centres of two places can be apart, if the second is `rise` higher.
    float range(float rise) const
    {
        constexpr float ledges = 2; // Both bodies can hang over their blocks' edges.
        const auto past = std::ranges::find_if(m_path.rbegin(), m_path.rend(),
                                               [rise](glm::vec2 point) { return point.y >= rise; });
        return std::min((past == m_path.rend() ? 0 : past->x) + ledges, float{widestMove});
    }

    float apex = 0;

private:
    std::vector<glm::vec2> m_path;
};

/// Spreads `seen` through `open`, which are layers of `depth` rows, until it holds `goal` or can go no
/// further.
bool floods(std::span<RowBits> seen, std::span<const RowBits> open, std::size_t depth, std::size_t goalRow,
            int goalBit)
{
    for (bool grew = true; grew && !hasBit(seen[goalRow], goalBit);) {
        grew = false;
        for (std::size_t row = depth; row + depth < seen.size(); ++row) {
            const RowBits near = seen[row] << 1 | seen[row] >> 1 | seen[row - 1] | seen[row + 1] |
                                 seen[row - depth] | seen[row + depth];
            grew |= (near & open[row] & ~seen[row]) != 0;
            seen[row] |= near & open[row];
        }
    }
    return hasBit(seen[goalRow], goalBit);
}

} // namespace

MoveFinder::MoveFinder(const Snapshot& blocks, const Physics& physics) : m_blocks(blocks), m_physics(physics)
{
    const Arc arc(physics);
    m_apex = arc.apex;
    m_summit = std::ceil(m_apex);
    for (int fall = 0; fall < std::ssize(m_ranges); ++fall) {
        m_ranges[fall] = arc.range(m_summit - static_cast<float>(fall) - 1);
    }
    const TileTable& tiles = *blocks.tileTable();
    for (int row = 0; const Tile& tile : tiles.rows()) {
        m_walls.put(static_cast<TileId>(row++), tile.solid && tile.box == wholeCell);
    }
    m_aids = tiles.media() | (tiles.solids() & ~m_walls);
}

int MoveFinder::radiusFrom(const Place& from) const
{
    const std::size_t fall = from.y + static_cast<int>(m_apex) + 1;
    return from.floats ? 1 : static_cast<int>(m_ranges[std::min(fall, m_ranges.size() - 1)]);
}

std::optional<Move> MoveFinder::between(const Place& from, const Place& to)
{
    // Beyond the box the blocks are unknown, so a move that strays there proves nothing.
    const CellBox ends = CellBox::between(from.cell(), to.cell());
    Box known = ends.box().grown(leeway);
    known.max.y += m_apex;
    CellBox box = ends.grown(leeway + 1);
    box.max.y += static_cast<int>(m_apex) + 1;
    m_tiles.low.resize(box.volume() + rowLength); // Rows are matched 32 at a time.
    m_blocks.read(box, m_tiles);
    const BlockView blocks{m_tiles.span(), box, *m_blocks.tileTable()};
    if (!hasOpening(blocks, known, from, to)) {
        return std::nullopt;
    }
    const Pilot pilot(m_physics, blocks);
    const Player start = pilot.restingAt(from.feet());
    for (const Move move : std::span(allMoves).first(from.floats ? 1 : allMoves.size())) {
        if (Player player = start; pilot.perform(player, move, to.feet(), known)) {
            return move;
        }
    }
    return std::nullopt;
}

/// Whether a body two cells tall has any way at all. Most places in range lie behind a wall, and this finds
/// that out in far less time than playing each move.
bool MoveFinder::hasOpening(const BlockView& blocks, const Box& known, const Place& from, const Place& to)
{
    const CellBox& box = blocks.bounds;
    const Size size = box.size();
    const bool hasAids = containsAny(blocks.blocks, box.volume(), m_aids);
    const float highestFeet = hasAids ? known.max.y : from.feet().y + m_apex + 0.01f;
    const int top = std::min(static_cast<int>(highestFeet) - box.min.y, size.y - 2);

    m_seen.resize(static_cast<std::size_t>(size.y) * size.z);
    matchRows(blocks.blocks, size.x, m_walls, m_seen);
    m_open.assign(m_seen.size(), 0);
    for (int y = 1; y <= top; ++y) {
        for (int row = y * size.z + 1; row < (y + 1) * size.z - 1; ++row) {
            m_open[row] = ~m_seen[row] & ~m_seen[row + size.z] & bitRange(1, size.x - 1);
        }
    }
    const Cell start = from.cell() - box.min;
    const Cell goal = to.cell() - box.min;
    std::ranges::fill(m_seen, 0);
    m_seen[start.y * size.z + start.z] = RowBits{1} << start.x;
    return floods(m_seen, m_open, size.z, goal.y * size.z + goal.z, goal.x);
}

} // namespace loam
