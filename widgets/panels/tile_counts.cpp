#include "widgets/panels/tile_counts.h"

#include "core/tiles/tile_words.h"
#include "widgets/common/art.h"
#include "widgets/common/text.h"

#include <QHeaderView>

namespace loam {

TileCountList::TileCountList()
{
    setObjectName("counts");
    setAccessibleName(QCoreApplication::translate("TileCountList", "Tile counts"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(80);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
}

void TileCountList::showCounts(const TileCounts& counts, const Workbench& bench)
{
    const TileTable& tiles = bench.session.tiles();
    const int before = currentItem() != nullptr ? chosen() : -1;
    std::vector<TileId> ids;
    for (int id = 0; id < std::ssize(counts); ++id) {
        if (counts[id] > 0) {
            ids.push_back(static_cast<TileId>(id));
        }
    }
    std::ranges::sort(ids, {}, [&](TileId id) { return id == tile::air ? 0 : -counts[id]; });
    clear();
    for (const TileId id : ids) {
        auto* const item = new QTreeWidgetItem(this, {tileName(tiles[id]), localNumber(counts[id])});
        item->setIcon(0, tileIcon(tiles[id], *bench.user.atlas));
        item->setToolTip(0, plainTooltip(QString::fromStdString(wordOf(tiles[id].key))));
        item->setData(0, Qt::UserRole, int{id});
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        if (id == ids.front() || id == before) {
            setCurrentItem(item);
        }
    }
}

TileId TileCountList::chosen() const
{
    return currentItem() != nullptr ? static_cast<TileId>(currentItem()->data(0, Qt::UserRole).toInt())
                                    : tile::air;
}

} // namespace loam
