#pragma once

#include "core/edit/scene.h"
#include "core/formats/nbt.h"

#include <any>

namespace loam {

struct Format;

/// A cell whose file says more than the level's byte can. It is written back for as long as the level
/// still shows the tile that stands for it.
struct KeptCell {
    int index;
    std::uint32_t stored : 24;
    std::uint32_t shown : 8;
};

/// In file order.
using KeptCells = std::vector<KeptCell>;

void keep(KeptCells& cells, int index, int stored, TileId shown);

/// What the level shows for an id above 255.
inline constexpr TileId wideStandIn = 255;

/// What a file held that a Scene does not, kept as loaded for saving in the same format.
struct Origin {
    const Format* format = nullptr; ///< Null for a new level.
    Size size{0};
    std::optional<nbt::Tag> tree; ///< With the blocks left out.
    std::any details;             ///< Whatever else the format keeps, as a type of its own.
    KeptCells wideCells;          ///< Ids above 255, which more than one format can hold.
    KeptCells nativeCells;        ///< In the format's own terms.
    /// Ids that the file held although its format should not. They stay; others like them are not added.
    TileSet strayIds;

    std::vector<Message> extras;    ///< What only this format keeps.
    std::vector<Message> unsavable; ///< What Loam cannot write back even to this format.
    std::vector<Message> notes;     ///< What was guessed or missing, to tell whoever opened it.
};

struct LevelFile {
    Scene scene;
    std::shared_ptr<const Origin> origin = std::make_shared<const Origin>();
};

/// A scene frozen for saving. Any thread may write it while editing goes on.
struct SceneCopy {
    SceneCopy(const Scene& scene, std::shared_ptr<const Origin> loadedFrom);
    /// Blocks alone, such as a clip's.
    explicit SceneCopy(const Snapshot& piece);

    /// Those that have not been painted over, placed in the level as it is now.
    KeptCells wideCells() const { return surviving(origin->wideCells); }
    KeptCells nativeCells(const Format& format) const
    {
        return cameFrom(format) ? surviving(origin->nativeCells) : KeptCells();
    }

    bool cameFrom(const Format& format) const { return origin->format == &format; }
    /// Whether the level was cropped or extended, so that places in the file's own data no longer fit.
    bool isReshaped() const { return blocks.size() != origin->size || state.fileOrigin != Cell(0); }

    Snapshot blocks;
    SceneState state;
    Spawn spawn;
    std::shared_ptr<const Origin> origin;

private:
    KeptCells surviving(const KeptCells& loaded) const;
};

using TileMap = std::array<TileId, tileSlots>;

/// For blockParts: sends each tile through `map`, except kept cells, which get `keptByte(stored)`.
TileFilter translating(const TileMap& map, KeptCells kept = {}, std::function<TileId(int)> keptByte = {});
TileMap tileMapOf(const std::function<TileId(TileId)>& function);

} // namespace loam
