#pragma once

#include "core/formats/nbt.h"

/// What the NBT of Indev, MCEdit and Sponge has in common.
namespace loam {

/// Width, Height and Length.
std::optional<Size> statedSize(const nbt::Tag& tag);
Size requiredSize(const nbt::Tag& tag);
void stateSize(nbt::Tag& tag, Size size);

/// Of three ints.
using CellNames = std::array<const char*, 3>;
/// WorldEdit's: where the level's lowest corner lies, as seen from the player who pastes it.
inline constexpr CellNames pasteOffsetNames{"WEOffsetX", "WEOffsetY", "WEOffsetZ"};

/// From three ints, or an array of three. None if they are missing or lie beyond any world.
std::optional<Cell> readCell(const nbt::Tag& tag, const CellNames& names);
std::optional<Cell> readCell(const nbt::Tag& tag, std::string_view name);
void setCell(nbt::Tag& tag, const CellNames& names, Cell cell);
void setCell(nbt::Tag& tag, const char* name, Cell cell);

} // namespace loam
