#pragma once

#include "core/base/translatable.h"

#include <concepts>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace loam {

/// A sentence for the user, kept as a pattern and arguments so that the editor can translate it.
struct Message {
    const char* pattern; ///< English, with %1 to %9 standing for the arguments.
    std::vector<std::string> arguments;
    /// Stands after the arguments, and is translated too.
    std::shared_ptr<const Message> cause;
    int tileArguments = 0; ///< So many of the first are tiles' keys, which the editor shows as names.

    template <typename... Arguments>
    explicit Message(const char* english, const Arguments&... values)
        : pattern(english), arguments{toText(values)...}
    {
    }

    std::string text() const { return text(pattern); }
    /// Fills in a translation of the pattern. A % inside an argument stays as it is.
    std::string text(std::string_view translatedPattern) const;

private:
    static std::string toText(std::string_view value) { return std::string(value); }
    static std::string toText(std::integral auto value) { return std::to_string(value); }
};

} // namespace loam
