#pragma once

#include "core/base/image.h"
#include "widgets/render/commands.h"

#include <memory>

namespace loam {

/// Array textures for surface.frag, which `commands` will fill.
///
/// Each cell has a layer, so that a merged face can repeat it. The right half of a layer is the cell. Each
/// mipmap lies left of the one before, at half its width and the full height: a software rasteriser finds
/// them there sooner than in real mipmaps.
gl::Texture imageTexture(Commands& commands, const Image& image);
/// With the swatches after the atlas's cells. OpenGL promises only 256 layers, and clamps a layer's number.
/// On the few devices that have no more, a swatch so looks like the placeholder, in its tile's tint.
gl::Texture atlasTexture(Commands& commands, const std::shared_ptr<const Image>& atlas);

} // namespace loam
