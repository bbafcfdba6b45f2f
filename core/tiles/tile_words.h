#pragma once

#include "core/tiles/tile_table.h"

#include <string_view>

/// Tiles as people type them: rock, 300, op_air, 35:14, oak_stairs[facing=east] or rgb:ff8800.
namespace loam {

/// Permanent: scripts and files hold it.
std::string wordOf(const TileKey& key);
/// What the tiles of its family share, for lists of changes: a later block's name without its properties.
std::string familyOf(const Tile& tile);

/// Reads a word in any letter case. A later block may be named without "minecraft:" if `table` has one of
/// that name, or Minecraft had it by 1.12. Throws an error that names the nearest word.
TileKey parseTileKey(std::string_view word, const TileTable& table = *TileTable::standard());
/// Cuts a list at the commas that are outside brackets.
std::vector<std::string_view> splitTileList(std::string_view text);

/// A tile to look for, which need not be in any table.
struct TileQuery {
    std::string word;

    /// The tile that the word names and its twins. The name of a later block finds all its states that have
    /// the given properties.
    TileSet in(const TileTable& table) const;
    bool operator==(const TileQuery&) const = default;
};

TileSet tilesMatching(const std::vector<TileQuery>& queries, const TileTable& table);

} // namespace loam
