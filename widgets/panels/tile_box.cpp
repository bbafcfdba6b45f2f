#include "widgets/panels/tile_box.h"

#include "widgets/common/art.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"

namespace loam {

TileBox::TileBox(const char* name, const QString& label, QString noneText, int lastId,
                 const std::function<void(int id)>& chosen)
    : m_noneText(std::move(noneText)), m_lastId(lastId)
{
    setObjectName(name);
    setAccessibleName(label);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(8);
    ignoreStrayWheel(this);
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QComboBox::activated, this, [this, chosen] { chosen(currentData().toInt()); });
}

void TileBox::showId(int id, const std::shared_ptr<const TileTable>& tiles,
                     const std::shared_ptr<const Image>& atlas)
{
    if (tiles != m_tiles || atlas != m_atlas || findData(id) < 0) {
        m_tiles = tiles;
        m_atlas = atlas;
        clear();
        addItem(m_noneText, 0);
        for (int each = tile::rock; each <= m_lastId; ++each) {
            if (const Tile& tile = (*tiles)[tiles->rowOfId(each)]; !tile.name.empty() || each == id) {
                addItem(tileIcon(tile, atlas), tileName(tile), each);
            }
        }
    }
    setCurrentIndex(findData(id));
}

} // namespace loam
