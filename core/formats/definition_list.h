#pragma once

#include "core/tiles/definition.h"

#include <filesystem>

namespace loam {

/// Block definitions in MCGalaxy's JSON.

inline constexpr std::size_t maxServerFileBytes = 16'000'000;

/// Blank text is an empty list. What the server would pass over is passed over.
Definitions parseDefinitionList(std::string_view json);
/// Throws if the file defines nothing.
Definitions loadDefinitionList(const std::filesystem::path& path);
std::string definitionListText(const Definitions& definitions);

/// A level's own list, with `changed` put in and `removed` taken out. What the server's `shared` list has
/// already is not repeated, and other entries and keys stay. None if it needs no change.
std::optional<std::string> editedDefinitionList(std::string_view own, std::string_view shared,
                                                const Definitions& changed, const std::vector<int>& removed);

} // namespace loam
