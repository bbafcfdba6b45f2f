#pragma once

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/pattern_text.h"
#include "core/tiles/tile_words.h"

namespace loam {

/// The words of a step after its name. Each method takes the next word, and throws if it will not do.
class Arguments {
public:
    /// How far outside the level a place may lie.
    static constexpr int maxCoordinate = 1'000'000;

    Arguments(std::vector<std::string> words, std::string usage, const TileTable& tiles)
        : m_words(std::move(words)), m_usage(std::move(usage)), m_tiles(tiles)
    {
    }

    bool atEnd() const { return m_next == m_words.size(); }
    bool isAtCell() const { return !atEnd() && m_words[m_next].find(',') != std::string::npos; }
    /// Throws if any words are left.
    void finish() const;

    std::string_view word();
    Cell cell();
    int number(std::string_view subject, int min, int max);
    /// Takes the word only if it is a number.
    int number(std::string_view subject, int min, int max, int fallback);
    /// With any spaces around its brackets.
    TypedPattern pattern();
    TileKey tile() { return parseTileKey(word(), m_tiles); }
    /// KEY=VALUE
    std::pair<std::string, std::string> assignment();
    /// All the words that are left, with a space between them.
    std::string text();
    /// Such as "rock,dirt".
    std::vector<TileQuery> tileList();
    /// +x, -y and so on, or east, down and so on.
    Face direction();
    /// Whether a last, optional word is there.
    bool option(std::string_view name);

    /// The position of the word among `choices`, as a Result.
    template <typename Result = int>
    Result choice(std::initializer_list<std::string_view> choices)
    {
        return static_cast<Result>(parseChoice(word(), {choices.begin(), choices.size()}));
    }

private:
    std::vector<std::string> m_words;
    std::string m_usage;
    const TileTable& m_tiles;
    std::size_t m_next = 0;
};

/// X,Y,Z
Cell parseCell(std::string_view text);

} // namespace loam
