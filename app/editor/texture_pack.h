#pragma once

#include "core/base/image.h"

#include <QString>

namespace loam {

/// A terrain.png, or a zip archive that holds one. Throws if it is neither.
Image loadAtlas(const QString& path);

} // namespace loam
