#pragma once

#include "core/mesh/pictures.h"
#include "widgets/panels/panel.h"

#include <set>

namespace loam {

/// The level from above, with the camera marked. A click goes there.
class MapPanel : public DockPanel {
    Q_OBJECT

public:
    explicit MapPanel(Workbench& bench);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void refresh() override;
    /// From the level's x and z to the widget.
    QTransform placement() const;

    Size m_size{0};
    std::shared_ptr<const Image> m_atlas;
    AtlasColours m_colours{};
    std::vector<Revision> m_drawn; ///< By chunk.
    std::set<int> m_staleColumns;
    Image m_picture;
    QPixmap m_scaled;
    Camera m_camera;
    CellBox m_selection;
};

} // namespace loam
