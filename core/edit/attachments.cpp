#include "core/edit/attachments.h"

#include "core/base/error.h"

#include <set>

namespace loam {
namespace {

using Kind = Attachment::Kind;

bool holdsAll(const CellSet& set, const CellBox& box)
{
    bool holds = !box.clipped(set.grid().cells()).empty();
    set.grid().forEachChunkIn(box, [&](ChunkIndex index) {
        holds = holds && !any(set.grid().bitsOf(index, box) & ~set.bits(index));
    });
    return holds;
}

void checkCount(std::size_t count)
{
    if (count > maxAttachments) {
        throw Error(ErrorCode::TooManyAttachments, maxAttachments);
    }
}

} // namespace

Attachment Attachment::zone(const CellBox& cells)
{
    return {.kind = Kind::Zone, .point = glm::dvec3(cells.min + cells.max) / 2.0, .extent = cells.size()};
}

CellBox Attachment::cells() const
{
    const Cell corner(glm::floor(point - glm::dvec3(extent - 1) / 2.0));
    return {corner, corner + extent};
}

std::optional<BlockRole> Attachment::role() const
{
    if (kind == Kind::Portal) {
        return BlockRole::Portal;
    }
    return kind == Kind::Message ? std::optional(BlockRole::Message) : std::nullopt;
}

Cell Attachment::supportCell() const
{
    if (kind == Kind::Arrival) {
        return cells().min + normalOf(Face::Down);
    }
    if (kind != Kind::Entity) {
        return cells().min;
    }
    return facing ? cells().min - normalOf(*facing) : Cell(glm::floor(point - glm::dvec3(0, 0.01, 0)));
}

bool Attachment::belongsTo(const CellSet& set) const
{
    if (kind == Kind::Zone) {
        return holdsAll(set, cells());
    }
    // One that a file put outside its level goes by the nearest cell.
    return set.contains(glm::clamp(cells().min, Cell(0), set.grid().cells().max - 1)) ||
           ((support != tile::air || kind == Kind::Arrival) && set.contains(supportCell()));
}

Cell placeWithin(Size level, Cell place)
{
    constexpr int highest = 32'767;
    return glm::clamp(place, Cell(0), Cell(level.x - 1, highest, level.z - 1));
}

Attachments filtered(const Attachments& all, const std::function<bool(const Attachment&)>& isKept)
{
    if (std::ranges::all_of(*all, isKept)) {
        return all;
    }
    std::vector<Attachment> kept;
    std::copy_if(all->begin(), all->end(), std::back_inserter(kept), isKept);
    return Attachments(std::move(kept));
}

std::size_t countOf(const Attachments& all, Kind kind)
{
    return std::ranges::count(*all, kind, &Attachment::kind);
}

void attach(Attachments& all, const Level& level, const Attachments& coming, Cell offset)
{
    for (Attachment each : *coming) {
        each.point += offset;
        if (each.kind == Kind::Zone) {
            const CellBox inside = each.cells().clipped(level.bounds());
            if (inside.empty()) {
                continue;
            }
            each.point = Attachment::zone(inside).point;
            each.extent = inside.size();
        } else if (each.kind == Kind::Arrival) {
            each.point = centreOf(placeWithin(level.size(), each.cells().min));
        } else {
            each.support = level.at(each.supportCell());
        }
        checkCount(all->size() + 1);
        all.edit().push_back(std::move(each));
    }
}

void attachWithoutTwins(Attachments& all, const Level& level, const Attachments& coming, Cell offset)
{
    const auto likenessOf = [](const Attachment& each, Cell shift) {
        const Cell cell = each.cells().min + shift;
        return std::tuple(each.kind, cell.x, cell.y, cell.z, std::string_view(*each.data));
    };
    std::set<decltype(likenessOf({}, {}))> arrivals;
    for (const Attachment& each : *coming) {
        arrivals.insert(likenessOf(each, offset));
    }
    all =
        filtered(all, [&](const Attachment& each) { return !arrivals.contains(likenessOf(each, Cell(0))); });
    attach(all, level, coming, offset);
}

Attachments attachedTo(const Level& level, std::vector<Attachment> read)
{
    checkCount(read.size());
    for (Attachment& each : read) {
        each.support = each.outlastsBlocks() ? tile::air : level.at(each.supportCell());
    }
    return Attachments(std::move(read));
}

void clearAttachments(Attachments& attachments, const CellSet& cells)
{
    attachments = filtered(attachments, [&](const Attachment& each) {
        return each.outlastsBlocks() || !cells.contains(each.cells().min);
    });
}

Attachments withoutOrphans(const Attachments& all, const Level& level, const BlockProperties& properties)
{
    return filtered(all, [&](const Attachment& each) {
        const TileId now = level.at(each.supportCell());
        const auto role = each.role();
        return each.outlastsBlocks() || now == each.support ||
               (each.kind == Kind::Entity && now != tile::air) ||
               (role && hasRole(properties, level.tiles()[now].key, *role));
    });
}

} // namespace loam
