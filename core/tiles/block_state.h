#pragma once

#include <map>
#include <string>
#include <string_view>

namespace loam {

/// A block of Minecraft since 1.13, such as minecraft:oak_stairs[facing=east,half=top].
struct BlockState {
    std::string name; ///< With its namespace, unless that is Minecraft's own.
    std::map<std::string, std::string, std::less<>> properties;

    /// Takes any text, in any letter case.
    static BlockState parse(std::string_view text);
    /// With the namespace, and the properties in order.
    std::string text() const;
    std::string shortText() const;

    /// Empty if it has no such property.
    std::string_view operator[](std::string_view property) const;
    /// Whether its name holds one of `phrases` as whole words. "stone_brick oak" finds "mossy_stone_bricks".
    bool mentions(std::string_view phrases) const;
    /// Whether its name is one of `phrases`, or ends with one.
    bool endsWith(std::string_view phrases) const;
    std::string_view lastWord() const;
    /// Whether `other` has its name, and all of its properties.
    bool describes(const BlockState& other) const;

    bool operator==(const BlockState&) const = default;
};

} // namespace loam
