#pragma once

#include "core/formats/byte_io.h"
#include "core/formats/parts.h"

#include <variant>

/// Minecraft's tree format. Values stay as their stored bytes, so what is not edited is written back as it
/// was.
namespace loam::nbt {

enum class Type : std::uint8_t {
    End,
    Byte,
    Short,
    Int,
    Long,
    Float,
    Double,
    ByteArray,
    String,
    List,
    Compound,
    IntArray,
    LongArray,
};

inline constexpr int maxDepth = 128;
inline constexpr int maxTags = 500'000;

template <typename Number>
constexpr Type typeOf()
{
    const int position = std::countr_zero(sizeof(Number));
    return static_cast<Type>(std::is_integral_v<Number> ? 1 + position : 3 + position);
}

struct Tag {
    Type type = Type::Compound;
    std::string name;
    /// The bytes of a number, string or array, without their count: its own, borrowed from the file
    /// (arrays, until `own`), or to be produced when it is written.
    std::variant<std::string, Bytes, Parts> payload;
    std::vector<Tag> children; ///< Of a compound or a list.
    Type elementType = Type::End;

    template <typename Number>
    static Tag number(std::string name, Number value)
    {
        std::string bytes;
        append(bytes, value);
        return {typeOf<Number>(), std::move(name), std::move(bytes)};
    }

    /// The first child of that name and type, or null.
    const Tag* find(std::string_view childName, Type childType) const;
    /// Follows compounds down from this one.
    const Tag* findCompound(std::initializer_list<std::string_view> path) const;
    /// Throws BadTag where `find` gives null.
    const Tag& get(std::string_view childName, Type childType) const;

    template <typename Number>
    Number get(std::string_view childName) const
    {
        return ByteReader(get(childName, typeOf<Number>()).bytes()).template read<Number>();
    }

    template <typename Number>
    Number get(std::string_view childName, Number fallback) const
    {
        return find(childName, typeOf<Number>()) != nullptr ? get<Number>(childName) : fallback;
    }

    /// A string as UTF-8; empty if it is missing.
    std::string text(std::string_view childName) const;
    /// A byte array; empty if it is missing.
    Bytes array(std::string_view childName) const;
    Bytes bytes() const;

    /// Replaces the child of the same name in its place, or adds it at the end.
    Tag& set(Tag child);
    /// The compound of that name, added if it is missing.
    Tag& compound(std::string_view childName);
    void remove(std::string_view childName);
    /// Copies borrowed bytes, so that the tree can outlive the file.
    void own();
};

/// The root compound, which borrows from `file`.
/// With `asFarAsPossible`, a fault ends the reading instead of throwing.
Tag parse(Bytes file, bool asFarAsPossible = false);

/// An array that runs past the end of the bytes.
struct CutArray {
    std::string name;
    std::size_t countOffset;
    std::uint64_t bytes;
};

/// As much of the tree as the first bytes of a file hold.
Tag parseStart(Bytes start, std::optional<CutArray>& cut);

/// Throws if the tree has more tags than could be read again.
Parts serialise(const Tag& root);

} // namespace loam::nbt
