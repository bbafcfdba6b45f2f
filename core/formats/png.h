#pragma once

#include "core/base/image.h"
#include "core/formats/file_io.h"
#include "core/world/level.h"

namespace loam {

/// These throw if the bytes are not a whole PNG, or a side is longer than a level's may be.
Image decodePng(Bytes file);
/// Of any depth. Colours count by their brightness.
HeightMap decodeHeightMap(Bytes file);

void encodePng(const Image& image, const Sink& sink);
/// As 16-bit grey.
void encodePng(const HeightMap& map, const Sink& sink);

enum class Picture : std::uint8_t { Top, Isometric, Height };

void savePicture(const std::filesystem::path& path, const Level& level, Picture view, const Image& atlas,
                 const Progress& progress = {});

} // namespace loam
