#include "core/edit/server_operations.h"
#include "core/edit/zones.h"
#include "core/tiles/tile_words.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/viewport/markers.h"
#include "widgets/viewport/tools/toolbox.h"

namespace loam {
namespace {

using Kind = Attachment::Kind;

/// Leads a portal's exit, an arrival or a zone's corner to the pointer. Nothing changes until the release.
class PlaceDrag : public Drag {
public:
    /// What the attachment would be for a place, and the operation that makes it so.
    using Plan = std::function<std::pair<Attachment, Operation>(const Hit&)>;

    PlaceDrag(Workbench& bench, const CellBox& from, const Hit& start, Plan plan)
        : Drag(bench), m_view(bench.view), m_from(from), m_plan(std::move(plan)), m_planned(m_plan(start))
    {
    }

    void move(const Pointer& pointer) override
    {
        if (pointer.hit) {
            m_planned = m_plan(*pointer.hit);
        }
    }

    void draw(Overlay& overlay) override
    {
        const Attachment& now = m_planned.first;
        overlay.addEdges((now.kind == Kind::Zone ? now.cells() : m_from).box(), ink::selected, 2);
        if (now.leadsWithinLevel() || now.kind == Kind::Arrival) {
            drawExit(m_from, now.kind == Kind::Arrival ? now.cells().min : now.link, ink::selected, overlay);
        }
    }

    QString label() const override
    {
        const Attachment& now = m_planned.first;
        return now.kind == Kind::Zone ? sizeLabel(now.extent) : summaryOf(now);
    }

private:
    Outcome finish(Occasion /*occasion*/) override
    {
        const Outcome outcome = finishWith(m_planned.second);
        if (outcome == Outcome::Finished) {
            m_view.chosenAttachment.set(m_planned.first);
        }
        return outcome;
    }

    ViewState& m_view;
    CellBox m_from;
    Plan m_plan;
    std::pair<Attachment, Operation> m_planned;
};

class PortalTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PortalTool)

public:
    using Tool::Tool;

    QWidget* makeOptions() override
    {
        return makeRow({makeComboBox("kind", tr("What to place"), {tr("Portal"), tr("Message"), tr("Zone")},
                                     setter(m_placed)),
                        makeCheckBox("visible", tr("As a solid block"), setter(m_isSolid)), nullptr});
    }

    QString hint() const override
    {
        if (m_placed == Placed::Portal) {
            return tr("Drag: from a new portal to its exit · Shift: put the chosen one's exit here");
        }
        return m_placed == Placed::Message ? tr("Left: place a message, or choose one")
                                           : tr("Drag: a zone between two blocks");
    }

    void draw(const std::optional<Pointer>& pointer, Frame& frame) override
    {
        if (const auto exit = chosenExit()) {
            frame.addHandle(handleOf(*exit),
                            pointer && pointer->isOver(handleOf(*exit)) ? ink::outline : ink::selected);
        }
        if (pointer && pointer->hit && m_placed != Placed::Zone &&
            triggerAt(session().scene(), pointer->hit->cell) == nullptr) {
            frame.overlay.addEdges(cellsAt(*pointer->hit).box().box(), ink::faint);
        }
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        emit bench().dockRequested("portals-dock");
        const auto exit = chosenExit();
        const std::optional<Attachment>& chosen = *bench().view.chosenAttachment;
        if (!pointer.hit) {
            return nullptr;
        }
        if (chosen && exit && (pointer.inverse || pointer.isOver(handleOf(*exit)))) {
            return moveExit(*chosen, *exit,
                            pointer.inverse ? *pointer.hit : Hit{*exit + normalOf(Face::Down)});
        }
        if (m_placed == Placed::Zone) {
            return placeZone(*pointer.hit);
        }
        if (const Attachment* const trigger = triggerAt(session().scene(), pointer.hit->cell)) {
            bench().view.chosenAttachment.set(*trigger);
            return nullptr;
        }
        return placeTrigger(*pointer.hit);
    }

private:
    enum class Placed : std::uint8_t { Portal, Message, Zone };

    static glm::vec3 handleOf(Cell feet) { return centreOf(feet) - glm::vec3(0, 0.45f, 0); }

    Cell feetAt(const Hit& hit) const { return cellAt(roomToStand(level(), hit.adjacent())); }

    /// A click on the selection takes all of it.
    Selection cellsAt(const Hit& hit) const
    {
        constexpr std::int64_t largestSelection = 4096;
        const Selection& selection = session().state().selection;
        const bool isSelected =
            selection.box().contains(hit.cell) || selection.box().contains(hit.adjacent());
        return isSelected && selection.box().volume() <= largestSelection
                   ? selection
                   : Selection(CellBox::of(hit.adjacent()));
    }

    /// None if it is no longer in the level, as after an undo.
    std::optional<Cell> chosenExit() const
    {
        const std::optional<Attachment>& chosen = *bench().view.chosenAttachment;
        if (!chosen || (!chosen->leadsWithinLevel() && chosen->kind != Kind::Arrival) ||
            std::ranges::count(*session().state().attachments, groupOf(*chosen), groupOf) == 0) {
            return std::nullopt;
        }
        return chosen->kind == Kind::Arrival ? chosen->cells().min : chosen->link;
    }

    std::unique_ptr<Drag> moveExit(const Attachment& old, Cell exit, const Hit& start)
    {
        return std::make_unique<PlaceDrag>(
            bench(), old.kind == Kind::Arrival ? CellBox::of(exit) : old.cells(), start,
            [=, this](const Hit& hit) {
                Attachment now = old;
                if (old.kind == Kind::Arrival) {
                    now.point = centreOf(feetAt(hit));
                } else {
                    now.link = feetAt(hit);
                }
                return std::pair(now, Operation(op::ChangeAttachments{old, now}));
            });
    }

    std::unique_ptr<Drag> placeZone(const Hit& start)
    {
        const std::string name =
            "zone" + std::to_string(countOf(session().state().attachments, Kind::Zone) + 1);
        return std::make_unique<PlaceDrag>(bench(), CellBox(), start, [=, this](const Hit& hit) {
            const CellBox box = CellBox::between(start.cell, hit.cell)
                                    .united(CellBox::between(start.adjacent(), hit.adjacent()))
                                    .clipped(level().bounds());
            Attachment zone = Attachment::zone(box);
            setZoneSetting(zone, "Name", name);
            return std::pair(zone, Operation(op::PlaceZone{box, name}));
        });
    }

    /// A portal that is not dragged leads to the spawn.
    std::unique_ptr<Drag> placeTrigger(const Hit& start)
    {
        const Selection cells = cellsAt(start);
        const Cell spawn = cellAt(session().scene().spawn().feetIn(level()));
        return std::make_unique<PlaceDrag>(bench(), cells.box(), start, [=, this](const Hit& hit) {
            const bool isPortal = m_placed == Placed::Portal;
            op::PlaceTrigger place =
                isPortal ? op::PlaceTrigger::portal(cells, hit.cell == start.cell ? spawn : feetAt(hit))
                         : op::PlaceTrigger::message(cells, tr("Hello!").toStdString());
            place.model.point = centreOf(cells.box().min);
            if (m_isSolid) {
                place.block = parseTileKey(isPortal ? "blue_portal" : "white_message");
            }
            return std::pair(place.model, Operation(place));
        });
    }

    Placed m_placed = Placed::Portal;
    bool m_isSolid = false;
};

} // namespace

std::unique_ptr<Tool> makePortalTool(Workbench& bench)
{
    return std::make_unique<PortalTool>(bench);
}

} // namespace loam
