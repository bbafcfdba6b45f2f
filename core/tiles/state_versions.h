#pragma once

#include "core/tiles/block_state.h"

/// How Minecraft's block states differ between its data versions. Loam keeps them in today's spelling.
namespace loam {

inline constexpr int dataVersionOf1dot13 = 1631;
/// 1.16.4, the version of new files. It has all the standard tiles.
inline constexpr int usualDataVersion = 2584;

/// A state as a file of that version has it, in today's spelling.
BlockState upgraded(BlockState state, int dataVersion);
/// The inverse.
BlockState downgraded(BlockState state, int dataVersion);
/// A release that has the block, told by the words of its name.
int dataVersionFor(const BlockState& state);
/// The same for a state as a file spells it.
int dataVersionOfSpelling(const BlockState& state);

} // namespace loam
