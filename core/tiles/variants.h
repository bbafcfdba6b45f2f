#pragma once

#include "core/tiles/definition.h"

namespace loam {

enum class VariantKind : std::uint8_t { Copy, Slabs, Walls, Stairs };

/// A copy, the two slabs, the four walls or the eight steps of a block. Their names end in the ways that they
/// face, as ClassiCube needs to turn them while building, and Loam to turn them with a paste.
std::vector<Definition> variantsOf(const Definition& base, VariantKind kind);

} // namespace loam
