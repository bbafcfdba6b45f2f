#include "resources/textures.h"

#include "core/formats/png.h"

namespace loam {
namespace {

#include "textures.inc"

} // namespace

const Image& standardAtlas()
{
    static const Image atlas = decodePng(terrainPng);
    return atlas;
}

const Image& zombieSkin()
{
    static const Image skin = decodePng(zombiePng);
    return skin;
}

} // namespace loam
