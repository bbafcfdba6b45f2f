#include "core/formats/server_files.h"

#include "core/base/text.h"
#include "core/base/translatable.h"
#include "core/edit/settings_text.h"
#include "core/formats/definition_list.h"
#include "core/formats/server_text.h"

namespace loam {
namespace {

using Kind = Attachment::Kind;

/// Whether `map` holds that entry.
template <typename Map>
bool has(const Map& map, const typename Map::value_type& entry)
{
    const auto found = map.find(entry.first);
    return found != map.end() && found->second == entry.second;
}

const Tile& tileAt(const SceneCopy& scene, Cell cell)
{
    return scene.blocks.tiles()[scene.blocks.read(CellBox::of(cell))[0]];
}

/// A level that defines a block anew does not take the server's properties for it.
BlockProperties blockPropertiesIn(const ServerFiles& files)
{
    BlockProperties all = parseBlockProperties(files.sharedBlockProperties);
    const Definitions own = all->empty() ? Definitions() : parseDefinitionList(files.definitions);
    for (const auto& [id, definition] : *own) {
        all.edit().erase(serverNumberOfId(id));
    }
    BlockProperties result = parseBlockProperties(files.blockProperties);
    result.edit().merge(all.edit());
    return result;
}

/// What a scene from elsewhere is taken to have known of the level that it replaces.
ServerVersion presumedBase(const ServerFiles& stored, const SceneCopy& scene)
{
    const bool isLoneFile = scene.cameFrom(galaxyFormat) && !scene.origin->server;
    if (isLoneFile || !scene.state.environment.hasSurroundings()) {
        return {.environment = {.levelHeight = (isLoneFile ? scene.origin->size : scene.blocks.size()).y}};
    }
    const ServerVersion version = stored.version(scene.blocks.size().y);
    return {.definitions = version.definitions, .environment = version.environment};
}

void changeDefinitions(ServerChange& change, const SceneCopy& scene, const ServerVersion& base,
                       bool isOwnBase)
{
    const Definitions& now = scene.blocks.tiles().definitions();
    ServerFiles& files = change.files;
    Definitions changed;
    for (const auto& entry : *now) {
        if (!has(*base.definitions, entry)) {
            changed.edit().insert(entry);
        }
    }
    std::vector<int> removed;
    TileCounts counts;
    for (const auto& [id, definition] : *base.definitions) {
        if (now->contains(id)) {
            continue;
        }
        counts = counts.empty() ? scene.blocks.countTiles() : counts;
        // The scene may never have been told what such a block is.
        if (isOwnBase || id <= lastStandardId || counts[scene.blocks.tiles().rowOfId(id)] == 0) {
            removed.push_back(id);
        }
    }
    files.definitions = editedDefinitionList(files.definitions, files.sharedDefinitions, changed, removed)
                            .value_or(files.definitions);
    const Definitions shared = removed.empty() ? Definitions() : parseDefinitionList(files.sharedDefinitions);
    const auto staying = std::ranges::count_if(
        removed, [&](int id) { return shared->contains(id) && (isOwnBase || id <= lastStandardId); });
    if (staying > 0) {
        change.losses.emplace_back(
            LOAM_TEXT("Core",
                      "the absence of block definitions that the server gives to all its levels (%1)"),
            staying);
    }
}

/// `before` are those that the server had while the definitions were its old ones.
BlockProperties changeBlockProperties(ServerFiles& files, const BlockProperties& before,
                                      const SceneCopy& scene, const ServerVersion& base)
{
    const BlockProperties stored = blockPropertiesIn(files);
    BlockProperties wanted = before;
    wanted.edit().insert(stored->begin(), stored->end());
    for (const auto& entry : *scene.state.blockProperties) {
        if (!has(*base.blockProperties, entry)) {
            wanted.edit()[entry.first] = entry.second;
        }
    }
    // Otherwise the server would delete the row.
    for (const Attachment& each : *scene.state.attachments) {
        if (const auto role = each.role();
            role && tileAt(scene, each.cells().min).key != TileKey::id(tile::air)) {
            giveRole(wanted, tileAt(scene, each.cells().min).key, *role);
        }
    }
    for (const auto& entry : *wanted) {
        if (!has(*stored, entry)) {
            setSetting(files.blockProperties, std::to_string(entry.first), entry.second, ":");
        }
    }
    return wanted;
}

void changeRows(ServerChange& change, const SceneCopy& scene, const ServerVersion& base,
                const BlockProperties& properties)
{
    ServerRows& rows = change.files.rows;
    const ServerRows now = rowsOf(*scene.state.attachments);
    if (change.files.usesMySql) {
        if (!now.empty()) {
            change.losses.emplace_back(
                LOAM_TEXT("Core", "the portals and messages, which this server keeps in MySQL"));
        }
        return;
    }
    std::erase_if(rows, [&](const auto& entry) {
        return entry.second.kind != Kind::Arrival && base.rows.contains(entry.first) &&
               !now.contains(entry.first);
    });
    int respelled = 0;
    for (const auto& entry : now) {
        Attachment row = entry.second;
        if (has(base.rows, entry) || (row.kind == Kind::Arrival && !rows.contains(entry.first))) {
            continue;
        }
        if (row.kind == Kind::Message) {
            row.data = Shared(fromStoredMessage(toStoredMessage(*row.data)));
            respelled += *row.data != trimmed(*entry.second.data) ? 1 : 0;
        }
        rows[entry.first] = row;
    }
    const std::size_t orphans = std::erase_if(rows, [&](const auto& entry) {
        const auto role = entry.second.role();
        return role && !hasRole(properties, tileAt(scene, entry.second.cells().min).key, *role);
    });
    if (respelled > 0) {
        change.losses.emplace_back(
            LOAM_TEXT("Core", "characters that the server's chat does not have (messages: %1)"), respelled);
    }
    if (orphans > 0) {
        change.losses.emplace_back(
            LOAM_TEXT("Core", "the server's portals and messages whose blocks are not in this level (%1)"),
            orphans);
    }
}

} // namespace

ServerVersion ServerFiles::version(int levelHeight) const
{
    Definitions all = parseDefinitionList(definitions);
    all.edit().merge(parseDefinitionList(sharedDefinitions).edit());
    return {.definitions = all,
            .blockProperties = blockPropertiesIn(*this),
            .environment = {parseEnvironment({sharedProperties, properties}, levelHeight), levelHeight},
            .rows = rows};
}

std::vector<Message> ServerFiles::applyTo(Scene& scene, const ServerVersion& version) const
{
    SceneState& state = scene.state;
    scene.level.define(version.definitions);
    state.blockProperties = version.blockProperties;
    state.environment = version.environment.environment;
    std::vector<Attachment> live = attachmentsOf(version.rows);
    const std::size_t orphans = std::erase_if(live, [&](const Attachment& row) {
        const auto role = row.role();
        return role && !hasRole(state.blockProperties, scene.level.tileAt(row.cells().min).key, *role);
    });
    live.insert(live.begin(), state.attachments->begin(), state.attachments->end());
    state.attachments = attachedTo(scene.level, std::move(live));

    std::vector<Message> notes;
    if (orphans > 0) {
        notes.emplace_back(LOAM_TEXT("Core", "%1 of the portals and messages in the database have no block, "
                                             "so the server would delete them, as saving will"),
                           orphans);
    }
    if (usesMySql) {
        notes.emplace_back(
            LOAM_TEXT("Core", "this server keeps its portals and messages in MySQL, which Loam does not "
                              "read, so they will not follow blocks that you move"));
    }
    return notes;
}

ServerVersion versionOf(const SceneCopy& scene)
{
    return {.definitions = scene.blocks.tiles().definitions(),
            .blockProperties = scene.state.blockProperties,
            .environment = {scene.state.environment, scene.blocks.size().y},
            .rows = rowsOf(*scene.state.attachments)};
}

ServerChange changedFiles(const ServerFiles& stored, const SceneCopy& scene, const ServerVersion* base)
{
    const ServerVersion known = base != nullptr ? *base : presumedBase(stored, scene);
    ServerChange change{stored};
    changeDefinitions(change, scene, known, base != nullptr);
    changeRows(change, scene, known,
               changeBlockProperties(change.files, blockPropertiesIn(stored), scene, known));
    change.files.properties =
        editedProperties({stored.sharedProperties, stored.properties}, known.environment,
                         {scene.state.environment, scene.blocks.size().y});
    return change;
}

} // namespace loam
