#pragma once

#include "core/formats/format.h"

/// What the NBT of Indev, MCEdit and Sponge has in common.
namespace loam {

/// Width, Height and Length.
std::optional<Size> statedSize(const nbt::Tag& tag);
Size requiredSize(const nbt::Tag& tag);
void stateSize(nbt::Tag& tag, Size size);

/// Whether there is anything in its lists of entities and block entities.
bool holdsEntities(const nbt::Tag& tag);
/// Empties those lists, and removes biomes. Their places mean nothing once the level has been cropped or
/// extended.
void dropEntities(nbt::Tag& tag);
/// A Format::check that reports it.
void checkEntities(const Format& format, const SceneCopy& scene, Losses& losses);

/// Adds what a schematic's reader found to its origin's notes and extras.
void describeSchematic(Content& content, std::int64_t guessed);

} // namespace loam
