#include "widgets/viewport/portal_marks.h"

#include "core/edit/zones.h"
#include "widgets/common/text.h"
#include "widgets/viewport/markers.h"

#include <QCoreApplication>

namespace loam {
namespace {

using Kind = Attachment::Kind;

struct Portals {
    Q_DECLARE_TR_FUNCTIONS(Portals)
};

/// Returns its middle.
glm::vec3 drawLanding(Cell feet, Colour colour, Overlay& overlay)
{
    const glm::vec3 floor = centreOf(feet) - glm::vec3(0, 0.45f, 0);
    const float unit = std::max(0.45f, 4 * overlay.pixelSizeAt(floor));
    overlay.addRing(floor, {unit, 0, 0}, {0, 0, unit}, colour, 2);
    for (const glm::vec3 side :
         {glm::vec3(-0.5f, 1, 0), glm::vec3(0.5f, 1, 0), glm::vec3(0, 1, -0.5f), glm::vec3(0, 1, 0.5f)}) {
        overlay.addLine(floor, floor + side * unit, colour, 2);
    }
    return floor;
}

void drawGroup(const AttachmentGroup& group, bool isChosen, Overlay& overlay)
{
    const Colour colour = isChosen ? ink::selected : colourOf(group.first);
    if (group.first.kind == Kind::Arrival) {
        drawLanding(group.bounds.min, colour, overlay);
        return;
    }
    overlay.addEdges(group.bounds.box(), colour, isChosen ? 3 : 1.5f);
    if (group.first.leadsWithinLevel()) {
        drawExit(group.bounds, group.first.link, colour, overlay);
    }
    for (const Face face : group.first.kind == Kind::Zone && isChosen ? std::span<const Face>(allFaces)
                                                                      : std::span<const Face>()) {
        overlay.surfaces.add(group.bounds.box(), face, {Rgb(colourOf(group.first)), 50});
    }
}

} // namespace

void PortalMarks::draw(const Attachments& attachments, const std::optional<Attachment>& chosen,
                       Overlay& overlay)
{
    constexpr std::size_t mostDrawn = 300;
    if (!attachments.sharesWith(m_attachments)) {
        m_attachments = attachments;
        m_groups = groupsOf(attachments);
    }
    const auto isChosen = [&](const AttachmentGroup& group) {
        return chosen && groupOf(*chosen) == groupOf(group.first);
    };
    if (m_groups.size() > mostDrawn) {
        std::ranges::nth_element(
            m_groups, m_groups.begin() + mostDrawn, {}, [&](const AttachmentGroup& group) {
                return isChosen(group) ? -1 : distanceTo(group.bounds.box(), overlay.camera().position);
            });
    }
    for (const AttachmentGroup& group : std::span(m_groups).first(std::min(m_groups.size(), mostDrawn))) {
        drawGroup(group, isChosen(group), overlay);
    }
}

Colour colourOf(const Attachment& attachment)
{
    if (attachment.kind == Kind::Zone) {
        return {60, 220, 120, 255};
    }
    if (attachment.kind == Kind::Message) {
        return {255, 255, 255, 255};
    }
    return attachment.leadsWithinLevel() ? Colour(0, 200, 255, 255) : Colour(190, 110, 255, 255);
}

void drawExit(const CellBox& portal, Cell exit, Colour colour, Overlay& overlay)
{
    constexpr int pieces = 12;
    const glm::vec3 from = portal.box().centre();
    const glm::vec3 to = drawLanding(exit, colour, overlay);
    const auto at = [&](int step) {
        const float share = static_cast<float>(step) / pieces;
        return glm::mix(from, to, share) +
               glm::vec3(0, share * (1 - share) * glm::distance(from, to) * 0.7f, 0);
    };
    for (int step = 0; step < pieces; ++step) {
        overlay.addLine(at(step), at(step + 1), colour, 2);
    }
}

QString summaryOf(const Attachment& attachment)
{
    QString data = QString::fromStdString(*attachment.data).simplified();
    switch (attachment.kind) {
    case Kind::Zone:
        return QString::fromStdString(zoneSetting(attachment, "Name")).simplified();
    case Kind::Portal:
        return Portals::tr("To %1").arg(data.isEmpty() ? cellLabel(attachment.link) : data);
    case Kind::Arrival:
        return Portals::tr("From %1").arg(data);
    default:
        return data;
    }
}

const Attachment* triggerAt(const Scene& scene, Cell cell)
{
    const std::vector<Attachment>& all = *scene.state.attachments;
    const auto found = std::ranges::find_if(
        all, [&](const Attachment& each) { return each.role() && each.cells().min == cell; });
    return found != all.end() ? &*found : nullptr;
}

} // namespace loam
