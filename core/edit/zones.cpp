#include "core/edit/zones.h"

#include "core/edit/settings_text.h"

namespace loam {
namespace {

constexpr std::size_t countBytes = 4;
constexpr std::size_t lengthBytes = 2;

/// The data is a big-endian count, and then each line after its length.
std::vector<std::string> linesIn(std::string_view data)
{
    std::vector<std::string> lines;
    for (data.remove_prefix(std::min(countBytes, data.size())); data.size() >= lengthBytes;) {
        const std::size_t length =
            static_cast<std::uint8_t>(data[0]) << 8 | static_cast<std::uint8_t>(data[1]);
        data.remove_prefix(lengthBytes + lines.emplace_back(data.substr(lengthBytes, length)).size());
    }
    return lines;
}

void appendNumber(std::string& data, std::size_t number, std::size_t bytes)
{
    while (bytes-- > 0) {
        data += static_cast<char>(number >> 8 * bytes);
    }
}

} // namespace

std::string zoneSetting(const Attachment& zone, std::string_view key)
{
    std::string value;
    for (const std::string& line : linesIn(*zone.data)) {
        value = settingIn(line, key).value_or(value);
    }
    return value;
}

void setZoneSetting(Attachment& zone, std::string_view key, std::string_view value)
{
    std::vector<std::string> lines = linesIn(*zone.data);
    std::erase_if(lines, [&](const std::string& line) { return settingIn(line, key).has_value(); });
    lines.push_back(std::string(key).append("=").append(value));
    std::string data;
    appendNumber(data, lines.size(), countBytes);
    for (const std::string& line : lines) {
        appendNumber(data, line.size(), lengthBytes);
        data += line;
    }
    zone.data = Shared(data);
}

} // namespace loam
