#include "core/edit/operation.h"

namespace loam {

void Operation::perform(Document& document, EditContext& context) const
{
    Edit edit(document, Message(m_name));
    applyTo(edit, context);
    edit.commit(stage(context.progress, 1, 1));
}

void rewriteWithin(const Scope& scope, Edit& edit, Rewrite change, const Progress& progress)
{
    edit.level().rewrite(masked(std::move(change), scope.slicedMask(), edit.before(), edit.state().selection),
                         Author::Hand, progress);
}

Message detailOf(const TileMix& tiles, const TileTable& table)
{
    constexpr std::size_t mostNamed = 3;
    constexpr std::array patterns{"%1", "%1 + %2", "%1 + %2 + %3", "%1 + %2 + %3 + …"};
    Message detail(patterns.at(std::min(tiles.shares().size() - 1, mostNamed)));
    for (const TileMix::Share& share :
         std::span(tiles.shares()).first(std::min(tiles.shares().size(), mostNamed))) {
        const Tile& tile = table[share.tile];
        const bool isNamedByLevel = tile.group == TileGroup::Custom && !tile.name.empty();
        detail.arguments.push_back(isNamedByLevel ? tile.name : familyOf(tile));
        ++detail.tileArguments;
    }
    return detail;
}

Message detailOf(Size size)
{
    return Message("%1 × %2 × %3", size.x, size.y, size.z);
}

Message detailOf(std::int64_t number)
{
    return Message("%1", number);
}

} // namespace loam
