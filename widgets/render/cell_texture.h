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
/// A plain texture of one channel, which is filtered. It is left bound to the unit in use.
gl::Texture smoothTexture(const Raster<std::uint8_t>& values);

/// The swatches come first, and the last layer is the one for missing cells. OpenGL clamps a layer's number,
/// so that stands for all that the atlas lacks, and for what a device with only 256 layers has no room for.
gl::Texture atlasTexture(Commands& commands, const std::shared_ptr<const Image>& atlas);

} // namespace loam
