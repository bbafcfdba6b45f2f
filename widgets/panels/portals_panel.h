#pragma once

#include "core/edit/portals.h"
#include "widgets/panels/panel.h"

class QLabel;
class QPushButton;
class QTreeWidget;

namespace loam {

/// A level's portals, messages, zones and arrivals, and the fields of the chosen one.
class PortalsPanel : public DockPanel {
    Q_OBJECT

public:
    /// `tool` is the window's action that takes the tool for placing them.
    PortalsPanel(Workbench& bench, QAction* tool);

private:
    using Kind = Attachment::Kind;

    void refresh() override;
    void list();
    void addPortalFields();
    void addZoneFields();
    /// A form that is shown while one of that kind is chosen.
    QFormLayout& addFields(Kind kind, const char* name);
    QWidget* makeCellField(const char* name, const std::function<Cell(const Attachment&)>& get,
                           const std::function<void(Attachment&, Cell)>& set);
    void change(const std::function<void(Attachment&)>& how);

    QTreeWidget* m_list;
    QLabel* m_note;
    QPushButton* m_remove;
    Attachments m_listed;
    std::vector<AttachmentGroup> m_groups;
    std::optional<Attachment> m_shown; ///< In the fields, so what is half typed belongs to it.
    std::vector<std::pair<Kind, QWidget*>> m_forms;
    std::vector<std::function<void(const Attachment&)>> m_refreshers;
};

} // namespace loam
