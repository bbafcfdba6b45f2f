#include "core/base/text.h"

#include "core/base/error.h"
#include "core/base/geometry.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <numeric>
#include <utility>

namespace loam {
namespace {

/// Levenshtein's.
int editDistance(std::string_view a, std::string_view b)
{
    std::vector<int> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        int diagonal = row[0]++;
        for (std::size_t i = 0; i < b.size(); ++i) {
            const int cost = std::min({row[i] + 1, row[i + 1] + 1, diagonal + (letter == b[i] ? 0 : 1)});
            diagonal = std::exchange(row[i + 1], cost);
        }
    }
    return row.back();
}

} // namespace

std::string_view trimmed(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(whiteSpace), text.size()));
    return text.substr(0, text.find_last_not_of(whiteSpace) + 1);
}

std::string normalised(std::string_view text)
{
    std::string result(trimmed(text));
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return result;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators)
{
    std::vector<std::string_view> parts;
    while (true) {
        const std::size_t end = text.find_first_of(separators);
        parts.push_back(text.substr(0, end));
        if (end == std::string_view::npos) {
            return parts;
        }
        text.remove_prefix(end + 1);
    }
}

std::string_view firstCharacters(std::string_view text, std::size_t count)
{
    const auto isPast = [&](char byte) { return (byte & 0xC0) != 0x80 && count-- == 0; };
    return text.substr(0, std::ranges::find_if(text, isPast) - text.begin());
}

std::vector<std::string_view> linesOf(std::string_view text)
{
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    text.remove_prefix(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    return split(text, text.find('\n') == std::string_view::npos ? "\r" : "\n");
}

std::vector<std::string> words(std::string_view text, std::string_view glue)
{
    const auto isGlue = [glue](char letter) { return glue.find(letter) != std::string_view::npos; };
    std::vector<std::string> result;
    for (const std::string_view part : split(text, whiteSpace)) {
        if (part.empty()) {
            continue;
        }
        if (result.empty() || !(isGlue(result.back().back()) || isGlue(part.front()))) {
            result.emplace_back();
        }
        result.back() += part;
    }
    return result;
}

std::optional<std::int64_t> toInteger(std::string_view text)
{
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    std::int64_t value = 0;
    const char* const end = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value);
    return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

std::int64_t parseInteger(std::string_view text, std::string_view subject, std::int64_t min, std::int64_t max)
{
    const auto value = toInteger(text);
    if (!value || *value < min || *value > max) {
        throw Error(ErrorCode::BadNumber, subject, min, max, trimmed(text));
    }
    return *value;
}

std::optional<Rgb> toRgb(std::string_view text)
{
    text = trimmed(text);
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    std::uint32_t value = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), value, 16);
    if (failure != std::errc() || end != text.data() + text.size() ||
        (text.size() != 3 && text.size() != 6)) {
        return std::nullopt;
    }
    return text.size() == 6 ? unpackRgb(value) : Rgb(Cell(value >> 8, value >> 4 & 15, value & 15) * 17);
}

Rgb parseRgb(std::string_view text, std::string_view subject)
{
    if (const auto colour = toRgb(text)) {
        return *colour;
    }
    throw Error(ErrorCode::BadColour, subject, trimmed(text));
}

std::string hexOf(Rgb colour)
{
    std::string text;
    for (int shift = 20; shift >= 0; shift -= 4) {
        text += "0123456789ABCDEF"[packRgb(colour) >> shift & 15];
    }
    return text;
}

bool parseSwitch(std::string_view text, std::string_view subject)
{
    constexpr std::array<std::string_view, 8> offThenOn{"off", "on", "no", "yes", "false", "true", "0", "1"};
    const auto position = std::ranges::find(offThenOn, normalised(text)) - offThenOn.begin();
    if (position == std::ssize(offThenOn)) {
        throw Error(ErrorCode::BadSwitch, subject, trimmed(text));
    }
    return position % 2 == 1;
}

std::size_t parseChoice(std::string_view word, std::span<const std::string_view> choices)
{
    const std::string wanted = normalised(word);
    auto found = std::ranges::find(choices, wanted);
    if (found == choices.end()) {
        found =
            std::ranges::min_element(choices, {}, [&](auto choice) { return editDistance(wanted, choice); });
        throw Error(ErrorCode::UnknownWord, trimmed(word), *found);
    }
    return found - choices.begin();
}

} // namespace loam
