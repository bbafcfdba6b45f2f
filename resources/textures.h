#pragma once

#include "core/base/image.h"

namespace loam {

/// 16 by 16 cells, laid out as Classic's.
const Image& standardAtlas();
const Image& zombieSkin();

} // namespace loam
