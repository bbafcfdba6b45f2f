#pragma once

#include "core/base/image.h"
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Reading what people type. Nothing here depends on the locale.
namespace loam {

inline constexpr std::string_view whiteSpace = " \t\r\n\v\f";

std::string_view trimmed(std::string_view text);
/// Trimmed, with ASCII letters in lower case: the form in which words are compared.
std::string normalised(std::string_view text);
/// At most so many characters of UTF-8.
std::string_view firstCharacters(std::string_view text, std::size_t count);

/// Keeps empty parts, so that "1,,2" can be refused.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
/// With any line ends, and without a byte order mark.
std::vector<std::string_view> linesOf(std::string_view text);
/// Splits at white space, except around the characters of `glue`: "a = 1  b" gives "a=1" and "b".
std::vector<std::string> words(std::string_view text, std::string_view glue);

std::optional<std::int64_t> toInteger(std::string_view text);
/// Throws an error that names `subject` and the range.
std::int64_t parseInteger(std::string_view text, std::string_view subject, std::int64_t min,
                          std::int64_t max);

/// RRGGBB or RGB in hexadecimal, with or without a #.
std::optional<Rgb> toRgb(std::string_view text);
Rgb parseRgb(std::string_view text, std::string_view subject);
/// RRGGBB
std::string hexOf(Rgb colour);
/// On, off and their usual synonyms.
bool parseSwitch(std::string_view text, std::string_view subject);

/// The position of `word` among `choices`, ignoring case. Throws an error that names the nearest choice.
std::size_t parseChoice(std::string_view word, std::span<const std::string_view> choices);

/// The row of a table whose `key` is `word`. Throws as parseChoice does.
template <typename Table>
const auto& rowByKey(const Table& table, std::string_view word)
{
    std::vector<std::string_view> keys;
    keys.reserve(table.size());
    for (const auto& row : table) {
        keys.emplace_back(row.key);
    }
    return table[parseChoice(word, keys)];
}

template <typename Range, typename Projection = std::identity>
std::string joined(const Range& range, std::string_view separator, Projection projection = {})
{
    std::string result;
    for (std::string_view before; const auto& item : range) {
        result.append(before).append(std::invoke(projection, item));
        before = separator;
    }
    return result;
}

} // namespace loam
