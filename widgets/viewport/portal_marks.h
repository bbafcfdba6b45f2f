#pragma once

#include "core/edit/portals.h"
#include "core/edit/scene.h"
#include "widgets/render/overlay.h"

#include <QString>

namespace loam {

/// Draws a level's portals, messages, zones and arrivals.
class PortalMarks {
public:
    void draw(const Attachments& attachments, const std::optional<Attachment>& chosen, Overlay& overlay);

private:
    Attachments m_attachments;
    std::vector<AttachmentGroup> m_groups;
};

Colour colourOf(const Attachment& attachment);
/// A line from a portal's blocks to a mark at its exit.
void drawExit(const CellBox& portal, Cell exit, Colour colour, Overlay& overlay);

/// Where it leads, what it says or what it is called, as plain text.
QString summaryOf(const Attachment& attachment);
/// The portal or message in a cell, or null.
const Attachment* triggerAt(const Scene& scene, Cell cell);

} // namespace loam
