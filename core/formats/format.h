#pragma once

#include "core/edit/scene.h"
#include "core/formats/file_io.h"
#include "core/formats/nbt.h"

namespace loam {

struct Format;

/// A cell whose id does not fit a byte. The level shows wideStandIn there, and the id is written back
/// for as long as it still does.
struct WideCell {
    int index;
    std::uint16_t id;
};

inline constexpr TileId wideStandIn = 255;

/// What a file held that a Scene does not, kept as loaded for saving in the same format.
struct Origin {
    const Format* format = nullptr; ///< Null for a new level.
    Size size{0};
    std::optional<nbt::Tag> tree;    ///< With the blocks left out.
    std::vector<WideCell> wideCells; ///< In file order, for a level of `size`.
};

struct LevelFile {
    Scene scene;
    std::shared_ptr<const Origin> origin = std::make_shared<const Origin>();
};

/// A scene frozen for saving. Any thread may write it while editing goes on.
struct SceneCopy {
    SceneCopy(const Scene& scene, std::shared_ptr<const Origin> loadedFrom);

    /// The wide cells that have not been painted over, in file order for the present size.
    std::vector<WideCell> wideCells() const;

    Snapshot blocks;
    SceneState state;
    Spawn spawn;
    std::shared_ptr<const Origin> origin;
};

/// What a format would not keep of a scene.
struct Losses {
    std::vector<Message> blocks; ///< With counts.
    std::vector<Message> data;   ///< Anything else.

    bool empty() const { return blocks.empty() && data.empty(); }
};

/// A file after gunzipping, and its tree if it is NBT.
struct Content {
    Buffer buffer;
    std::optional<nbt::Tag> tree;
};

/// One row for each file format. Dialogs, the command line and detection all read these.
struct Format {
    std::string_view key;       ///< Permanent: scripts hold it.
    const char* name;           ///< English.
    std::string_view extension; ///< In lower case, with its dot.
    bool (*recognises)(const Content&);
    LevelFile (*read)(Content);
    /// Throws if the format cannot hold the level at all.
    Losses (*losses)(const SceneCopy&);
    void (*write)(const SceneCopy&, const Sink&, const Progress&);
};

extern const Format classicWorldFormat;
extern const Format rawFormat;

/// In the order of detection. The first is Loam's own.
std::span<const Format* const> formats();
/// These throw if there is none. A format's extension serves as its key too.
const Format& formatByKey(std::string_view key);
const Format& formatByExtension(const std::filesystem::path& path);

/// Tells the format by content.
LevelFile decodeLevel(Buffer file, const Progress& progress = {});
LevelFile loadLevel(const std::filesystem::path& path, const Progress& progress = {});
/// Atomic. It goes ahead whatever the format's losses: asking is the caller's job.
void saveLevel(const std::filesystem::path& path, const SceneCopy& scene, const Format& format,
               const Progress& progress = {});

} // namespace loam
