#include "core/tiles/variants.h"

#include "core/base/text.h"
#include <algorithm>

namespace loam {
namespace {

constexpr std::array walls{Face::North, Face::East, Face::South, Face::West};
constexpr std::array slabs{Face::Down, Face::Up};

/// The half of a block that lies toward each of `sides`.
Definition partOf(Definition base, std::string ending, std::initializer_list<Face> sides)
{
    CellBox box{Cell(0), Cell(Definition::units)};
    for (const Face side : sides) {
        (isPositive(side) ? box.min : box.max)[axisOf(side)] = Definition::units / 2;
        ending += {'-', "WEDUNS"[indexOf(side)]};
    }
    base.name = std::string(firstCharacters(base.name, Definition::longestName - ending.size())) + ending;
    base.inventoryOrder.reset();
    if (sides.size() > 0) {
        base.setBox(box);
        base.setSprite(false);
    }
    return base;
}

} // namespace

std::vector<Definition> variantsOf(const Definition& base, VariantKind kind)
{
    std::vector<Definition> made;
    switch (kind) {
    case VariantKind::Copy:
        return {partOf(base, " 2", {})};
    case VariantKind::Slabs:
        std::ranges::transform(slabs, std::back_inserter(made),
                               [&](Face side) { return partOf(base, " Slab", {side}); });
        break;
    case VariantKind::Walls:
        std::ranges::transform(walls, std::back_inserter(made),
                               [&](Face side) { return partOf(base, " Wall", {side}); });
        break;
    case VariantKind::Stairs:
        for (const Face half : slabs) {
            std::ranges::transform(walls, std::back_inserter(made),
                                   [&](Face side) { return partOf(base, " Stair", {half, side}); });
        }
        break;
    }
    return made;
}

} // namespace loam
