#include "core/sim/reach.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/pieces.h"
#include "core/sim/move_finder.h"
#include "core/world/size.h"

#include <glm/geometric.hpp>

#include <set>
#include <unordered_set>
#include <utility>

namespace loam {
namespace {

/// Whether the player can go up and down one block, with only the headroom that a step is assumed to have.
bool canStep(const Physics& physics)
{
    // Seen from the side, x to the right:  ##
    //                                      ..
    //                                      ..
    //                                      .#
    //                                      ##
    constexpr std::array<std::uint8_t, 10> course{1, 1, 0, 1, 0, 0, 0, 0, 1, 1};
    const BlockView blocks{{course.data()}, {Cell(0), {2, 5, 1}}, *TileTable::standard()};
    const Pilot pilot(physics, blocks);
    const glm::vec3 low(0.5f, 1, 0.5f);
    const glm::vec3 high(1.5f, 2, 0.5f);
    Player climber = pilot.restingAt(low);
    Player descender = pilot.restingAt(high);
    return pilot.perform(climber, Move::Hop, high) && pilot.perform(descender, Move::Walk, low);
}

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
        : m_reach(reach), m_finder(blocks, physics)
    {
    }

    /// Returns, for each area, those that have a move into it.
    std::multimap<int, int> explore(int startArea, const Progress& progress)
    {
        const std::vector<std::vector<int>> rims = findRims();
        std::set<std::pair<int, int>> links;
        std::vector<bool> isReached(rims.size());
        isReached[startArea] = true;
        std::vector<RimPiece> pieces;
        addRimPieces(rims[startArea], pieces);
        for (std::size_t first = 0; first < pieces.size();) {
            // The pieces are fixed, and are taken in order, so the result does not depend on the threads.
            std::vector<Departures> found(pieces.size() - first);
            const auto share = [&](std::size_t done) {
                return static_cast<double>(done) / static_cast<double>(pieces.size() + 1);
            };
            parallelFor(
                found.size(), [&](std::size_t at) { found[at] = leave(pieces[first + at]); },
                stage(progress, share(first), share(pieces.size())));
            first = pieces.size();
            for (const Departures& departures : found) {
                for (const auto& [place, jump] : departures) {
                    const int area = m_reach.m_areaOf[jump.to];
                    m_reach.m_jumps.emplace(place, jump);
                    links.emplace(area, m_reach.m_areaOf[place]);
                    if (!isReached[area]) {
                        isReached[area] = true;
                        addRimPieces(rims[area], pieces);
                    }
                }
            }
        }
        return {links.begin(), links.end()};
    }

private:
    /// Some places on the rim of one area.
    using RimPiece = std::span<const int>;
    using Departures = std::vector<std::pair<int, Jump>>;

    std::vector<std::vector<int>> findRims() const
    {
        std::vector<std::vector<int>> rims(m_reach.m_returns.size());
        for (int index = 0; index < m_reach.m_places.count(); ++index) {
            int neighbours = 0;
            m_reach.forEachNeighbour(index, [&](int, Move) { ++neighbours; });
            if (neighbours < (m_reach.m_places[index].floats ? 6 : 4)) {
                rims[m_reach.m_areaOf[index]].push_back(index);
            }
        }
        return rims;
    }

    static void addRimPieces(RimPiece rim, std::vector<RimPiece>& pieces)
    {
        constexpr std::size_t mostPlaces = 1024;
        std::ranges::copy(piecesOf(rim, mostPlaces), std::back_inserter(pieces));
    }

    /// One move to each other area that has any.
    Departures leave(RimPiece piece) const
    {
        // The nearest few places of an area are the ones that a move could reach, if any.
        constexpr int triesPerArea = 6;
        const Places& places = m_reach.m_places;
        MoveFinder finder = m_finder;
        Departures found;
        std::unordered_set<int> linked{m_reach.m_areaOf[piece.front()]};
        for (const int index : piece) {
            std::map<int, int> tries;
            for (const auto& [distance, other] : targetsFrom(places[index], linked)) {
                const int area = m_reach.m_areaOf[other];
                const bool isWorthATry = !linked.contains(area) && tries[area]++ < triesPerArea;
                if (const auto move =
                        isWorthATry ? finder.between(places[index], places[other]) : std::nullopt) {
                    found.emplace_back(index, Jump{other, *move});
                    linked.insert(area);
                }
            }
        }
        return found;
    }

    /// The places in range, nearest first, but for those of the areas `linked`.
    std::vector<std::pair<float, int>> targetsFrom(const Place& from,
                                                   const std::unordered_set<int>& linked) const
    {
        const Places& places = m_reach.m_places;
        const int radius = m_finder.radiusFrom(from);
        std::vector<std::pair<float, int>> targets;
        int lastLinked = -1;
        for (int z = from.z - radius; z <= from.z + radius; ++z) {
            const auto [first, end] = places.row(from.x - radius, from.x + radius, z);
            for (int other = first; other < end; ++other) {
                const int area = m_reach.m_areaOf[other];
                if (area == lastLinked || !m_finder.isInRange(from, places[other])) {
                    continue;
                }
                if (linked.contains(area)) {
                    lastLinked = area;
                } else {
                    targets.emplace_back(glm::distance(from.feet(), places[other].feet()), other);
                }
            }
        }
        std::ranges::sort(targets);
        return targets;
    }

    Reach& m_reach;
    MoveFinder m_finder;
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
