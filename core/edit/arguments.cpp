#include "core/edit/arguments.h"

namespace loam {

void Arguments::finish() const
{
    if (!atEnd()) {
        throw Error(ErrorCode::ExtraWord, m_words[m_next], m_usage);
    }
}

std::string_view Arguments::word()
{
    if (atEnd()) {
        throw Error(ErrorCode::MissingWord, m_usage);
    }
    return m_words[m_next++];
}

Cell Arguments::cell()
{
    return parseCell(word());
}

int Arguments::number(std::string_view subject, int min, int max)
{
    return static_cast<int>(parseInteger(word(), subject, min, max));
}

int Arguments::number(std::string_view subject, int min, int max, int fallback)
{
    return !atEnd() && toInteger(m_words[m_next]) ? number(subject, min, max) : fallback;
}

TypedPattern Arguments::pattern()
{
    std::string text(word());
    const auto isOpen = [&] {
        return text.find('(') != std::string::npos && text.find(')') == std::string::npos;
    };
    while (!atEnd() && (isOpen() || m_words[m_next].starts_with('('))) {
        text.append(" ").append(word());
    }
    return TypedPattern(text, m_tiles);
}

std::vector<TileQuery> Arguments::tileList()
{
    std::vector<TileQuery> queries;
    for (const std::string_view each : splitTileList(word())) {
        parseTileKey(each, m_tiles); // Throws if it names none.
        queries.push_back({std::string(each)});
    }
    return queries;
}

std::pair<std::string, std::string> Arguments::assignment()
{
    const std::string_view whole = word();
    const std::size_t sign = whole.find('=');
    if (sign == std::string_view::npos) {
        throw Error(ErrorCode::BadAssignment, whole);
    }
    return {std::string(whole.substr(0, sign)), std::string(whole.substr(sign + 1))};
}

std::string Arguments::text()
{
    std::string all(word());
    while (!atEnd()) {
        all.append(" ").append(word());
    }
    return all;
}

Face Arguments::direction()
{
    const int position =
        choice({"-x", "+x", "-y", "+y", "-z", "+z", "west", "east", "down", "up", "north", "south"});
    return allFaces.at(position % allFaces.size());
}

bool Arguments::option(std::string_view name)
{
    return !atEnd() && choice({name}) == 0;
}

Cell parseCell(std::string_view text)
{
    const auto parts = split(text, ",");
    if (parts.size() != 3) {
        throw Error(ErrorCode::BadCell, trimmed(text));
    }
    Cell cell;
    for (int axis = 0; axis < 3; ++axis) {
        cell[axis] = static_cast<int>(parseInteger(parts[axis], std::string(1, "xyz"[axis]),
                                                   -Arguments::maxCoordinate, Arguments::maxCoordinate));
    }
    return cell;
}

} // namespace loam
