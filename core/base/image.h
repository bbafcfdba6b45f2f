#pragma once

#include <glm/gtc/type_precision.hpp>

#include <vector>

namespace loam {

/// Red, green, blue and alpha, not premultiplied.
using Colour = glm::u8vec4;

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
