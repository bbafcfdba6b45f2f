#pragma once

#include "core/tiles/block_state.h"

#include <optional>
#include <vector>

/// The numbered blocks of Minecraft from Alpha to 1.12, as id << 8 | data.
namespace loam {

/// In today's spelling, with the properties that the data value holds. None for a mod's id.
std::optional<BlockState> stateOfLegacy(int block);
/// The block of that name whose properties agree best. None if there was no such block.
std::optional<int> legacyOfState(const BlockState& state);

/// All the names that have a number, with their blocks.
const std::map<std::string, std::vector<int>, std::less<>>& legacyNames();

} // namespace loam
