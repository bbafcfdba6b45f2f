#include "core/edit/mask.h"

#include "core/edit/conditions.h"

namespace loam {
namespace {

CellBox cellsBelow(int ceiling)
{
    return {Cell(0), {maxSide, ceiling, maxSide}};
}

} // namespace

Condition Condition::of(Kind kind)
{
    Condition condition{.kind = kind};
    if (condition.takesTiles()) {
        condition.tiles = {{"grass"}};
    } else if (kind == Kind::Slope) {
        condition.low = 45;
        condition.high = 90;
    } else if (kind == Kind::Height) {
        condition.high = gameSize.y - 1;
    }
    return condition;
}

Sieve sieveOf(const Mask& mask, const Snapshot& before, const Selection& selection)
{
    std::vector<Sieve> sieves;
    sieves.reserve(mask.conditions.size());
    for (const Condition& condition : mask.conditions) {
        sieves.push_back(sieveOf(condition, before, selection));
    }
    return
        [mask, grid = before.grid(), sieves = std::move(sieves)](ChunkIndex index, const ChunkBits& cells) {
            const ChunkBits asked = cells & grid.bitsOf(index, cellsBelow(mask.ceiling));
            ChunkBits allowed{};
            ChunkBits passing = asked;
            for (std::size_t position = 0; position < sieves.size(); ++position) {
                const Condition& condition = mask.conditions[position];
                if (condition.followsOr && position > 0) {
                    allowed = allowed | passing;
                    passing = asked & ~allowed;
                }
                if (any(passing)) {
                    const ChunkBits met = sieves[position](index, passing);
                    passing = passing & (condition.isNegated ? ~met : met);
                }
            }
            return allowed | passing;
        };
}

CellSet allowedCells(CellSet cells, const Mask& mask, const Snapshot& before, const Selection& selection)
{
    if (mask == Mask()) {
        return cells;
    }
    return CellSet::collect(cells.grid(), cells.chunkIndices(),
                            [&, sieve = sieveOf(mask, before, selection)](ChunkIndex index) {
                                return sieve(index, cells.bits(index));
                            });
}

Rewrite masked(Rewrite change, const Mask& mask, const Snapshot& before, const Selection& selection)
{
    if (mask == Mask()) {
        return change;
    }
    std::erase_if(change.chunks,
                  [&](ChunkIndex index) { return before.grid().cellsOf(index).min.y >= mask.ceiling; });
    change.edit = [sieve = sieveOf(mask, before, selection), edit = std::move(change.edit)](ChunkIndex index,
                                                                                            Chunk& chunk) {
        Chunk edited = chunk;
        edit(index, edited);
        chunk.copy(edited, sieve(index, edited.differingFrom(chunk)));
    };
    return change;
}

} // namespace loam
