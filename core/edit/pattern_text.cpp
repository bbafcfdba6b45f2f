#include "core/edit/pattern_text.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/tiles/tile_words.h"
#include "core/world/level.h"
#include "core/world/size.h"

#include <algorithm>
#include <limits>

namespace loam {
namespace {

using Kind = Arrangement::Kind;

/// By Kind. The last is a gradient too.
constexpr std::array<std::string_view, 9> kindWords{"mix",    "noise",  "gradient",  "fade", "stripes",
                                                    "checks", "layers", "clipboard", "blend"};
constexpr std::array<std::string_view, 4> acrossWords{"x", "y", "z", "xz"};

std::vector<std::string_view> optionsOf(Kind kind)
{
    switch (kind) {
    case Kind::Noise:
        return {"scale", "seed"};
    case Kind::Gradient:
        return {"from", "to"};
    case Kind::Stripes:
        return {"scale", "across"};
    case Kind::Fade:
    case Kind::Checks:
        return {"scale"};
    default:
        return {};
    }
}

/// Those that differ from the usual.
std::string optionsText(const Arrangement& arrangement)
{
    const Arrangement usual = Arrangement::of(arrangement.kind);
    std::string text;
    const auto add = [&](std::string_view key, bool differs, std::string_view value) {
        if (differs && std::ranges::count(optionsOf(arrangement.kind), key) > 0) {
            text.append(",").append(key).append("=").append(value);
        }
    };
    add("scale", arrangement.scale != usual.scale, std::to_string(arrangement.scale));
    add("seed", arrangement.seed != usual.seed, std::to_string(arrangement.seed));
    add("across", arrangement.across != usual.across,
        acrossWords.at(static_cast<std::size_t>(arrangement.across)));
    if (arrangement.heights) {
        add("from", true, std::to_string(arrangement.heights->first));
        add("to", true, std::to_string(arrangement.heights->second));
    }
    return text;
}

constexpr int unsetHeight = -1;
constexpr std::size_t mostArranged = 64;

} // namespace

std::string textOf(const Pattern& pattern, const TileTable& tiles)
{
    const Kind kind = pattern.arrangement.kind;
    const std::string name(kindWords.at(static_cast<std::size_t>(kind)));
    const std::string shares = joined(pattern.shares, ",", [&](const Pattern::Share& share) {
        return (share.weight == 1 ? "" : std::to_string(share.weight) + '*') + wordOf(tiles[share.tile].key);
    });
    if (kind == Kind::Mix || kind == Kind::Clipboard) {
        return kind == Kind::Mix ? shares : name;
    }
    return name + '(' + shares + optionsText(pattern.arrangement) + ')';
}

TypedPattern::TypedPattern(std::string_view text, const TileTable& tiles)
{
    const std::string_view whole = text = trimmed(text);
    if (const std::size_t open = text.find('('); open != std::string_view::npos) {
        if (!text.ends_with(')')) {
            throw Error(ErrorCode::BadPattern, whole);
        }
        const std::size_t position = parseChoice(text.substr(0, open), kindWords);
        m_blends = position == kindWords.size() - 1;
        m_arrangement = Arrangement::of(m_blends ? Kind::Gradient : static_cast<Kind>(position));
        text = trimmed(text.substr(open + 1, text.size() - open - 2));
    } else if (normalised(text) == "clipboard") {
        m_arrangement.kind = Kind::Clipboard;
        text = {};
    }
    if (needsClip() && text.empty()) {
        text = "rock"; // What the pattern falls back on when it is given another kind.
    } else if (needsClip()) {
        throw Error(ErrorCode::BadPattern, whole);
    }
    for (const std::string_view part : splitTileList(text)) {
        if (const std::size_t sign = part.find('='); sign < part.find('[')) {
            takeOption(part.substr(0, sign), part.substr(sign + 1));
            continue;
        }
        const std::size_t sign = part.find_first_of("*%");
        const bool weighted = sign != std::string_view::npos;
        m_keys.push_back(parseTileKey(weighted ? part.substr(sign + 1) : part, tiles));
        m_weights.push_back(
            weighted ? static_cast<int>(parseInteger(part.substr(0, sign), "weight", 1, Pattern::maxWeight))
                     : 1);
    }
    if (m_arrangement.kind != Kind::Mix && m_keys.size() > mostArranged) {
        throw Error(ErrorCode::TooManyInPattern, mostArranged);
    }
    const auto heights = m_arrangement.heights;
    if (m_keys.empty() || (heights && std::min(heights->first, heights->second) == unsetHeight)) {
        throw Error(ErrorCode::BadPattern, whole);
    }
}

void TypedPattern::takeOption(std::string_view key, std::string_view value)
{
    const std::vector<std::string_view> options = optionsOf(m_arrangement.kind);
    if (options.empty()) {
        throw Error(ErrorCode::PatternTakesNoOptions, trimmed(key));
    }
    key = options[parseChoice(key, options)];
    const auto number = [&](int min, int max) {
        return static_cast<int>(parseInteger(value, key, min, max));
    };
    if (key == "scale") {
        m_arrangement.scale = number(1, Arrangement::maxScale);
    } else if (key == "seed") {
        m_arrangement.seed = number(0, std::numeric_limits<int>::max());
    } else if (key == "across") {
        m_arrangement.across = static_cast<Arrangement::Across>(parseChoice(value, acrossWords));
    } else {
        auto heights = m_arrangement.heights.value_or(std::pair(unsetHeight, unsetHeight));
        (key == "from" ? heights.first : heights.second) = number(0, maxSide);
        m_arrangement.heights = heights;
    }
}

Pattern TypedPattern::withRows(const TileMap& rows, const TileTable& tiles) const
{
    Pattern pattern;
    pattern.arrangement = m_arrangement;
    pattern.shares.clear();
    for (const TileId tile : rows) {
        pattern.shares.push_back({tile, m_weights[pattern.shares.size()]});
    }
    if (m_blends) {
        pattern.shares = blended(pattern.shares, tiles, mostPatternTiles);
    }
    return pattern;
}

Pattern TypedPattern::in(Level& level) const
{
    const TileMap rows = level.addTiles(m_keys);
    return withRows(rows, level.tiles());
}

} // namespace loam
