#pragma once

#include "core/edit/attachments.h"

namespace loam {

/// A portal has two ends, and each goes with the blocks around it.

/// Moves the exits of the level's own portals that `isMoved`.
void moveExits(Attachments& all, Size levelSize, Cell offset, const std::function<bool(Cell)>& isMoved);

/// With a nameless arrival at each exit of the level's own portals, so that a copy takes those too.
Attachments withExitsMarked(const Attachments& all);

/// The inverse, for a copy that lands at `offset`: its portals lead to the exits that came with them.
Attachments withExitsLinked(const Attachments& copy, Cell offset = Cell(0));

/// Before a copy is attached. An exit that has lost its floor, as by a cut, goes where the copy of it lands.
void followCutExits(Attachments& all, const Level& level, const Attachments& copy, Cell offset);

Attachments withoutArrivals(const Attachments& all);

/// The blocks of one portal or message are a group, and so are the arrivals at one place from one level.
using GroupKey = std::tuple<Attachment::Kind, std::string_view, std::array<int, 6>>;
/// It views the attachment's data.
GroupKey groupOf(const Attachment& attachment);

struct AttachmentGroup {
    Attachment first;
    CellBox bounds;
    int count = 0;
};

/// Of the zones, portals, messages and arrivals, in that order.
std::vector<AttachmentGroup> groupsOf(const Attachments& all);

} // namespace loam
