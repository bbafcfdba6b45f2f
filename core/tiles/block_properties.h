#pragma once

#include "core/base/shared.h"
#include "core/tiles/tile_key.h"

#include <map>
#include <optional>

namespace loam {

/// MCGalaxy's block properties, which make blocks doors, portals and so on. By the server's number of a
/// block, each is the rest of its line in a blockprops file.
using BlockProperties = Shared<std::map<int, std::string>>;

/// What makes a server look a block up in its database.
enum class BlockRole : std::uint8_t { Message, Portal };

/// None for a block that a server cannot hold.
std::optional<int> serverNumberOf(const TileKey& key);
/// Between the ids of clients and the numbers of the server.
int serverNumberOfId(int id);
int idOfServerNumber(int number);

bool hasRole(const BlockProperties& properties, const TileKey& key, BlockRole role);
void giveRole(BlockProperties& properties, const TileKey& key, BlockRole role);
/// The block that has the role on any server, and that players walk through.
TileKey usualBlockFor(BlockRole role);

/// Lines that the server would pass over are passed over.
BlockProperties parseBlockProperties(std::string_view text);
std::string blockPropertiesText(const BlockProperties& properties);

} // namespace loam
