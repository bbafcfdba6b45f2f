#include "core/tiles/block_state.h"

#include "core/base/text.h"

#include <algorithm>

namespace loam {
namespace {

constexpr std::string_view ownNamespace = "minecraft:";

bool startsWord(std::string_view name, std::size_t at)
{
    return at == 0 || name[at - 1] == '_' || name[at - 1] == ':';
}

bool holdsPhrase(std::string_view name, std::string_view phrase)
{
    for (std::size_t at = name.find(phrase); at != std::string_view::npos; at = name.find(phrase, at + 1)) {
        std::string_view rest = name.substr(at + phrase.size());
        rest.remove_prefix(rest.starts_with('s') ? 1 : 0);
        if (startsWord(name, at) && (rest.empty() || rest.front() == '_')) {
            return true;
        }
    }
    return false;
}

} // namespace

BlockState BlockState::parse(std::string_view text)
{
    const std::string lowered = normalised(text);
    text = lowered;
    text.remove_prefix(text.starts_with(ownNamespace) ? ownNamespace.size() : 0);
    text.remove_suffix(text.ends_with(']') ? 1 : 0);
    const std::size_t bracket = text.find('[');
    BlockState state{std::string(text.substr(0, bracket))};
    for (const std::string_view property :
         split(bracket == std::string_view::npos ? "" : text.substr(bracket + 1), ",")) {
        if (const std::size_t sign = property.find('='); sign != std::string_view::npos) {
            state.properties.emplace(trimmed(property.substr(0, sign)), trimmed(property.substr(sign + 1)));
        }
    }
    return state;
}

std::string BlockState::text() const
{
    return (name.find(':') == std::string::npos ? std::string(ownNamespace) : "") + shortText();
}

std::string BlockState::shortText() const
{
    const auto assignment = [](const auto& property) { return property.first + '=' + property.second; };
    return properties.empty() ? name : name + '[' + joined(properties, ",", assignment) + ']';
}

std::string_view BlockState::operator[](std::string_view property) const
{
    const auto found = properties.find(property);
    return found != properties.end() ? found->second : std::string_view();
}

bool BlockState::mentions(std::string_view phrases) const
{
    return std::ranges::any_of(split(phrases, " "),
                               [this](std::string_view phrase) { return holdsPhrase(name, phrase); });
}

bool BlockState::endsWith(std::string_view phrases) const
{
    return std::ranges::any_of(split(phrases, " "), [this](std::string_view phrase) {
        return name.ends_with(phrase) && startsWord(name, name.size() - phrase.size());
    });
}

std::string_view BlockState::lastWord() const
{
    return std::string_view(name).substr(name.find_last_of("_:") + 1);
}

bool BlockState::describes(const BlockState& other) const
{
    return name == other.name && std::ranges::all_of(properties, [&](const auto& property) {
               return other[property.first] == property.second;
           });
}

} // namespace loam
