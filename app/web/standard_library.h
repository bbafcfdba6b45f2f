#pragma once

// Debian 12's Emscripten comes with libc++ 13, which lacks these parts of C++20. Every file of the player
// includes this first.

#include <algorithm>
#include <bit>

#if _LIBCPP_VERSION < 16000
#include <range/v3/algorithm.hpp>

namespace std::ranges {
using ::ranges::all_of, ::ranges::any_of, ::ranges::copy, ::ranges::count, ::ranges::count_if, ::ranges::fill,
    ::ranges::find, ::ranges::find_if, ::ranges::for_each, ::ranges::generate, ::ranges::lower_bound,
    ::ranges::max, ::ranges::min_element, ::ranges::nth_element, ::ranges::partial_sort, ::ranges::reverse,
    ::ranges::sort, ::ranges::transform, ::ranges::upper_bound;
}
#endif

#ifndef __cpp_lib_bit_cast
namespace std {
template <typename To, typename From>
constexpr To bit_cast(const From& from)
{
    return __builtin_bit_cast(To, from);
}
} // namespace std
#endif
