#include "core/edit/tile_import.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <set>

namespace loam {
namespace {

using DefinitionMap = std::map<int, Definition>;

/// Finds each custom block of a source an id in the level.
class IdFinder {
public:
    explicit IdFinder(const Level& level) : m_level(level), m_definitions(level.tiles().definitions()) {}

    /// The id keeps the meaning that it has in the level.
    void reserve(int id) { m_reserved.insert(id); }

    /// Under its own id, or one that has the same definition already. None if it needs a new one.
    std::optional<int> placeWithoutMoving(int id, const Definition& definition)
    {
        if (const auto own = m_definitions->find(id);
            own != m_definitions->end() && own->second == definition) {
            return id;
        }
        for (const auto& [other, known] : *m_level.tiles().definitions()) {
            if (known == definition) {
                return other;
            }
        }
        return isFree(id) ? std::optional(define(id, definition)) : std::nullopt;
    }

    int placeAnywhere(const Definition& definition)
    {
        for (int id = lastStandardId + 1; id < idCount; ++id) {
            if (isFree(id)) {
                return define(id, definition);
            }
        }
        throw Error(ErrorCode::NoFreeId, idCount - 1, definition.name);
    }

    const Definitions& definitions() const { return m_definitions; }

private:
    bool isFree(int id)
    {
        if (id <= lastStandardId || m_definitions->contains(id) || m_reserved.contains(id)) {
            return false;
        }
        if (m_counts.empty()) {
            m_counts = m_level.snapshot().countTiles();
        }
        return m_counts[m_level.tiles().rowOfId(id)] == 0;
    }

    int define(int id, const Definition& definition)
    {
        m_definitions.edit()[id] = definition;
        return id;
    }

    const Level& m_level;
    Definitions m_definitions;
    std::set<int> m_reserved;
    TileCounts m_counts;
};

std::string someOf(std::vector<std::string> items)
{
    constexpr std::size_t most = 6;
    const bool isCut = items.size() > most;
    items.resize(std::min(items.size(), most));
    return joined(items, ", ") + (isCut ? ", …" : "");
}

/// Changes the ids among `keys` to those that they have in the level.
std::vector<Message> importDefinitions(Level& level, const DefinitionMap& theirs, std::vector<TileKey>& keys)
{
    const Definitions before = level.tiles().definitions();
    IdFinder finder(level);
    std::vector<TileKey*> defined;
    std::vector<std::string> reinterpreted;
    for (TileKey& key : keys) {
        if (key.kind == TileKey::Kind::Id && theirs.contains(key.number)) {
            defined.push_back(&key);
        } else if (key.kind == TileKey::Kind::Id) {
            finder.reserve(key.number);
            if (before->contains(key.number)) {
                reinterpreted.push_back(std::to_string(key.number));
            }
        }
    }
    // Those that can keep their ids do, before the others look for free ones.
    std::vector<std::optional<int>> ids;
    ids.reserve(defined.size());
    for (const TileKey* key : defined) {
        ids.push_back(finder.placeWithoutMoving(key->number, theirs.at(key->number)));
    }
    std::vector<std::string> renumbered;
    for (std::size_t index = 0; TileKey * key : defined) {
        const std::optional<int> found = ids[index++];
        const int id = found ? *found : finder.placeAnywhere(theirs.at(key->number));
        if (id != key->number) {
            renumbered.push_back(std::to_string(key->number) + " → " + std::to_string(id));
        }
        key->number = id;
    }
    level.define(finder.definitions());

    std::vector<Message> notes;
    if (const std::size_t added = finder.definitions()->size() - before->size(); added > 0) {
        notes.emplace_back(LOAM_TEXT("Core", "the paste brought %1 of its block definitions along"), added);
    }
    if (!renumbered.empty()) {
        notes.emplace_back(
            LOAM_TEXT("Core",
                      "%1 of the pasted custom blocks got a new id, because this level uses the old one: %2"),
            renumbered.size(), someOf(renumbered));
    }
    if (!reinterpreted.empty()) {
        notes.emplace_back(LOAM_TEXT("Core", "%1 of the pasted ids will look as this level defines them: %2"),
                           reinterpreted.size(), someOf(reinterpreted));
    }
    return notes;
}

} // namespace

void defineUnderFreeIds(Level& level, std::span<const Definition> definitions)
{
    IdFinder finder(level);
    for (const Definition& definition : definitions) {
        finder.placeAnywhere(definition);
    }
    level.define(finder.definitions());
}

std::string undefinedIds(const TileTable& tiles, const TileCounts& counts)
{
    std::vector<std::string> ids;
    for (int id = lastStandardId + 1; id < idCount; ++id) {
        if (counts.at(tiles.rowOfId(id)) > 0 && !tiles.definitions()->contains(id)) {
            ids.push_back(std::to_string(id));
        }
    }
    return someOf(ids);
}

TileImport importTiles(Level& level, const Snapshot& source)
{
    if (level.tileTable() == source.tileTable()) {
        return {};
    }
    const TileCounts counts = source.countTiles();
    std::vector<TileKey> keys;
    for (std::size_t row = 0; row < counts.size(); ++row) {
        if (counts[row] > 0) {
            keys.push_back(source.tiles().rows()[row].key);
        }
    }
    TileImport imported{TileMap(counts.size()),
                        importDefinitions(level, *source.tiles().definitions(), keys)};
    const TileMap rows = level.addTiles(keys);
    for (std::size_t row = 0, next = 0; row < counts.size(); ++row) {
        imported.rows[row] = counts[row] > 0 ? rows[next++] : static_cast<TileId>(row);
    }
    return imported;
}

} // namespace loam
