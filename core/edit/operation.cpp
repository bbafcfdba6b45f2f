#include "core/edit/operation.h"
#include <algorithm>

namespace loam {

void Operation::perform(Document& document, EditContext& context) const
{
    Edit edit(document, Message(m_name));
    applyTo(edit, context);
    edit.commit(stage(context.progress, 1, 1));
}

void rewriteWithin(const Scope& scope, Edit& edit, Rewrite change, const Progress& progress)
{
    edit.level().rewrite(siteOf(edit, scope).limit(std::move(change)), Author::Hand, progress);
}

Site siteOf(Edit& edit, const Scope& scope)
{
    return {edit.before(), edit.state().selection, scope};
}

Pattern takenUp(Pattern pattern, Edit& edit, EditContext& context)
{
    std::ranges::move(pattern.importClip(edit.level()), std::back_inserter(context.notes));
    edit.describe(detailOf(pattern, edit.level().tiles()));
    return pattern;
}

Message detailOf(const Pattern& pattern, const TileTable& table)
{
    if (pattern.clip) {
        return Message(LOAM_TEXT("Core", "the clipboard"));
    }
    constexpr std::size_t mostNamed = 3;
    constexpr std::array patterns{"%1", "%1 + %2", "%1 + %2 + %3", "%1 + %2 + %3 + …"};
    Message detail(patterns.at(std::min(pattern.shares.size() - 1, mostNamed)));
    for (const Pattern::Share& share :
         std::span(pattern.shares).first(std::min(pattern.shares.size(), mostNamed))) {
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
