#pragma once

#include "core/tiles/tile_table.h"

#include <QComboBox>

namespace loam {

/// Offers a level's ids, with their pictures.
class TileBox : public QComboBox {
public:
    /// `noneText` stands for id 0.
    TileBox(const char* name, const QString& label, QString noneText, int lastId,
            const std::function<void(int id)>& chosen);

    void showId(int id, const std::shared_ptr<const TileTable>& tiles,
                const std::shared_ptr<const Image>& atlas);

private:
    QString m_noneText;
    int m_lastId;
    std::shared_ptr<const TileTable> m_tiles;
    std::shared_ptr<const Image> m_atlas;
};

} // namespace loam
