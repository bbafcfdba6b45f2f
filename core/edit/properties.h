#pragma once

#include "core/base/image.h"

#include <array>
#include <optional>
#include <string>

namespace loam {

/// What files say about a level. Text is UTF-8.
struct Properties {
    enum Colour : std::uint8_t { Sky, Fog, Cloud, Shadow };
    static constexpr int furthestHeight = 32'767;

    std::string name;
    std::string author;
    std::array<std::optional<Rgb>, 4> colours; ///< None is the default.
    /// The first y above the ocean around the level. None if its file knows of no ocean.
    std::optional<int> waterLevel;
    std::optional<int> cloudHeight; ///< None follows the level's top.

    /// Where Classic puts them, unless it is told otherwise.
    static int usualWaterLevel(int levelHeight) { return levelHeight / 2; }
    static int usualCloudHeight(int levelHeight) { return levelHeight + 2; }

    bool operator==(const Properties&) const = default;
};

} // namespace loam
