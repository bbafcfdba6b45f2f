#include "widgets/render/cell_texture.h"

#include "core/tiles/swatches.h"

#include <bit>

namespace loam {
namespace {

/// The mean of the pixels from `min` up to `max`.
Colour meanOf(const Image& image, glm::ivec2 min, glm::ivec2 max)
{
    glm::ivec4 sum(0);
    for (int y = min.y; y < max.y; ++y) {
        for (int x = min.x; x < max.x; ++x) {
            sum += image.at(x, y);
        }
    }
    const int count = (max.x - min.x) * (max.y - min.y);
    return (sum + count / 2) / count;
}

Image withMipmaps(const Image& image)
{
    const glm::ivec2 cell(image.width, image.height);
    Image layer(cell.x * 2, cell.y);
    for (int x = 0; x < layer.width; ++x) {
        // Rounding can wrap the cell's right edge round to the first column, so that repeats its left edge.
        const int column = x == 0 ? cell.x : x;
        const auto shrink = static_cast<int>(std::bit_ceil<unsigned>((cell.x + column - 1) / column));
        const bool isLast = shrink * 2 > cell.x; // It is the whole cell, though that be no power of two wide.
        for (int y = 0; y < cell.y; y += shrink) {
            const glm::ivec2 min(isLast ? 0 : column * shrink - cell.x, y);
            const glm::ivec2 max = glm::min(min + glm::ivec2(isLast ? cell.x : shrink, shrink), cell);
            const Colour mean = meanOf(image, min, max);
            for (int row = min.y; row < max.y; ++row) {
                layer.at(x, row) = mean;
            }
        }
    }
    return layer;
}

gl::Texture cellTexture(Commands& commands, glm::ivec2 cell, int count,
                        const std::function<Image(int)>& cellAt)
{
    constexpr int texelsPerQuad = 16; // That can be laid out in the time of drawing one.
    gl::Texture texture;
    glBindTexture(GL_TEXTURE_2D_ARRAY, texture.name());
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, cell.x * 2, cell.y, count, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 nullptr);
    // Filtering between texels would double the cost of a frame on a software rasteriser.
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    for (int index = 0; index < count; ++index) {
        const auto fill = [=, name = texture.name()] {
            const Image layer = withMipmaps(cellAt(index));
            glBindTexture(GL_TEXTURE_2D_ARRAY, name);
            glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, index, layer.width, layer.height, 1, GL_RGBA,
                            GL_UNSIGNED_BYTE, layer.pixels.data());
        };
        commands.add(fill, cell.x * cell.y / texelsPerQuad);
    }
    return texture;
}

} // namespace

gl::Texture imageTexture(Commands& commands, const Image& image)
{
    return cellTexture(commands, {image.width, image.height}, 1, [image](int) { return image; });
}

gl::Texture smoothTexture(const Raster<std::uint8_t>& values)
{
    gl::Texture texture;
    glBindTexture(GL_TEXTURE_2D, texture.name());
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, values.width, values.height, 0, GL_RED, GL_UNSIGNED_BYTE,
                 values.pixels.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

gl::Texture atlasTexture(Commands& commands, const std::shared_ptr<const Image>& atlas)
{
    GLint mostLayers = 0;
    glGetIntegerv(GL_MAX_ARRAY_TEXTURE_LAYERS, &mostLayers);
    const int count = std::min(swatchCount + cellsIn(*atlas) + 1, mostLayers);
    return cellTexture(commands, glm::ivec2(atlas->width / atlasColumns), count, [atlas, count](int layer) {
        const auto cell =
            static_cast<AtlasCell>(layer < swatchCount ? firstSwatch + layer : layer - swatchCount);
        return cellImage(*atlas, layer == count - 1 ? cellOf(Swatch::Missing) : cell);
    });
}

} // namespace loam
