#pragma once

#include "core/formats/origin.h"

namespace loam {

/// A journal of version 1 holds, for each cell, only the one of 256 tiles that Loam 1.0 showed there. The
/// cell kept what its file said for as long as that tile was unchanged. This gives `scene`, which such a
/// journal has rebuilt, those blocks again, with all that has a place.
void completeFromFile(Scene& scene, const SceneCopy& file);

} // namespace loam
