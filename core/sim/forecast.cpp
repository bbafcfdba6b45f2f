#include "core/sim/forecast.h"

#include "core/base/error.h"

namespace loam {
namespace {

CellSet dying(const Level& level, TileId tile, TickRules rules, const Progress& progress)
{
    if (rules.of(level.tiles()[tile]) == TickRule::None) {
        return CellSet(level.grid());
    }
    const Snapshot blocks = level.snapshot();
    return CellSet::collect(
        level.grid(), level.grid().chunksIn(level.bounds()),
        [&](ChunkIndex index) {
            Chunk chunk;
            blocks.read(index, chunk);
            ChunkBits doomed{};
            forEachCell(chunk.matching({tile}), level.grid().cellsOf(index).min, [&](Cell cell) {
                if (!survives(level, cell, tile)) {
                    setBit(doomed, cell);
                }
            });
            return doomed;
        },
        progress);
}

/// Grass and dirt block light, so only the top of a column can be lit.
CellSet greening(const Level& level)
{
    CellSet green(level.grid());
    const CellBox columns{Cell(0), {level.size().x, 1, level.size().z}};
    const auto topOf = [&](Cell column) {
        return Cell(column.x, level.lightDepth(column.x, column.z), column.z);
    };
    const auto forEachNeighbour = [&](Cell cell, const auto& visit) {
        CellBox::of({cell.x, 0, cell.z}).grown(1).clipped(columns).forEachCell([&](Cell column) {
            visit(topOf(column));
        });
    };
    std::vector<Cell> pending;
    const auto spread = [&](Cell grass, Cell dirt) {
        if (grassReach.contains(dirt - grass) && level.at(dirt) == tile::dirt && !green.contains(dirt)) {
            green.add(dirt);
            pending.push_back(dirt);
        }
    };
    columns.forEachCell([&](Cell column) {
        if (const Cell top = topOf(column); level.at(top) == tile::dirt) {
            forEachNeighbour(top, [&](Cell next) {
                if (level.at(next) == tile::grass) {
                    spread(next, top);
                }
            });
        }
    });
    while (!pending.empty()) {
        const Cell grass = pending.back();
        pending.pop_back();
        forEachNeighbour(grass, [&](Cell next) { spread(grass, next); });
    }
    return green;
}

} // namespace

Forecast forecast(const Level& level, TickRules rules, const Progress& progress)
{
    return {dying(level, tile::grass, rules, stage(progress, 0, 0.5)),
            dying(level, tile::bush, rules, stage(progress, 0.5, 1)),
            rules.of(level.tiles()[tile::grass]) == TickRule::Grass ? greening(level)
                                                                    : CellSet(level.grid())};
}

void tickUntilSettled(const Level& level, const SimulationSettings& settings,
                      const std::function<TickChanges()>& tick, const Progress& progress)
{
    const std::int64_t total = forecast(level, settings.rules, stage(progress, 0, 0)).count();
    if (total > 0 && settings.density == 0) {
        throw Error(ErrorCode::NeverSettles);
    }
    for (std::int64_t done = 0; done < total; done += tick().total()) {
        report(progress, static_cast<double>(done) / static_cast<double>(total));
    }
}

} // namespace loam
