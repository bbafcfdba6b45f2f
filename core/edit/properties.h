#pragma once

#include <glm/gtc/type_precision.hpp>

#include <array>
#include <optional>
#include <string>

namespace loam {

/// What files say about a level. Text is UTF-8.
struct Properties {
    enum Colour : std::uint8_t { Sky, Fog, Cloud, Shadow };
    using Rgb = glm::u8vec3;

    std::string name;
    std::string author;
    std::array<std::optional<Rgb>, 4> colours; ///< None is the default.

    static Rgb unpack(std::uint32_t rgb) { return {rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255}; }
    static std::int32_t pack(Rgb colour) { return colour.r << 16 | colour.g << 8 | colour.b; }

    bool operator==(const Properties&) const = default;
};

} // namespace loam
