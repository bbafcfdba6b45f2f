#include "core/formats/server_text.h"

#include "core/base/text.h"

#include <map>

namespace loam {
namespace {

using Letters = std::map<std::string, std::string, std::less<>>;

/// From each letter beyond ASCII to its place as UTF-8, or back.
Letters codePage(bool toPlaces)
{
    std::string_view letters = "☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼"
                               "⌂ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»"
                               "░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌"
                               "█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";
    Letters table;
    for (int place = 1; !letters.empty(); place = place == 31 ? 127 : place + 1) {
        const std::string letter(firstCharacters(letters, 1));
        const std::string code = place < 128 ? std::string(1, static_cast<char>(place))
                                             : std::string{static_cast<char>(0xC0 | place >> 6),
                                                           static_cast<char>(0x80 | (place & 63))};
        table[toPlaces ? letter : code] = toPlaces ? code : letter;
        letters.remove_prefix(letter.size());
    }
    return table;
}

std::string converted(std::string_view text, const Letters& table)
{
    std::string result;
    while (!text.empty()) {
        const std::string_view letter = firstCharacters(text, 1);
        const auto found = table.find(letter);
        const std::string_view plain =
            letter.size() == 1 && letter[0] >= ' ' && letter[0] <= '~' ? letter : "?";
        result += found != table.end() ? found->second : plain;
        text.remove_prefix(letter.size());
    }
    return result;
}

} // namespace

std::string toStoredMessage(std::string_view text)
{
    static const Letters table = codePage(true);
    return joined(split(converted(text, table), "'"), "\\'");
}

std::string fromStoredMessage(std::string_view stored)
{
    static const Letters table = codePage(false);
    std::string text;
    for (const char byte : trimmed(stored)) {
        if (byte == '\'' && text.ends_with('\\')) {
            text.pop_back();
        }
        text += byte;
    }
    return converted(text, table);
}

} // namespace loam
