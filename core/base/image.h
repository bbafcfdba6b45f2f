#pragma once

#include <glm/gtc/type_precision.hpp>

#include <vector>

namespace loam {

/// Red, green, blue and alpha, not premultiplied.
using Colour = glm::u8vec4;

using Rgb = glm::u8vec3;

/// From 0xRRGGBB. Higher bits are ignored.
inline Rgb unpackRgb(std::uint32_t rgb)
{
    return {rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255};
}

inline std::int32_t packRgb(Rgb colour)
{
    return colour.r << 16 | colour.g << 8 | colour.b;
}

/// Pixels in rows from the top. Files are decoded by whoever uses the core.
template <typename Pixel>
struct Raster {
    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;

    Raster() = default;
    Raster(int columns, int rows, Pixel fill = {})
        : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows, fill)
    {
    }

    Pixel& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    const Pixel& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
    bool operator==(const Raster&) const = default;
};

using Image = Raster<Colour>;
/// Brightness from 0 to 65,535.
using HeightMap = Raster<std::uint16_t>;

} // namespace loam
