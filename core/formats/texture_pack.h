#pragma once

#include "core/base/image.h"
#include "core/base/progress.h"

#include <filesystem>
#include <optional>

namespace loam {

/// A terrain.png of up to 32 rows, or a zip archive that holds one. `own` is Loam's atlas, which gives a pack
/// from before CPE the cells of CPE's tiles.
Image loadAtlas(const std::filesystem::path& path, const Image& own, const Progress& progress = {});

/// The pack that a level names, if it lies beside the level.
std::optional<std::filesystem::path> packBeside(const std::filesystem::path& level, std::string_view name);

} // namespace loam
