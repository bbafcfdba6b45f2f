#pragma once

#include "core/formats/byte_io.h"

#include <map>
#include <variant>

namespace loam {

/// The root object of a Java object stream: the values of those of its fields that Loam can use.
struct JavaObject {
    using Value = std::variant<std::monostate, std::int64_t, float, std::string, Bytes>;

    std::string className;
    std::map<std::string, Value, std::less<>> fields;
    bool holdsEntities = false; ///< Whether it refers to any of Classic's mobs, items or players.

    template <typename Type>
    Type get(std::string_view name) const
    {
        const auto found = fields.find(name);
        const Type* const value = found != fields.end() ? std::get_if<Type>(&found->second) : nullptr;
        return value != nullptr ? *value : Type();
    }
};

/// Starts at the stream's magic number. With `asFarAsPossible`, a fault ends the reading instead of throwing.
JavaObject readJavaObject(Bytes stream, bool asFarAsPossible);

} // namespace loam
