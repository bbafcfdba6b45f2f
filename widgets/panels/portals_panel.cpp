#include "widgets/panels/portals_panel.h"

#include "core/base/text.h"
#include "core/edit/server_operations.h"
#include "core/edit/zones.h"
#include "core/formats/server_folder.h"
#include "widgets/common/art.h"
#include "widgets/common/colour_field.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/viewport/portal_marks.h"

#include <QCompleter>
#include <QHeaderView>
#include <QStringListModel>
#include <QTreeWidget>

namespace loam {
namespace {

constexpr std::size_t mostListed = 2000;
/// MCGalaxy's usual ranks, from guest to owner.
constexpr std::array ranks{0, 30, 50, 80, 100, 120};

Attachment withCells(Attachment zone, const CellBox& cells)
{
    zone.point = Attachment::zone(cells).point;
    zone.extent = cells.size();
    return zone;
}

} // namespace

PortalsPanel::PortalsPanel(Workbench& bench, QAction* tool)
    : DockPanel(bench, Change::State),
      m_list(new QTreeWidget),
      m_note(makeNote()),
      m_remove(makeButton("remove", tr("Remove"), [this] {
          if (m_shown) {
              this->bench().apply(op::RemoveAttachments{
                  [gone = *m_shown](const Attachment& each) { return groupOf(each) == groupOf(gone); }});
          }
      }))
{
    column().addWidget(makeActionButton(tool));
    m_list->setObjectName("list");
    m_list->setAccessibleName(tr("Portals, messages and zones"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_list->setToolTip(tr("A click chooses one and goes there."));
    m_list->setMinimumHeight(100);
    m_list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    column().addWidget(m_list, 1);
    const auto go = [this](const QModelIndex& row) {
        if (row.row() < std::ssize(m_groups)) {
            const AttachmentGroup group = m_groups[row.row()];
            this->bench().view.chosenAttachment.set(group.first);
            emit this->bench().framingRequested((group.first.leadsWithinLevel()
                                                     ? group.bounds.united(CellBox::of(group.first.link))
                                                     : group.bounds)
                                                    .grown(3));
        }
    };
    connect(m_list, &QTreeWidget::clicked, this, go);
    connect(m_list, &QTreeWidget::activated, this, go);
    addPortalFields();
    addZoneFields();
    column().addWidget(m_remove);
    column().addWidget(m_note);
    for (const Notifier* source :
         std::initializer_list<const Notifier*>{&bench.view.chosenAttachment, &bench.session.source}) {
        connect(source, &Notifier::changed, this, &PortalsPanel::scheduleRefresh);
    }
}

void PortalsPanel::addPortalFields()
{
    QFormLayout& portal = addFields(Kind::Portal, "portal");
    QLineEdit* const level = makeTextField("level", tr("To the level"), 64, [this](const std::string& name) {
        const auto server = ServerFolder::of(toPath(session().source->path));
        const bool isOwn = server && normalised(server->levelName()) == normalised(name);
        change([&](Attachment& each) {
            each.data = Shared(isOwn ? std::string() : normalised(name));
            each.link = each.leadsWithinLevel() ? placeWithin(session().size(), each.link) : each.link;
        });
    });
    level->setPlaceholderText(tr("This one"));
    auto* const names = new QStringListModel(level);
    level->setCompleter(new QCompleter(names, level));
    level->completer()->setCaseSensitivity(Qt::CaseInsensitive);
    connect(&session().source, &Notifier::changed, names, [this, names] {
        const auto server = ServerFolder::of(toPath(session().source->path));
        QStringList others;
        std::ranges::transform(server ? server->otherLevels() : std::vector<std::string>(),
                               std::back_inserter(others), QString::fromStdString);
        names->setStringList(others);
    });
    addRow(portal, tr("To the level"), level,
           tr("The name of another of the server's levels, or nothing for this one."));
    addRow(portal, tr("Exit"),
           makeCellField("exit", &Attachment::link, [](Attachment& each, Cell cell) { each.link = cell; }),
           tr("Where the player's feet arrive."));

    QLineEdit* const text =
        makeTextField("text", tr("Text"), op::PlaceTrigger::longestMessage, [this](const std::string& typed) {
            change([&](Attachment& each) { each.data = Shared(typed); });
        });
    addRow(addFields(Kind::Message, "message"), tr("Text"), text,
           tr("The server shows it in the chat. There & starts a colour, @p is the player's name, and a / in "
              "front makes it a command."));

    addRow(addFields(Kind::Arrival, "arrival"), tr("Exit"),
           makeCellField(
               "place", [](const Attachment& each) { return each.cells().min; },
               [](Attachment& each, Cell cell) { each.point = centreOf(cell); }),
           tr("Where a portal of that other level puts the player's feet."));
    m_refreshers.emplace_back([=](const Attachment& each) {
        showText(level, each.kind == Kind::Portal ? *each.data : "");
        showText(text, each.kind == Kind::Message ? *each.data : "");
    });
}

void PortalsPanel::addZoneFields()
{
    QFormLayout& form = addFields(Kind::Zone, "zone");
    const auto set = [this](const char* key, const std::string& value) {
        change([&](Attachment& zone) { setZoneSetting(zone, key, value); });
    };
    QLineEdit* const name =
        makeTextField("zone-name", tr("Name"), 64, [set](const std::string& text) { set("Name", text); });
    addRow(form, tr("Name"), name, tr("What the server's commands call it."));
    addRow(form, tr("From"),
           makeCellField(
               "zone-from", [](const Attachment& zone) { return zone.cells().min; },
               [](Attachment& zone, Cell cell) {
                   zone = withCells(zone, CellBox::between(cell, zone.cells().max - 1));
               }),
           tr("Both corners are inside it."));
    addRow(form, tr("To"),
           makeCellField(
               "zone-to", [](const Attachment& zone) { return zone.cells().max - 1; },
               [](Attachment& zone, Cell cell) {
                   zone = withCells(zone, CellBox::between(zone.cells().min, cell));
               }),
           tr("Both corners are inside it."));
    QComboBox* const rank = makeComboBox("rank", tr("May build"),
                                         {tr("Everyone"), tr("Builders"), tr("Advanced builders"),
                                          tr("Operators"), tr("Administrators"), tr("Owners")},
                                         [set](int row) { set("PerBuild", std::to_string(ranks.at(row))); });
    addRow(form, tr("May build"), rank, tr("The lowest of the server's usual ranks that may build in it."));
    auto* const colour = new ColourField("colour", tr("Shown as"), tr("Not shown"));
    addRow(form, tr("Shown as"), colour, tr("The colour of the faint box that players see."));
    const auto colourIn = [](const Attachment& zone) {
        return toInteger(zoneSetting(zone, "ShowAlpha")).value_or(0) > 0
                   ? toRgb(zoneSetting(zone, "ShowColor"))
                   : std::nullopt;
    };
    connect(colour, &ColourField::finished, this, [=, this](std::optional<Rgb> rgb) {
        change([&](Attachment& zone) {
            if (rgb.has_value() != colourIn(zone).has_value()) {
                setZoneSetting(zone, "ShowAlpha", rgb ? "64" : "0");
            }
            if (rgb && rgb != colourIn(zone)) {
                setZoneSetting(zone, "ShowColor", hexOf(*rgb));
            }
        });
    });
    m_refreshers.emplace_back([=](const Attachment& each) {
        const Attachment zone = each.kind == Kind::Zone ? each : Attachment();
        showText(name, zoneSetting(zone, "Name"));
        rank->setCurrentIndex(static_cast<int>(
            std::ranges::lower_bound(ranks, toInteger(zoneSetting(zone, "PerBuild")).value_or(0)) -
            ranks.begin()));
        colour->showColour(colourIn(zone), Rgb(255));
    });
}

QFormLayout& PortalsPanel::addFields(Kind kind, const char* name)
{
    QFormLayout* const form = makeForm();
    auto* const body = new QWidget;
    body->setObjectName(name);
    body->setLayout(form);
    body->hide();
    column().addWidget(body);
    m_forms.emplace_back(kind, body);
    return *form;
}

QWidget* PortalsPanel::makeCellField(const char* name, const std::function<Cell(const Attachment&)>& get,
                                     const std::function<void(Attachment&, Cell)>& set)
{
    QWidget* const row = makeRow({});
    row->setObjectName(name);
    for (int axis = 0; const char* letter : {"x", "y", "z"}) {
        QSpinBox* const box = makeSpinBox(letter, letter, 0, maxSide + 1000, [=, this](int value) {
            change([&](Attachment& each) {
                Cell cell = get(each);
                cell[axis] = value;
                set(each, cell);
            });
        });
        m_refreshers.emplace_back([=](const Attachment& each) { showValue(box, get(each)[axis]); });
        row->layout()->addWidget(box);
        ++axis;
    }
    return row;
}

void PortalsPanel::list()
{
    m_listed = session().state().attachments;
    m_groups = groupsOf(m_listed);
    m_list->clear();
    const QStringList kinds{tr("Zone"), tr("Portal"), tr("Message"), tr("Arrival")};
    for (const AttachmentGroup& group : std::span(m_groups).first(std::min(m_groups.size(), mostListed))) {
        QPixmap colour(10, 10);
        colour.fill(toQColor(colourOf(group.first)).darker(115));
        auto* const item = new QTreeWidgetItem(
            m_list, {kinds.at(static_cast<int>(group.first.kind) - static_cast<int>(Kind::Zone)),
                     summaryOf(group.first).left(200)});
        item->setIcon(0, colour);
    }
}

void PortalsPanel::refresh()
{
    if (!m_listed.sharesWith(session().state().attachments)) {
        list();
    }
    const std::optional<Attachment>& wanted = *bench().view.chosenAttachment;
    const auto found = std::ranges::find_if(m_groups, [&](const AttachmentGroup& group) {
        return wanted && groupOf(group.first) == groupOf(*wanted);
    });
    const auto chosen = found != m_groups.end() ? std::optional(found->first) : std::nullopt;
    m_list->setCurrentItem(m_list->topLevelItem(static_cast<int>(found - m_groups.begin())));
    if (auto* const typing = qobject_cast<QLineEdit*>(focusWidget());
        typing != nullptr && typing->isModified() && chosen != m_shown) {
        typing->setModified(false);
    }
    m_shown = chosen;
    for (const auto& [kind, form] : m_forms) {
        form->setVisible(chosen && chosen->kind == kind);
    }
    for (const auto& show : m_refreshers) {
        show(chosen.value_or(Attachment()));
    }
    m_remove->setVisible(chosen && chosen->kind != Kind::Arrival);
    m_note->setText(
        m_groups.size() > mostListed
            ? tr("Only the first %L1 are listed. Click on the others in the level.").arg(mostListed)
            : tr("These work on an MCGalaxy server. A .cw keeps them, and so does a .lvl in a server's "
                 "“levels” folder."));
    m_note->setVisible(m_groups.size() > mostListed || !ServerFolder::of(toPath(session().source->path)));
}

void PortalsPanel::change(const std::function<void(Attachment&)>& how)
{
    if (const std::optional<Attachment> old = m_shown) {
        Attachment now = *old;
        how(now);
        now = now.kind == Kind::Zone ? withCells(now, now.cells().clipped(session().bounds())) : now;
        if (now != *old && bench().apply(op::ChangeAttachments{*old, now})) {
            bench().view.chosenAttachment.set(m_shown = now);
        }
    }
    scheduleRefresh();
}

} // namespace loam
