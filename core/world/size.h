#pragma once

#include "core/base/geometry.h"

#include <string>
#include <string_view>

namespace loam {

inline constexpr Size gameSize{256, 64, 256};
inline constexpr int maxSide = 8192;
inline constexpr int maxVolume = 1 << 30;

/// Throws if a level cannot have this size.
void checkSize(Size size);

/// Reads XxYxZ, and throws if it is malformed or past the limits.
Size parseSize(std::string_view text);
std::string sizeText(Size size);
/// X,Y,Z
std::string cellText(Cell cell);

/// The size must be within the limits.
inline int volumeOf(Size size)
{
    return size.x * size.y * size.z;
}

} // namespace loam
