#include "core/formats/java_text.h"

namespace loam {
namespace {

void appendSurrogate(std::string& out, unsigned unit)
{
    out += {'\xED', static_cast<char>(0x80 | (unit >> 6 & 0x3F)), static_cast<char>(0x80 | (unit & 0x3F))};
}

} // namespace

std::string fromJavaText(Bytes bytes)
{
    std::string text;
    while (!bytes.empty()) {
        std::size_t length = 1;
        if (bytes.size() >= 6 && bytes[0] == 0xED && bytes[1] >> 4 == 0xA && bytes[3] == 0xED &&
            bytes[4] >> 4 == 0xB) {
            const int code = 0x10000 + ((bytes[1] & 15) << 16 | (bytes[2] & 63) << 10 | (bytes[4] & 15) << 6 |
                                        (bytes[5] & 63));
            text += static_cast<char>(0xF0 | code >> 18);
            for (const int shift : {12, 6, 0}) {
                text += static_cast<char>(0x80 | (code >> shift & 63));
            }
            length = 6;
        } else if (bytes.size() >= 2 && bytes[0] == 0xC0 && bytes[1] == 0x80) {
            text += '\0';
            length = 2;
        } else {
            text += static_cast<char>(bytes[0]);
        }
        bytes = bytes.subspan(length);
    }
    return text;
}

std::string toJavaText(std::string_view text, std::size_t limit)
{
    std::string out;
    while (!text.empty()) {
        const auto byte = [&](std::size_t at) {
            return static_cast<unsigned>(static_cast<std::uint8_t>(text[at]));
        };
        std::size_t length = 1;
        while (length < text.size() && byte(length) >> 6 == 2) {
            ++length;
        }
        std::string character(text.substr(0, length));
        if (length == 4) {
            const unsigned code =
                ((byte(0) & 7) << 18 | (byte(1) & 63) << 12 | (byte(2) & 63) << 6 | (byte(3) & 63)) - 0x10000;
            character.clear();
            appendSurrogate(character, 0xD800 + (code >> 10));
            appendSurrogate(character, 0xDC00 + (code & 0x3FF));
        } else if (byte(0) == 0) {
            character = "\xC0\x80";
        }
        if (out.size() + character.size() > limit) {
            break;
        }
        out += character;
        text.remove_prefix(length);
    }
    return out;
}

} // namespace loam
