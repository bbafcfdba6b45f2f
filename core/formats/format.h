#pragma once

#include "core/formats/content.h"
#include "core/formats/file_io.h"

namespace loam {

/// What a format would not keep of a scene.
struct Losses {
    std::vector<Message> blocks; ///< With counts.
    std::vector<Message> data;   ///< Anything else.

    bool empty() const { return blocks.empty() && data.empty(); }
};

/// One row for each file format. Dialogs, the command line and detection all read these.
struct Format {
    struct Holds {
        bool spawn = false;
        bool names = false;
        /// What comes back of the environment of a level so high. Null if nothing does.
        Environment (*environment)(const Environment&, int levelHeight) = nullptr;
        bool pasteOrigin = false;
        bool definitions = false; ///< With the block properties.
        bool loamData = false;    ///< The recipe, the zombies and the simulation settings.
        bool (*attachment)(const Attachment&) = nullptr; ///< Null if it holds none.
    };

    std::string_view key;             ///< Permanent: scripts hold it.
    const char* name;                 ///< English.
    std::string_view extension;       ///< In lower case, with its dot.
    std::string_view sharedExtension; ///< Another format's, which files of this one may have too.
    bool (*recognises)(const Content&);
    LevelFile (*read)(Content&);
    /// Null if Loam only reads the format.
    void (*write)(const SceneCopy&, const Sink&, const Progress&) = nullptr;
    Holds holds;
    std::optional<Size> onlySize;
    /// What a tile comes back as. Null if every tile comes back as itself.
    TileKey (*standIn)(const Tile&, const Origin&) = nullptr;
    /// Adds losses of its own, or throws if the format cannot hold the level at all. May be null.
    void (*check)(const SceneCopy&, Losses&) = nullptr;
    /// The size that the start of a file claims, if it is of this format and says so early. May be null.
    std::optional<Size> (*claimedSize)(const Content& head) = nullptr;
    /// Its files can be several times as long as their level, so `read` makes do with Content::whole.
    bool readsInPieces = false;

    /// Throws if it holds no level of that size.
    void checkSize(Size size) const;
    /// A .lvl holds more if `path` is in a server's folder, which is then read.
    Losses losses(const SceneCopy& scene, const std::filesystem::path& path = {}) const;
};

/// For Holds::environment.
Environment wholeEnvironment(const Environment& environment, int levelHeight);

/// For the schematic formats, whose biomes Loam keeps only in place.
Message biomesLost();

extern const Format classicWorldFormat;
extern const Format rawFormat;
extern const Format classicFormat;
extern const Format galaxyFormat;
extern const Format fcraftFormat;
extern const Format indevFormat;
extern const Format schematicFormat;
extern const Format spongeFormat;
extern const Format voxFormat;

/// In the order of detection. The first is Loam's own.
std::span<const Format* const> formats();
std::vector<const Format*> writableFormats();
/// These give a format that can be written, or throw. Its extension serves as its key too.
const Format& formatByKey(std::string_view key);
/// By the extension. Where formats share it, a file that is there keeps its own.
const Format& formatForWriting(const std::filesystem::path& path);
/// The other format that files with this name may have, or null.
const Format* formatSharing(const std::filesystem::path& path);

enum class Reading : std::uint8_t {
    Strict,
    Salvage, ///< Takes what can be read of a cut or damaged file. The origin's notes say what is missing.
};

/// Tells the format by content.
LevelFile decodeLevel(Buffer file, const Progress& progress = {}, Reading reading = Reading::Strict);
/// With all that a server keeps about it, if it is in one's folder.
LevelFile loadLevel(const std::filesystem::path& path, const Progress& progress = {},
                    Reading reading = Reading::Strict);
/// Whether loadLevel would do without holding the file.
bool isReadInPieces(const std::filesystem::path& path);
/// Atomic, also over the files of a server. It goes ahead whatever the format's losses: asking is the
/// caller's job.
void saveLevel(const std::filesystem::path& path, const SceneCopy& scene, const Format& format,
               const Progress& progress = {});

} // namespace loam
