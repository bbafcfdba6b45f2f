#include "core/tiles/swatches.h"

#include <algorithm>

namespace loam {
namespace {

constexpr int side = 16;
constexpr Colour clear(200, 200, 200, 0);

/// Below `range`, and the same for each texel on any machine.
int speckle(int x, int y, int range)
{
    std::uint32_t mixed = (x + 1) * 0x9E3779B1U ^ (y + 1) * 0x85EBCA6BU;
    mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6DU;
    return static_cast<int>((mixed >> 12) % range);
}

Colour grey(int darkness, int alpha = 255)
{
    return {Rgb(static_cast<std::uint8_t>(255 - darkness)), alpha};
}

int distanceToEdge(int x, int y)
{
    return std::min({x, y, side - 1 - x, side - 1 - y});
}

/// Courses of `height`, with staggered joints.
Colour masonry(int x, int y, int width, int height, int jointDarkness)
{
    const int along = (x + y / height * (width / 2 + 1)) % side;
    const bool isJoint = y % height == height - 1 || along % width == width - 1;
    return grey(speckle(x, y, 12) + (isJoint ? jointDarkness : speckle(along / width, y / height, 26)));
}

Colour tuft(int x, int y)
{
    const int top = 2 + std::abs(2 * x - side + 1) / 2 + speckle(x, 0, 6);
    const bool isBlade = x > 0 && x < side - 1 && y >= top && (x % 3 != 0 || y > 10);
    return isBlade ? grey(speckle(x, 1, 40) + 2 * y) : clear;
}

Colour flower(int x, int y)
{
    for (const glm::ivec2 head : {glm::ivec2(4, 7), glm::ivec2(8, 4), glm::ivec2(12, 8)}) {
        if (const int distance = std::abs(x - head.x) + std::abs(y - head.y); distance <= 2) {
            return grey(distance == 0 ? 60 : speckle(x, y, 25));
        }
        if (x == head.x && y > head.y) {
            return {70, 150, 60, 255};
        }
    }
    return clear;
}

Colour placeholder(int x, int y)
{
    constexpr std::array<int, 8> questionMark{0x3C, 0x66, 0x06, 0x0C, 0x18, 0x18, 0x00, 0x18};
    if (distanceToEdge(x, y) >= 4 && (questionMark.at(y - 4) >> (11 - x) & 1) != 0) {
        return grey(10);
    }
    return distanceToEdge(x, y) == 0 ? Colour(105, 40, 115, 255) : Colour(150, 60, 165, 255);
}

Colour texelOf(Swatch swatch, int x, int y)
{
    using enum Swatch;
    const int edge = distanceToEdge(x, y);
    switch (swatch) {
    case Placeholder:
        return placeholder(x, y);
    case Missing:
        return grey(70 + (x / 4 + y / 4) % 2 * 14);
    case Plain:
        return grey(0);
    case Grain:
        return grey(speckle(x, y, 14));
    case Rough:
        return grey(speckle(x, y, 22) + speckle(x / 3, y / 2, 30));
    case Cobbles:
        return masonry(x, (y + x / 4 % 2) % side, 4, 4, 55);
    case Bricks:
        return masonry(x, y, 8, 4, 60);
    case Polished:
        return grey(speckle(x, y, 10) + (edge == 0 ? 35 : 0));
    case Cloth:
        return grey(speckle(x, y, 14) + (x + y) % 2 * 12);
    case Planks:
        return masonry(x, y, side, 4, 55);
    case Bark:
        return grey(speckle(x, 0, 40) + speckle(x, y / 4 + 1, 25));
    case Rings:
        return grey(edge == 0 ? 80 : edge % 2 * 28);
    case Leaves:
        return speckle(y, x, 5) == 0 ? clear : grey(speckle(x, y, 70));
    case Glass:
        return edge == 0 ? grey(25, 200) : grey(0, x + y == 8 || x + y == 20 ? 150 : 115);
    case Bars:
        return x % 4 == 1 || x % 4 == 2 || y % 8 == 3 ? grey(x % 4 * 18) : clear;
    case Rungs:
        return std::abs(2 * x - side + 1) / 4 == 2 || (y % 4 < 2 && x > 0 && x < side - 1)
                   ? grey(speckle(x, y, 40))
                   : clear;
    case Tuft:
        return tuft(x, y);
    case Flower:
        return flower(x, y);
    case Marker:
        return grey(edge == 6 ? 70 : 0); // The box of a marker shows the middle four texels.
    }
    return clear;
}

} // namespace

int cellsIn(const Image& atlas)
{
    return std::min(atlas.height * atlasColumns / atlas.width, maxAtlasRows) * atlasColumns;
}

Image cellImage(const Image& atlas, AtlasCell cell)
{
    cell = cell < firstSwatch && cell >= cellsIn(atlas) ? cellOf(Swatch::Missing) : cell;
    const int size = atlas.width / atlasColumns;
    const glm::ivec2 corner = glm::ivec2(cell % atlasColumns, cell / atlasColumns) * size;
    Image image(size, size);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            image.at(x, y) = cell < firstSwatch ? atlas.at(corner.x + x, corner.y + y)
                                                : texelOf(static_cast<Swatch>(cell - firstSwatch),
                                                          x * side / size, y * side / size);
        }
    }
    return image;
}

void paintWith(Tile& tile, Swatch swatch, Rgb colour)
{
    tile.textures = faceTextures(cellOf(swatch));
    tile.tint = tile.colour = colour;
}

void makeMarker(Tile& tile, Rgb colour)
{
    paintWith(tile, Swatch::Marker, colour);
    tile.draw = DrawClass::Marker;
    tile.glows = true;
}

} // namespace loam
