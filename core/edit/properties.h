#pragma once

#include <string>

namespace loam {

/// What files say about a level. Text is UTF-8.
struct Properties {
    std::string name;
    std::string author;

    bool operator==(const Properties&) const = default;
};

} // namespace loam
