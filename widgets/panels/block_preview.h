#pragma once

#include "core/tiles/definition.h"
#include "core/world/angles.h"

#include <QWidget>

namespace loam {

/// One block, which a drag turns. Each face of its box has a handle.
class BlockPreview : public QWidget {
    Q_OBJECT

public:
    BlockPreview();

    /// During a drag it keeps its own box.
    void showBlock(int id, const Definition& definition, std::shared_ptr<const Image> atlas, bool isEditable);

signals:
    /// At the end of a drag.
    void boxChanged(const loam::CellBox& box);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QPointF project(glm::vec3 point) const;
    QPointF handleOf(Face face) const;
    std::optional<Face> handleAt(QPointF position) const;
    bool hasHandles() const { return m_isEditable && !m_definition.isSprite(); }
    void paintEdges(QPainter& painter, const Box& box) const;

    int m_id = 0;
    Definition m_definition;
    std::shared_ptr<const Image> m_atlas;
    bool m_isEditable = false;
    Angles m_angles{-35, 25};
    std::optional<Face> m_held;
    QPointF m_lastPosition;
};

} // namespace loam
