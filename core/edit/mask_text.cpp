#include "core/edit/mask_text.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/pattern.h"
#include <utility>

namespace loam {
namespace {

using Kind = Condition::Kind;

/// By Kind, and then the words that are not conditions.
constexpr std::array<std::string_view, 16> maskWords{
    "tiles", "air",        "exposed", "height", "selection", "slope", "noise", "beside",
    "on",    "underwater", "lit",     "facing", "not",       "and",   "or",    "off"};
constexpr std::size_t kindCount = static_cast<std::size_t>(Kind::Facing) + 1;

Condition parseCondition(Kind kind, Arguments& in)
{
    Condition condition = Condition::of(kind);
    if (condition.takesTiles()) {
        condition.tiles = in.tileList();
    } else if (kind == Kind::Height || kind == Kind::Slope) {
        const int most = kind == Kind::Slope ? 90 : maxSide;
        condition.low = in.number("LOW", 0, most);
        condition.high = in.number("HIGH", condition.low, most);
    } else if (kind == Kind::Noise) {
        condition.percent = in.number("PERCENT", 1, 99);
        condition.scale = in.number("SCALE", 1, Arrangement::maxScale, condition.scale);
        condition.seed = in.number("SEED", 0, Arguments::maxCoordinate, condition.seed);
    } else if (kind == Kind::Facing) {
        condition.face = in.direction();
    }
    return condition;
}

std::string textOf(const Condition& condition)
{
    constexpr std::array faceWords{"west", "east", "down", "up", "north", "south"};
    const auto numbers = [](std::initializer_list<int> values) {
        return ' ' + joined(values, " ", [](int value) { return std::to_string(value); });
    };
    std::string text = condition.isNegated ? "not " : "";
    text += maskWords.at(static_cast<std::size_t>(condition.kind));
    if (condition.takesTiles()) {
        text += ' ' + joined(condition.tiles, ",", &TileQuery::word);
    } else if (condition.kind == Kind::Height || condition.kind == Kind::Slope) {
        text += numbers({condition.low, condition.high});
    } else if (condition.kind == Kind::Noise) {
        text += numbers({condition.percent, condition.scale, condition.seed});
    } else if (condition.kind == Kind::Facing) {
        text.append(" ").append(faceWords.at(indexOf(condition.face)));
    }
    return text;
}

} // namespace

Mask parseMask(Arguments& in)
{
    Mask mask;
    bool isNegated = false;
    bool followsOr = false;
    for (bool wantsMore = true; wantsMore || !in.atEnd();) {
        // Only a condition or "not" may follow a word that joins, or come first.
        const bool mayJoin = !wantsMore && !mask.conditions.empty();
        std::vector<std::string_view> choices(maskWords.begin(),
                                              mayJoin ? maskWords.end() : maskWords.begin() + kindCount + 1);
        if (!mayJoin && mask.conditions.empty() && !isNegated) {
            choices.push_back(maskWords.back());
        }
        const std::size_t position = parseChoice(in.word(), choices);
        const std::string_view word = choices[position];
        wantsMore = position >= kindCount && word != "off";
        isNegated = isNegated != (word == "not");
        followsOr = followsOr || word == "or";
        if (position < kindCount) {
            Condition& condition =
                mask.conditions.emplace_back(parseCondition(static_cast<Kind>(position), in));
            condition.isNegated = std::exchange(isNegated, false);
            condition.followsOr = std::exchange(followsOr, false);
        }
        if (mask.conditions.size() > Mask::maxConditions) {
            throw Error(ErrorCode::TooManyConditions, Mask::maxConditions);
        }
    }
    return mask;
}

Mask parseMask(std::string_view text, const TileTable& tiles)
{
    Arguments in(words(text, ",="), maskUsage, tiles);
    return in.atEnd() ? Mask() : parseMask(in);
}

std::string textOf(const Mask& mask)
{
    std::string text;
    for (const Condition& condition : mask.conditions) {
        if (!text.empty()) {
            text += condition.followsOr ? " or " : " and ";
        }
        text += textOf(condition);
    }
    return text;
}

} // namespace loam
