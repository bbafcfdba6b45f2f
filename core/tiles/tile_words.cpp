#include "core/tiles/tile_words.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/tiles/later_tiles.h"
#include "core/tiles/legacy_blocks.h"
#include "core/tiles/server_blocks.h"
#include "core/tiles/standard_tiles.h"
#include "core/tiles/state_versions.h"

#include <algorithm>
#include <charconv>

namespace loam {
namespace {

constexpr std::string_view colourPrefix = "rgb:";
constexpr std::string_view serverPrefix = "server:";
constexpr int colourDigits = 6;

const std::map<std::string, TileKey, std::less<>>& fixedWords()
{
    static const auto words = [] {
        std::map<std::string, TileKey, std::less<>> made{{"stone", TileKey::id(tile::rock)},
                                                         {"cobblestone", TileKey::id(tile::stoneBrick)},
                                                         {"planks", TileKey::id(tile::wood)},
                                                         {"sapling", TileKey::id(tile::bush)},
                                                         {"gray_wool", TileKey::id(35)}};
        for (const StandardTile& standard : standardTiles()) {
            made.emplace(standard.word, standard.tile.key);
        }
        for (int number = firstServerBlock; number <= lastServerBlock; ++number) {
            made.emplace(serverWord(number), TileKey::server(number));
        }
        return made;
    }();
    return words;
}

/// `word` is in lower case. None if it is not of a form that needs no list of later blocks.
std::optional<TileKey> simpleKey(std::string_view word)
{
    if (toInteger(word)) {
        return TileKey::id(static_cast<int>(parseInteger(word, "tile", 0, idCount - 1)));
    }
    if (const auto found = fixedWords().find(word); found != fixedWords().end()) {
        return found->second;
    }
    if (word.starts_with(colourPrefix) || word.starts_with(serverPrefix)) {
        unsigned rgb = 0;
        const char* const end = std::to_address(word.end());
        if (word.size() != colourPrefix.size() + colourDigits || !word.starts_with(colourPrefix) ||
            std::from_chars(end - colourDigits, end, rgb, 16).ptr != end) {
            throw Error(ErrorCode::BadTile, word);
        }
        return TileKey::colour(static_cast<int>(rgb));
    }
    if (const auto parts = split(word, ":"); parts.size() == 2 && toInteger(parts[0])) {
        return keyOfLegacy(static_cast<int>(parseInteger(parts[0], "id", 0, 4095) << 8 |
                                            parseInteger(parts[1], "data", 0, 255)));
    }
    return std::nullopt;
}

BlockState stateIn(std::string_view word)
{
    const BlockState state = BlockState::parse(word);
    const auto signs = static_cast<std::size_t>(std::ranges::count(word, '='));
    const auto commas = static_cast<std::size_t>(std::ranges::count(word, ','));
    const bool hasBrackets = word.find_first_of("[]") != std::string_view::npos;
    if (state.lastWord().empty() || state.properties.size() != signs ||
        (hasBrackets && (!word.ends_with(']') || signs != commas + 1))) {
        throw Error(ErrorCode::BadTile, word);
    }
    return upgraded(state, usualDataVersion);
}

[[noreturn]] void throwNearest(std::string_view name, const TileTable& table)
{
    // Of words that are as near, the first is suggested.
    std::vector<std::string> words;
    for (const StandardTile& standard : standardTiles()) {
        words.emplace_back(standard.word);
    }
    for (const auto& [word, key] : fixedWords()) {
        words.push_back(word);
    }
    for (const Tile& tile : table.rows()) {
        if (tile.key.isLater()) {
            words.push_back(familyOf(tile));
        }
    }
    for (const auto& [word, blocks] : legacyNames()) {
        words.push_back(word);
    }
    // It is one of them only if it came with properties, which no such word takes.
    parseChoice(name, std::vector<std::string_view>(words.begin(), words.end()));
    throw Error(ErrorCode::BadTile, name);
}

} // namespace

std::string wordOf(const TileKey& key)
{
    switch (key.kind) {
    case TileKey::Kind::Id:
        return key.number <= lastStandardId ? std::string(standardTiles()[key.number].word)
                                            : std::to_string(key.number);
    case TileKey::Kind::Server:
        return serverWord(key.number);
    case TileKey::Kind::Legacy:
        return std::to_string(key.number >> 8) + ':' + std::to_string(key.number & 0xFF);
    case TileKey::Kind::State:
        return key.state;
    case TileKey::Kind::Voxel:
        break;
    }
    return std::string(colourPrefix) + normalised(hexOf(unpackRgb(key.number)));
}

std::string familyOf(const Tile& tile)
{
    if (tile.key.kind != TileKey::Kind::Id) {
        return tile.name.substr(0, tile.name.find('['));
    }
    const std::string id = std::to_string(tile.key.number);
    return tile.isStandard() || tile.name.empty() ? wordOf(tile.key) : tile.name + " (" + id + ')';
}

TileKey parseTileKey(std::string_view word, const TileTable& table)
{
    const std::string lowered = normalised(word);
    if (const auto key = simpleKey(lowered)) {
        return *key;
    }
    const BlockState state = stateIn(lowered);
    for (const Tile& tile : table.rows()) {
        if (tile.key.kind == TileKey::Kind::State && familyOf(tile) == state.name) {
            return keyOfState(state, tile.key.dataVersion);
        }
    }
    if (lowered.find(':') == std::string::npos && !legacyNames().contains(state.name)) {
        throwNearest(state.name, table);
    }
    return keyOfState(state);
}

std::vector<std::string_view> splitTileList(std::string_view text)
{
    std::vector<std::string_view> parts;
    bool isInBrackets = false;
    std::size_t start = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        isInBrackets = text[at] == '[' || (isInBrackets && text[at] != ']');
        if (text[at] == ',' && !isInBrackets) {
            parts.push_back(text.substr(start, at - start));
            start = at + 1;
        }
    }
    parts.push_back(text.substr(start));
    return parts;
}

TileSet TileQuery::in(const TileTable& table) const
{
    // A file's own word counts even if nobody could type it.
    const std::string lowered = normalised(word);
    const auto isId = toInteger(lowered);
    const auto key = isId ? std::optional(TileKey::id(static_cast<int>(*isId))) : simpleKey(lowered);
    const BlockState wanted = key ? BlockState() : upgraded(BlockState::parse(lowered), usualDataVersion);
    const TileKey named = key.value_or(keyOfState(wanted, usualDataVersion));
    TileSet found;
    for (int row = 0; const Tile& tile : table.rows()) {
        const auto state =
            key || (!tile.key.isLater() && !tile.isStandard()) ? std::nullopt : stateOf(tile.key);
        const bool isTwin = key && tile.twin && TileKey::id(*tile.twin) == named;
        found.put(static_cast<TileId>(row++),
                  tile.key == named || isTwin || (state && wanted.describes(*state)));
    }
    return found;
}

TileSet tilesMatching(const std::vector<TileQuery>& queries, const TileTable& table)
{
    TileSet found;
    for (const TileQuery& query : queries) {
        found = found | query.in(table);
    }
    return found;
}

} // namespace loam
