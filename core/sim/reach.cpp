#include "core/sim/reach.h"

#include "core/base/error.h"
#include "core/world/size.h"

#include <glm/geometric.hpp>

#include <utility>

namespace loam {
namespace {

/// No move is looked for that goes further than this, across or down. It bounds the cost, not the physics.
constexpr int widestMove = 12;

/// Whether the player can go up and down one block, with only the headroom that a step is assumed to have.
bool canStep(const Physics& physics)
{
    // Seen from the side, x to the right:  ##
    //                                      ..
    //                                      ..
    //                                      .#
    //                                      ##
    constexpr std::array<TileId, 10> course{1, 1, 0, 1, 0, 0, 0, 0, 1, 1};
    const BlockView blocks{course, {Cell(0), {2, 5, 1}}, *TileTable::standard()};
    const Pilot pilot(physics, blocks);
    const glm::vec3 low(0.5f, 1, 0.5f);
    const glm::vec3 high(1.5f, 2, 0.5f);
    Player climber = pilot.restingAt(low);
    Player descender = pilot.restingAt(high);
    return pilot.perform(climber, Move::Hop, high) && pilot.perform(descender, Move::Walk, low);
}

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

} // namespace

template <typename Visitor>
void Reach::forEachNeighbour(int index, const Visitor& visit) const
{
    const Place& here = m_places[index];
    const auto join = [&](int other) {
        const Place& there = m_places[other];
        const int rise = there.y - here.y;
        if (there.floats != here.floats || there.lift != here.lift) {
            return;
        }
        if (rise == 0) {
            visit(other, Move::Walk);
        } else if (m_canStep && !here.floats && here.lift == 0 && std::abs(rise) == 1 &&
                   std::min(here.ceiling, there.ceiling) >= std::max(here.y, there.y) + 2) {
            visit(other, rise > 0 ? Move::Hop : Move::Walk);
        }
    };
    for (const Face face : {Face::West, Face::East, Face::North, Face::South}) {
        const auto [first, end] = m_places.column(here.x + normalOf(face).x, here.z + normalOf(face).z);
        for (int other = m_places.firstFrom(first, end, here.y - 1);
             other < end && m_places[other].y <= here.y + 1; ++other) {
            join(other);
        }
    }
    const auto [first, end] = m_places.column(here.x, here.z);
    for (const int other : {index - 1, index + 1}) {
        if (here.floats && other >= first && other < end && m_places[other].floats &&
            std::abs(m_places[other].y - here.y) == 1) {
            visit(other, Move::Walk);
        }
    }
}

/// Finds the jumps and drops that lead from each reached area to others.
class Reach::Explorer {
public:
    Explorer(Reach& reach, const Snapshot& blocks, const Physics& physics)
        : m_reach(reach), m_blocks(blocks), m_physics(physics), m_arc(physics)
    {
        for (int fall = 0; fall < std::ssize(m_ranges); ++fall) {
            m_ranges[fall] = m_arc.range(std::ceil(m_arc.apex) - static_cast<float>(fall) - 1);
        }
    }

    /// Returns, for each area, those that have a move into it.
    std::multimap<int, int> explore(int startArea, const Progress& progress)
    {
        std::vector<std::vector<int>> rims(m_reach.m_returns.size());
        for (int index = 0; index < m_reach.m_places.count(); ++index) {
            int neighbours = 0;
            m_reach.forEachNeighbour(index, [&](int, Move) { ++neighbours; });
            if (neighbours < (m_reach.m_places[index].floats ? 6 : 4)) {
                rims[m_reach.m_areaOf[index]].push_back(index);
            }
        }
        std::multimap<int, int> entrances;
        std::vector<int> reached{startArea};
        m_linkedFrom.assign(rims.size(), -1);
        m_linkedFrom[startArea] = startArea;
        for (std::size_t next = 0; next < reached.size(); ++next) {
            const int area = reached[next];
            m_linkedFrom[area] = area;
            for (const int index : rims[area]) {
                report(progress, static_cast<double>(next) / static_cast<double>(reached.size()));
                leave(index, [&](int other) {
                    if (std::exchange(m_linkedFrom[other], area) < 0) {
                        reached.push_back(other);
                    }
                    entrances.emplace(other, area);
                });
            }
        }
        return entrances;
    }

private:
    bool isCandidate(const Place& from, const Place& to) const
    {
        const glm::vec3 way = to.feet() - from.feet();
        const float climb = from.floats ? 2 : m_arc.apex + 0.5f;
        // A place below must be open to the sky that the player falls through.
        if (way.y > climb || to.ceiling < from.y + (to.x == from.x && to.z == from.z ? 1 : 0)) {
            return false;
        }
        const int fall = std::clamp(static_cast<int>(std::ceil(m_arc.apex) - way.y), 0,
                                    static_cast<int>(m_ranges.size()) - 1);
        return glm::length(glm::vec2(way.x, way.z)) <= (from.floats ? 1.5f : m_ranges[fall]);
    }

    /// Tries to get from one place to each area that its own has no move to yet.
    template <typename Linked>
    void leave(int index, const Linked& linked)
    {
        const Places& places = m_reach.m_places;
        const Place& from = places[index];
        const int area = m_reach.m_areaOf[index];
        const int radius = from.floats
                               ? 1
                               : static_cast<int>(m_ranges[std::min<std::size_t>(
                                     from.y + static_cast<int>(m_arc.apex) + 1, m_ranges.size() - 1)]);
        std::vector<std::pair<float, int>> targets;
        for (int z = from.z - radius; z <= from.z + radius; ++z) {
            const auto [first, end] = places.row(from.x - radius, from.x + radius, z);
            for (int other = first; other < end; ++other) {
                if (m_linkedFrom[m_reach.m_areaOf[other]] != area && isCandidate(from, places[other])) {
                    targets.emplace_back(glm::distance(from.feet(), places[other].feet()), other);
                }
            }
        }
        // The nearest few places of an area are the ones that a move could reach, if any.
        constexpr int triesPerArea = 6;
        std::ranges::sort(targets);
        std::map<int, int> tries;
        for (const auto& [distance, other] : targets) {
            const int otherArea = m_reach.m_areaOf[other];
            if (m_linkedFrom[otherArea] != area && tries[otherArea]++ < triesPerArea) {
                if (const auto move = moveBetween(from, places[other])) {
                    m_reach.m_jumps.emplace(index, Jump{other, *move});
                    linked(otherArea);
                }
            }
        }
    }

    std::optional<Move> moveBetween(const Place& from, const Place& to)
    {
        CellBox box = CellBox::between(from.cell(), to.cell()).grown(3);
        box.max.y += static_cast<int>(m_arc.apex) + 1;
        box = box.clipped(m_blocks.grid().cells());
        m_tiles.resize(box.volume());
        m_blocks.read(box, m_tiles);
        const BlockView blocks{m_tiles, box, *m_blocks.tileTable()};
        const Pilot pilot(m_physics, blocks);
        const Player start = pilot.restingAt(from.feet());
        for (const Move move : std::span(allMoves).first(from.floats ? 1 : allMoves.size())) {
            // Beyond the box the blocks are unknown, so a move that strays there proves nothing.
            std::vector<glm::vec3> trail;
            const Box known = CellBox::between(from.cell(), to.cell()).box().grown(2);
            const auto isKnown = [&](glm::vec3 feet) {
                return glm::clamp(feet, known.min, known.max + glm::vec3(0, m_arc.apex, 0)) == feet;
            };
            if (Player player = start;
                pilot.perform(player, move, to.feet(), &trail) && std::ranges::all_of(trail, isKnown)) {
                return move;
            }
        }
        return std::nullopt;
    }

    Reach& m_reach;
    const Snapshot& m_blocks;
    const Physics& m_physics;
    Arc m_arc;
    std::array<float, 128> m_ranges{}; ///< By blocks fallen from the apex.
    std::vector<int> m_linkedFrom;     ///< By area: the last area found to lead there, or -1.
    std::vector<TileId> m_tiles;
};

Reach::Reach(const Snapshot& blocks, Cell start, const Physics& physics, const Progress& progress)
    : m_grid(blocks.grid()),
      m_places(blocks, stage(progress, 0, 0.3)),
      m_canStep(canStep(physics)),
      m_cameFrom(m_places.count(), {-1, Move::Walk})
{
    const auto first = m_places.under(start);
    if (!first) {
        return;
    }
    findAreas();
    const auto entrances =
        Explorer(*this, blocks, physics).explore(m_areaOf[*first], stage(progress, 0.3, 1));
    std::vector<int> pending{m_areaOf[*first]};
    for (m_returns[pending.back()] = true; !pending.empty();) {
        const auto [begin, end] = entrances.equal_range(pending.back());
        pending.pop_back();
        for (auto entrance = begin; entrance != end; ++entrance) {
            if (!m_returns[entrance->second]) {
                m_returns[entrance->second] = true;
                pending.push_back(entrance->second);
            }
        }
    }
    findRoutes(*first);
}

void Reach::findAreas()
{
    m_areaOf.assign(m_places.count(), -1);
    std::vector<int> pending;
    int areas = 0;
    for (int seed = 0; seed < m_places.count(); ++seed) {
        if (m_areaOf[seed] >= 0) {
            continue;
        }
        m_areaOf[seed] = areas;
        for (pending.push_back(seed); !pending.empty();) {
            const int index = pending.back();
            pending.pop_back();
            forEachNeighbour(index, [&](int other, Move) {
                if (std::exchange(m_areaOf[other], areas) < 0) {
                    pending.push_back(other);
                }
            });
        }
        ++areas;
    }
    m_returns.assign(areas, false);
}

void Reach::findRoutes(int start)
{
    m_cameFrom[start].to = start;
    std::vector<int> queue{start};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int index = queue[next];
        const auto enter = [&](int other, Move move) {
            if (m_cameFrom[other].to < 0) {
                m_cameFrom[other] = {index, move};
                queue.push_back(other);
            }
        };
        forEachNeighbour(index, enter);
        for (auto [jump, end] = m_jumps.equal_range(index); jump != end; ++jump) {
            enter(jump->second.to, jump->second.move);
        }
    }
}

std::optional<int> Reach::placeAt(Cell feet) const
{
    const auto place = m_places.under(feet);
    // Feet on a slab are in the slab's cell, but people name the one above it.
    const bool isThere =
        place && m_places[*place].feet().y > static_cast<float>(feet.y - 1) && m_cameFrom[*place].to >= 0;
    return isThere ? place : std::nullopt;
}

std::vector<Reach::Leg> Reach::routeTo(Cell feet) const
{
    std::vector<Leg> route;
    for (auto index = placeAt(feet); index;) {
        const Jump& before = m_cameFrom[*index];
        route.push_back({m_places[*index].feet(), before.move});
        index = before.to == *index ? std::nullopt : std::optional(before.to);
    }
    std::ranges::reverse(route);
    return route;
}

CellSet Reach::cells(bool traps) const
{
    CellSet found(ChunkGrid(m_grid.cells().max + Cell(0, 1, 0)));
    for (int index = 0; index < m_places.count(); ++index) {
        if (m_cameFrom[index].to >= 0 && m_returns[m_areaOf[index]] != traps) {
            found.add(m_places[index].cell() + Cell(0, m_places[index].lift > 0 ? 1 : 0, 0));
        }
    }
    return found;
}

Cell checkedPlace(const Level& level, Cell cell)
{
    if (!CellBox{Cell(0), level.size() + Cell(0, 1, 0)}.contains(cell)) {
        throw Error(ErrorCode::PlaceOutside, cellText(cell), sizeText(level.size()));
    }
    const Tile& atFeet = level.tiles()[level.at(cell)];
    if ((atFeet.solid && atFeet.box.max.y >= 1) || level.tiles()[level.at(cell + normalOf(Face::Up))].solid) {
        throw Error(ErrorCode::PlaceInBlock, cellText(cell));
    }
    return cell;
}

} // namespace loam
