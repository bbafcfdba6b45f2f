#include "core/edit/portals.h"

#include <algorithm>
#include <map>
#include <set>

namespace loam {
namespace {

using Kind = Attachment::Kind;

/// The other level's name, and the link.
using ArrivalKey = std::tuple<std::string, int, int, int>;

ArrivalKey keyOf(const Attachment& each)
{
    return {*each.data, each.link.x, each.link.y, each.link.z};
}

std::map<ArrivalKey, Cell> arrivalsIn(const Attachments& all, Cell offset)
{
    std::map<ArrivalKey, Cell> places;
    for (const Attachment& each : *all) {
        if (each.kind == Kind::Arrival) {
            places[keyOf(each)] = each.cells().min + offset;
        }
    }
    return places;
}

} // namespace

void moveExits(Attachments& all, Size levelSize, Cell offset, const std::function<bool(Cell)>& isMoved)
{
    if (std::ranges::any_of(*all, &Attachment::leadsWithinLevel)) {
        for (Attachment& each : all.edit()) {
            if (each.leadsWithinLevel() && isMoved(each.link)) {
                each.link = placeWithin(levelSize, each.link + offset);
            }
        }
    }
}

Attachments withExitsMarked(const Attachments& all)
{
    Attachments marked = all;
    std::set<ArrivalKey> seen;
    for (const Attachment& each : *all) {
        if (each.leadsWithinLevel() && seen.insert(keyOf(each)).second) {
            marked.edit().push_back({.kind = Kind::Arrival, .point = centreOf(each.link), .link = each.link});
        }
    }
    return marked;
}

Attachments withExitsLinked(const Attachments& copy, Cell offset)
{
    const auto exits = arrivalsIn(copy, offset);
    Attachments linked = filtered(
        copy, [](const Attachment& each) { return each.kind != Kind::Arrival || !each.data->empty(); });
    for (std::size_t index = 0; index < linked->size() && !exits.empty(); ++index) {
        if (const auto exit = exits.find(keyOf((*linked)[index]));
            (*linked)[index].leadsWithinLevel() && exit != exits.end()) {
            linked.edit()[index].link = exit->second;
        }
    }
    return linked;
}

void followCutExits(Attachments& all, const Level& level, const Attachments& copy, Cell offset)
{
    const auto copied = arrivalsIn(copy, offset);
    const auto hasFloor = [&](Cell feet) { return level.at(feet + normalOf(Face::Down)) != tile::air; };
    for (std::size_t index = 0; index < all->size() && !copied.empty(); ++index) {
        const Attachment& each = (*all)[index];
        const bool isArrival = each.kind == Kind::Arrival;
        const auto twin = isArrival || each.leadsWithinLevel() ? copied.find(keyOf(each)) : copied.end();
        if (twin == copied.end() || hasFloor(isArrival ? each.cells().min : each.link) ||
            !hasFloor(twin->second)) {
            continue;
        }
        if (isArrival) {
            all.edit()[index].point = centreOf(twin->second);
        } else {
            all.edit()[index].link = twin->second;
        }
    }
}

GroupKey groupOf(const Attachment& attachment)
{
    const CellBox place = attachment.outlastsBlocks() ? attachment.cells() : CellBox::of(attachment.link);
    return {attachment.kind,
            *attachment.data,
            {place.min.x, place.min.y, place.min.z, place.max.x, place.max.y, place.max.z}};
}

std::vector<AttachmentGroup> groupsOf(const Attachments& all)
{
    std::map<GroupKey, std::size_t> places;
    std::vector<AttachmentGroup> groups;
    for (const Attachment& each : *all) {
        if (each.kind >= Kind::Zone) {
            const auto [place, isNew] = places.try_emplace(groupOf(each), groups.size());
            AttachmentGroup& group =
                isNew ? groups.emplace_back(AttachmentGroup{each}) : groups[place->second];
            group.bounds = group.bounds.united(each.cells());
            ++group.count;
        }
    }
    std::vector<AttachmentGroup> sorted;
    std::multimap<Attachment::Kind, AttachmentGroup> byKind; // Which keeps the order within a kind.
    for (const AttachmentGroup& group : groups) {
        byKind.emplace(group.first.kind, group);
    }
    std::ranges::transform(byKind, std::back_inserter(sorted),
                           [](const auto& entry) { return entry.second; });
    return sorted;
}

Attachments withoutArrivals(const Attachments& all)
{
    return filtered(all, [](const Attachment& each) { return each.kind != Kind::Arrival; });
}

} // namespace loam
