#pragma once

#include "core/edit/pattern.h"

#include <functional>
#include <string>

namespace loam {

/// The most tiles that an editor's pattern holds, and that a blend makes.
inline constexpr int mostPatternTiles = 8;

/// Permanent: scripts and settings hold it.
std::string textOf(const Pattern& pattern, const TileTable& tiles);

/// A pattern as it was typed, which any level can take.
class TypedPattern {
public:
    /// "rock", "3*rock,dirt", "noise(rock,dirt,scale=4)" and so on. `tiles` are as for parseTileKey.
    explicit TypedPattern(std::string_view text = "air", const TileTable& tiles = *TileTable::standard());

    /// If so, the caller gives the pattern its clip.
    bool needsClip() const { return m_arrangement.kind == Arrangement::Kind::Clipboard; }
    /// The tiles that it names.
    const std::vector<TileKey>& keys() const { return m_keys; }
    /// `rows` are those of the keys in `tiles`.
    Pattern withRows(const TileMap& rows, const TileTable& tiles) const;
    /// Adds the tiles that the level's table lacks.
    Pattern in(Level& level) const;

private:
    void takeOption(std::string_view key, std::string_view value);

    std::vector<TileKey> m_keys;
    std::vector<int> m_weights;
    Arrangement m_arrangement;
    bool m_blends = false;
};

} // namespace loam
