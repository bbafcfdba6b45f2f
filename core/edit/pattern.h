#pragma once

#include "core/base/message.h"
#include "core/world/snapshot.h"

#include <optional>
#include <vector>

namespace loam {

class Level;

/// How a pattern's tiles are laid out. Each kind reads only the fields that name it.
struct Arrangement {
    enum class Kind : std::uint8_t {
        Mix,      ///< At random, by weight.
        Noise,    ///< In patches, by weight.
        Gradient, ///< From the first tile at the bottom to the last at the top.
        Fade,     ///< The same along a drag.
        Stripes,  ///< Each as thick as its weight.
        Checks,
        Layers, ///< Down from the surface, each as thick as its weight. The last has no end.
        Clipboard,
    };
    enum class Across : std::uint8_t { X, Y, Z, Diagonal };
    static constexpr int maxScale = 256;

    /// With the scale that suits the kind.
    static Arrangement of(Kind kind);

    Kind kind = Kind::Mix;
    int scale = 1;             ///< In blocks: of patches, stripes and checks, and of a brush's fade.
    int seed = 0;              ///< Of patches.
    Across across = Across::Y; ///< Of stripes.
    /// The lowest and highest of a gradient. Otherwise it spans what is painted.
    std::optional<std::pair<int, int>> heights;

    bool operator==(const Arrangement&) const = default;
};

/// What is painted with: one tile, or several and their arrangement. Tiles are rows of one level's table.
struct Pattern {
    static constexpr int maxWeight = 1000;

    struct Share {
        TileId tile;
        int weight; ///< At least 1.

        bool operator==(const Share&) const = default;
    };

    Pattern(TileId tile = tile::air) : shares{{tile, 1}} {}

    /// Whether every cell gets the same tile.
    bool isPlain() const { return shares.size() == 1 && !clip; }
    /// All that it may lay.
    TileSet tiles() const;
    /// Brings the clip's tiles into the level's table. Returns what the user should know about that.
    std::vector<Message> importClip(Level& level);

    std::vector<Share> shares; ///< Never empty.
    Arrangement arrangement;
    std::optional<Snapshot> clip; ///< For Kind::Clipboard. It repeats from the level's lowest corner.
    TileMap clipRows;             ///< As TileImport::rows.

    bool operator==(const Pattern&) const = default;
};

/// The shares, with plain standard blocks between each two whose colours lead from one to the other. There
/// are then at most `most`, unless there were more.
std::vector<Pattern::Share> blended(const std::vector<Pattern::Share>& shares, const TileTable& tiles,
                                    int most);

} // namespace loam
