#include "core/edit/settings_text.h"

#include "core/base/text.h"
#include <algorithm>

namespace loam {
namespace {

bool hasKey(std::string_view line, std::string_view key, char separator)
{
    const std::size_t end = line.find(separator);
    return end != std::string_view::npos && normalised(line.substr(0, end)) == normalised(key);
}

} // namespace

std::optional<std::string> settingIn(std::string_view text, std::string_view key, char separator)
{
    std::optional<std::string> value;
    for (const std::string_view line : linesOf(text)) {
        if (hasKey(line, key, separator)) {
            value = trimmed(line.substr(line.find(separator) + 1));
        }
    }
    return value;
}

void setSetting(std::string& text, std::string_view key, std::string_view value, std::string_view separator)
{
    std::string entry = std::string(key).append(separator).append(value);
    std::ranges::replace_if(entry, [](char letter) { return letter == '\r' || letter == '\n'; }, ' ');
    std::string result;
    std::size_t copied = 0;
    for (const std::string_view line : linesOf(text)) {
        if (hasKey(line, key, trimmed(separator).front())) {
            const auto start = static_cast<std::size_t>(line.data() - text.data());
            result.append(text, copied, start - copied).append(entry);
            copied = start + line.size() - (line.ends_with('\r') ? 1 : 0);
        }
    }
    result.append(text, copied);
    if (copied == 0) {
        const bool hasReturns = text.find('\r') != std::string::npos;
        const std::string end = std::string(hasReturns ? "\r" : "") +
                                (!hasReturns || text.find('\n') != std::string::npos ? "\n" : "");
        result += (text.empty() || text.ends_with(end.back()) ? "" : end) + entry + end;
    }
    text = std::move(result);
}

} // namespace loam
