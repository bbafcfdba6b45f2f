#pragma once

#include "core/edit/clipboard.h"
#include "core/formats/nbt.h"

#include <any>

namespace loam {

struct Format;
struct ServerVersion;

/// What a file held that a Scene does not, kept as loaded for saving in the same format. None of it has a
/// place among the blocks.
struct Origin {
    const Format* format = nullptr; ///< Null for a new level.
    Size size{0};
    std::optional<nbt::Tag> tree; ///< With the blocks left out.
    std::any details;             ///< Whatever else the format keeps, as a type of its own.
    /// As they were read. While a scene has the same, their tags are left as they are.
    Attachments attachments;
    /// Ids that the file held although its format should not. They stay; others like them are not added.
    TileSet strayIds;
    bool hadSurroundings = false;
    /// Of a level in a server's folder: what the server had of it when it was last read or written.
    std::shared_ptr<const ServerVersion> server;
    bool spawnIsAtFeet = false; ///< The file gave that cell, and not the head's.

    std::vector<Message> extras;    ///< What only this format keeps.
    std::vector<Message> unsavable; ///< What Loam cannot write back even to this format.
    std::vector<Message> notes;     ///< What was guessed or missing, to tell whoever opened it.

    bool hasStray(const TileKey& key, const Format& wanted) const
    {
        return format == &wanted && key.isIdBelow(narrowTiles) &&
               strayIds.contains(static_cast<TileId>(key.number));
    }
};

struct LevelFile {
    Scene scene;
    std::shared_ptr<const Origin> origin = std::make_shared<const Origin>();
};

/// A scene frozen for saving. Any thread may write it while editing goes on.
struct SceneCopy {
    SceneCopy(const Scene& scene, std::shared_ptr<const Origin> loadedFrom);
    explicit SceneCopy(const Clip& clip);

    bool cameFrom(const Format& format) const { return origin->format == &format; }
    /// Whether the level was cropped or extended, so that places in the file's own data no longer fit.
    bool isReshaped() const { return blocks.size() != origin->size || state.fileOrigin != Cell(0); }

    Snapshot blocks;
    SceneState state;
    Spawn spawn;
    std::shared_ptr<const Origin> origin;
};

} // namespace loam
