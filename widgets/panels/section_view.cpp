#include "widgets/panels/section_view.h"

#include "widgets/common/art.h"

#include <QPainter>

namespace loam {
namespace {

constexpr int cellPixels = 8;

} // namespace

SectionView::SectionView(QSize cells) : m_cells(cells)
{
    setObjectName("swatch");
    setFixedHeight(cells.height() * cellPixels);
}

void SectionView::showBlocks(const Snapshot& blocks, Cell corner, const Image& atlas, const CellSet* marked)
{
    constexpr int side = 2 * cellPixels; // Sharp on a dense screen too.
    const CellBox box = boxAt(corner);
    const TileVector tiles = blocks.read(box);
    m_picture = QImage(m_cells * side, QImage::Format_RGB32);
    m_picture.fill(QColor(150, 195, 235));
    QPainter painter(&m_picture);
    std::map<TileId, QImage> faces;
    box.forEachCell([&](Cell cell) {
        const TileId row = tiles[box.indexOf(cell)];
        QImage& face = faces[row];
        if (face.isNull()) {
            face = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
            face.fill(Qt::transparent);
            if (QPainter inner(&face); blocks.tiles()[row].isSeen()) {
                paintSprite(inner, blocks.tiles()[row], face.rect(), atlas);
            }
        }
        const QRect place((cell.x - corner.x) * side, (box.max.y - 1 - cell.y) * side, side, side);
        painter.drawImage(place, face);
        if (marked != nullptr) {
            painter.fillRect(place,
                             marked->contains(cell) ? QColor(255, 220, 60, 110) : QColor(20, 22, 28, 150));
        }
    });
    update();
}

void SectionView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(rect(), m_picture);
}

} // namespace loam
