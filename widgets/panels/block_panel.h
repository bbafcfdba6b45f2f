#pragma once

#include "core/tiles/variants.h"
#include "widgets/panels/panel.h"

class QSpinBox;

namespace loam {

class BlockPreview;

/// The block editor. It shows the tile in hand, and each change is one undo step.
class BlockPanel : public DockPanel {
    Q_OBJECT

public:
    /// `commands` are the window's actions, which become buttons.
    BlockPanel(Workbench& bench, const QList<QAction*>& commands);

private:
    void refresh() override;
    void addMakers();
    void addLook();
    void addBox();
    void addBehaviour();
    void addChoice(QFormLayout& form, const char* name, const QString& label, const QString& help,
                   const QStringList& choices, std::uint8_t Definition::* field);
    QSpinBox* addNumber(QFormLayout& form, const char* name, const QString& label, const QString& help,
                        std::pair<int, int> range, const std::function<int(const Definition&)>& get,
                        const std::function<void(Definition&, int)>& set);
    void addColour(QFormLayout& form, const char* name, const QString& label, const QString& help,
                   const std::function<std::optional<Rgb>(const Definition&)>& get,
                   const std::function<void(Definition&, std::optional<Rgb>)>& set);
    /// A section whose fields need a definition.
    QFormLayout& addFields(const char* name, const QString& title, bool isOpen);
    void change(const std::function<void(Definition&)>& how);
    void make(VariantKind kind);
    bool isDefined() const;

    TileKey m_key; ///< Of the tile on show, which what is half typed belongs to.
    BlockPreview* m_preview;
    std::vector<std::function<void(const Definition&)>> m_refreshers;
};

} // namespace loam
