#include "core/base/message.h"

namespace loam {

std::string Message::text(std::string_view translatedPattern) const
{
    std::string result;
    for (std::string_view rest = translatedPattern; !rest.empty(); rest.remove_prefix(1)) {
        const int argument = rest.size() > 1 && rest[0] == '%' ? rest[1] - '1' : -1;
        if (argument >= 0 && argument < std::ssize(arguments)) {
            result += arguments[argument];
            rest.remove_prefix(1);
        } else if (cause && argument == std::ssize(arguments)) {
            result += cause->text();
            rest.remove_prefix(1);
        } else {
            result += rest[0];
        }
    }
    return result;
}

} // namespace loam
