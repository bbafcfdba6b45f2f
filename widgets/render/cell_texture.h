#pragma once

#include "core/base/image.h"
#include "widgets/render/commands.h"

#include <memory>

namespace loam {

/// An array texture for surface.frag, which `commands` will fill.
///
/// Each cell of `image` has a layer, so that a merged face can repeat it. The right half of a layer is the
/// cell. Each mipmap lies left of the one before, at half its width and the full height: a software
/// rasteriser finds them there sooner than in real mipmaps.
gl::Texture cellTexture(Commands& commands, const std::shared_ptr<const Image>& image, int cellsPerSide);

} // namespace loam
