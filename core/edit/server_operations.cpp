#include "core/edit/server_operations.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/portals.h"
#include "core/edit/tile_import.h"
#include "core/edit/zones.h"
#include "core/world/size.h"

namespace loam::op {
namespace {

using Kind = Attachment::Kind;

void checkText(std::string_view text, std::size_t longest)
{
    if (trimmed(text).empty() || firstCharacters(text, longest) != text) {
        throw Error(ErrorCode::TextTooLong, longest);
    }
}

/// As the server would take it.
void check(const Attachment& attachment, const Level& level)
{
    constexpr std::size_t longestName = 64;
    const std::string& data = *attachment.data;
    if (attachment.kind == Kind::Message) {
        checkText(data, PlaceTrigger::longestMessage);
    } else if (attachment.kind == Kind::Zone) {
        checkText(zoneSetting(attachment, "Name"), longestName);
    } else if (attachment.kind == Kind::Portal &&
               (data.size() > longestName ||
                normalised(data).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789._+-") !=
                    std::string::npos)) {
        throw Error(ErrorCode::BadName, data);
    }
    const Size room = attachment.leadsWithinLevel() ? level.size() : Size(1 << 16);
    const Cell place = attachment.outlastsBlocks() ? attachment.cells().min : attachment.link;
    if (placeWithin(attachment.outlastsBlocks() ? level.size() : room, place) != place) {
        throw Error(ErrorCode::PlaceOutside, cellText(place), sizeText(level.size()));
    }
}

} // namespace

Definition definitionOf(const TileTable& tiles, TileId tile)
{
    const TileKey& key = tiles[tile].key;
    if (key.kind == TileKey::Kind::Id && tiles.definitions()->contains(key.number)) {
        return tiles.definitions()->at(key.number);
    }
    Definition definition = definitionLike(tiles[tile]);
    definition.name = definition.name.empty()
                          ? std::to_string(key.number)
                          : std::string(firstCharacters(definition.name, Definition::longestName));
    return definition;
}

void ChangeEnvironment::applyTo(Edit& edit, EditContext& /*context*/) const
{
    edit.state().environment = environment;
}

void DefineBlocks::applyTo(Edit& edit, EditContext& /*context*/) const
{
    Definitions all = edit.level().tiles().definitions();
    for (const auto& [id, definition] : *definitions) {
        all.edit()[id] = definition;
    }
    edit.level().define(all);
    edit.describe(definitions->size() == 1 ? Message("%1", definitions->begin()->second.name)
                                           : detailOf(std::ssize(*definitions)));
}

void UndefineBlock::applyTo(Edit& edit, EditContext& /*context*/) const
{
    Definitions all = edit.level().tiles().definitions();
    all.edit().erase(id);
    edit.level().define(all);
    edit.describe(detailOf(id));
}

void AddVariants::applyTo(Edit& edit, EditContext& /*context*/) const
{
    const Definitions known = edit.level().tiles().definitions();
    const auto isTaken = [&](const Definition& made) {
        return std::ranges::any_of(*known, [&](const auto& entry) {
            return normalised(entry.second.name) == normalised(made.name);
        });
    };
    const Definition original = definitionOf(edit.level().tiles(), base);
    std::vector<Definition> made = variantsOf(original, kind);
    for (int number = 3; kind == VariantKind::Copy && isTaken(made.front()); ++number) {
        made.front().name.replace(made.front().name.rfind(' ') + 1, std::string::npos,
                                  std::to_string(number));
    }
    std::erase_if(made, isTaken);
    defineUnderFreeIds(edit.level(), made);
    edit.describe(Message("%1 × %2", original.name, made.size()));
}

PlaceTrigger PlaceTrigger::portal(Selection cells, Cell exit, std::string_view level)
{
    return {std::move(cells), {.kind = Kind::Portal, .link = exit, .data = Shared(normalised(level))}};
}

PlaceTrigger PlaceTrigger::message(Selection cells, std::string_view text)
{
    return {std::move(cells), {.kind = Kind::Message, .data = Shared(std::string(trimmed(text)))}};
}

void PlaceTrigger::applyTo(Edit& edit, EditContext& /*context*/) const
{
    Level& level = edit.level();
    SceneState& state = edit.state();
    check(model, level);
    const BlockRole role = model.role().value_or(BlockRole::Portal);
    const CellSet places = cells.cells(level.grid());
    if (places.count() == 0) {
        throw Error(ErrorCode::PlaceOutside, cellText(cells.box().min), sizeText(level.size()));
    }
    if (places.count() > std::int64_t{maxAttachments}) {
        throw Error(ErrorCode::TooManyAttachments, maxAttachments);
    }
    const TileId tile = level.addTile(block.value_or(usualBlockFor(role)));
    Attachments placed;
    places.forEachRun([&](Cell cell, int length) {
        for (; length-- > 0; ++cell.x) {
            if (!hasRole(state.blockProperties, level.tileAt(cell).key, role)) {
                level.set(cell, tile, Author::Hand);
            }
            placed.edit().emplace_back(model).point = centreOf(cell);
        }
    });
    state.attachments = filtered(state.attachments, [&](const Attachment& each) {
        return each.kind != model.kind || !places.contains(each.cells().min);
    });
    attach(state.attachments, level, placed, Cell(0));
    edit.rename(Message(role == BlockRole::Portal ? name : LOAM_TEXT("Core", "Place a message")));
}

void PlaceZone::applyTo(Edit& edit, EditContext& /*context*/) const
{
    const CellBox inside = box.clipped(edit.level().bounds());
    if (inside.empty()) {
        throw Error(ErrorCode::PlaceOutside, cellText(box.min), sizeText(edit.level().size()));
    }
    Attachment zone = Attachment::zone(inside);
    setZoneSetting(zone, "Name", trimmed(zoneName));
    check(zone, edit.level());
    attach(edit.state().attachments, edit.level(), Attachments(std::vector{zone}), Cell(0));
    edit.describe(Message("%1", zoneName));
}

void ChangeAttachments::applyTo(Edit& edit, EditContext& /*context*/) const
{
    check(now, edit.level());
    const Attachment placed =
        now.kind == Kind::Zone ? Attachment::zone(now.cells().clipped(edit.level().bounds())) : now;
    for (Attachment& each : edit.state().attachments.edit()) {
        if (groupOf(each) == groupOf(old)) {
            each.data = now.data;
            each.link = each.kind == Kind::Portal ? now.link : each.link;
            each.point = each.outlastsBlocks() ? placed.point : each.point;
            each.extent = placed.extent;
        }
    }
}

void RemoveAttachments::applyTo(Edit& edit, EditContext& /*context*/) const
{
    Attachments& all = edit.state().attachments;
    for (const Attachment& each : *all) {
        if (each.role() && isRemoved(each) &&
            edit.level().tileAt(each.cells().min).key.kind == TileKey::Kind::Server) {
            edit.level().set(each.cells().min, tile::air, Author::Hand);
        }
    }
    all = filtered(all, std::not_fn(isRemoved));
}

} // namespace loam::op
