#include "core/formats/server_folder.h"

#include "core/base/text.h"
#include "core/base/translatable.h"
#include "core/edit/settings_text.h"
#include "core/formats/definition_list.h"
#include "core/formats/tile_records.h"

#include <libdeflate.h>

namespace loam {
namespace {

namespace fs = std::filesystem;
using nbt::Tag;
using nbt::Type;

/// In the order of ownFiles, after the level.
constexpr std::array ownTexts{&ServerFiles::definitions, &ServerFiles::blockProperties,
                              &ServerFiles::properties};

bool isThere(const fs::path& path)
{
    std::error_code unknown;
    return fs::exists(path, unknown);
}

void removeIfThere(const fs::path& path)
{
    std::error_code missing;
    fs::remove(path, missing);
}

void makeFolderOf(const fs::path& file)
{
    if (std::error_code failure; !fs::create_directories(file.parent_path(), failure) && failure) {
        throw Error(ErrorCode::CannotWrite, failure.message());
    }
}

auto writing(std::string_view text)
{
    return [text](const Sink& sink) { sink(bytesOf(text)); };
}

/// Names the file in any error.
template <typename Work>
auto inFile(const fs::path& file, const Work& work)
{
    try {
        return work();
    } catch (const Error& error) {
        if (error.code() == ErrorCode::DatabaseLocked) {
            throw;
        }
        throw Error(ErrorCode::ServerFile, file.filename().string()).because(error);
    }
}

std::uint32_t checksumOf(std::string_view content)
{
    return libdeflate_crc32(0, content.data(), content.size());
}

std::uint32_t checksumOfFile(const fs::path& file)
{
    return checksumOf(readTextFile(file, maxFileBytes));
}

std::string recordsOf(const ServerRows& rows)
{
    return attachmentRecords(Attachments(attachmentsOf(rows)));
}

/// Files from before custom blocks had numbers of their own give their ids.
std::string renumbered(std::string_view blockProperties)
{
    const BlockProperties old = parseBlockProperties(blockProperties);
    BlockProperties now;
    for (const auto& [number, fields] : *old) {
        now.edit()[number < narrowTiles ? serverNumberOfId(number) : number] = fields;
    }
    return blockPropertiesText(now);
}

} // namespace

ServerFolder::ServerFolder(fs::path level)
    : m_level(std::move(level)), m_root(m_level.parent_path().parent_path()), m_name(m_level.stem().string())
{
}

std::optional<ServerFolder> ServerFolder::of(const fs::path& level, const Format& format)
{
    if (&format != &galaxyFormat || level.empty()) {
        return std::nullopt;
    }
    // Either the folder or the file may be a link.
    std::error_code unknown;
    for (const fs::path& path :
         {fs::absolute(level, unknown).lexically_normal(), fs::weakly_canonical(level, unknown)}) {
        if (normalised(path.parent_path().filename().string()) == "levels") {
            return ServerFolder(path);
        }
    }
    return std::nullopt;
}

Format::Holds ServerFolder::holds()
{
    return {.spawn = true,
            .environment = wholeEnvironment,
            .definitions = true,
            .attachment = [](const Attachment& each) { return each.kind > Attachment::Kind::Entity; }};
}

bool ServerFolder::hasRun() const
{
    return isThere(databaseFile()) || isThere(find("properties")) || isThere(find("levels/level properties"));
}

std::vector<std::string> ServerFolder::otherLevels() const
{
    std::vector<std::string> names;
    std::error_code unreadable;
    for (fs::directory_iterator entry(m_level.parent_path(), unreadable); entry != fs::directory_iterator();
         entry.increment(unreadable)) {
        if (entry->path().extension() == galaxyFormat.extension && entry->path() != m_level) {
            names.push_back(entry->path().stem().string());
        }
    }
    std::ranges::sort(names);
    return names;
}

fs::path ServerFolder::find(const fs::path& relative) const
{
    fs::path found = m_root;
    for (const fs::path& part : relative) {
        fs::path next = found / part;
        std::error_code unreadable;
        for (fs::directory_iterator entry(found, unreadable);
             entry != fs::directory_iterator() && !isThere(next); entry.increment(unreadable)) {
            if (normalised(entry->path().filename().string()) == normalised(part.string())) {
                next = entry->path();
            }
        }
        found = next;
    }
    return found;
}

ServerFolder::OwnFiles ServerFolder::ownFiles() const
{
    return {m_level, find("blockdefs/lvl_" + m_name + ".json"), find("blockprops/_" + m_name + ".txt"),
            find("levels/level properties/" + m_name + ".properties")};
}

ServerFiles ServerFolder::read(std::vector<Message>* skipped) const
{
    const auto attempt = [&](const fs::path& file, const auto& work) -> decltype(work()) {
        try {
            return inFile(file, work);
        } catch (const Error& error) {
            if (skipped == nullptr) {
                throw;
            }
            skipped->push_back(error.message());
            return {};
        }
    };
    const auto textOf = [&](const fs::path& file) {
        return attempt(file, [&] {
            std::string text = readTextFile(file, maxServerFileBytes);
            if (text.find('\0') != std::string::npos) {
                throw Error(ErrorCode::NotUtf8);
            }
            if (normalised(file.extension().string()) == ".json") {
                parseDefinitionList(text);
            }
            return text;
        });
    };
    const OwnFiles own = ownFiles();
    ServerFiles files;
    for (std::size_t index = 0; const auto text : ownTexts) {
        files.*text = textOf(own.at(++index));
    }
    if (!isThere(own[2])) {
        files.blockProperties = renumbered(textOf(find("blockprops/lvl_" + m_name + ".txt")));
    }
    files.sharedDefinitions = textOf(find("blockdefs/global.json"));
    const fs::path usual = find("blockprops/default.txt");
    files.sharedBlockProperties = isThere(usual) ? textOf(usual)
                                                 : textOf(find("blockprops/core.txt")) + '\n' +
                                                       renumbered(textOf(find("blockprops/global.txt")));
    const std::string settings = textOf(find("properties/server.properties"));
    files.sharedProperties = environmentLines(settings);
    files.usesMySql = normalised(settingIn(settings, "UseMySQL").value_or("")) == "true";
    if (const fs::path database = databaseFile(); !files.usesMySql && isThere(database)) {
        files.rows = attempt(database, [&] {
            return ServerRows(ServerDatabase(database, m_name, ServerDatabase::Access::Read).rows());
        });
    }
    return files;
}

void ServerFolder::complete(LevelFile& file, Reading reading, const std::vector<Message>& notes) const
{
    Origin origin = *file.origin;
    origin.notes.insert(origin.notes.begin(), notes.begin(), notes.end());
    const ServerFiles files = read(reading == Reading::Salvage ? &origin.notes : nullptr);
    ServerVersion version = files.version(file.scene.level.size().y);
    version.level = m_level;
    std::ranges::move(files.applyTo(file.scene, version), std::back_inserter(origin.notes));
    if (!files.properties.empty()) {
        origin.extras.emplace_back(
            LOAM_TEXT("Core", "the server's other settings for the level, such as its MOTD"));
    }
    origin.server = std::make_shared<const ServerVersion>(std::move(version));
    file.origin = std::make_shared<const Origin>(std::move(origin));
}

const ServerVersion* ServerFolder::baseOf(const SceneCopy& scene) const
{
    const ServerVersion* const base = scene.origin->server.get();
    std::error_code missing;
    return base != nullptr && fs::equivalent(base->level, m_level, missing) ? base : nullptr;
}

std::shared_ptr<const Origin> ServerFolder::originAfterSaving(const SceneCopy& scene) const
{
    ServerVersion version = versionOf(scene);
    version.level = m_level;
    Origin origin = *scene.origin;
    origin.server = std::make_shared<const ServerVersion>(std::move(version));
    return std::make_shared<const Origin>(std::move(origin));
}

std::vector<Message> ServerFolder::losses(const SceneCopy& scene) const
{
    std::vector<Message> lost = changedFiles(read(), scene, baseOf(scene)).losses;
    if (scene.state.fileOrigin != Cell(0) && baseOf(scene) != nullptr &&
        (isThere(find("extra/bots/" + m_name + ".json")) || isThere(find("blockdb/" + m_name + ".cbdb")))) {
        lost.emplace_back(LOAM_TEXT("Core", "the places of the server's bots and of its record of who built "
                                            "what, which do not follow a resize"));
    }
    return lost;
}

void ServerFolder::removeStaged() const
{
    for (const fs::path& file : ownFiles()) {
        removeIfThere(stagedPath(file));
    }
}

void ServerFolder::save(const SceneCopy& scene, const Progress& progress) const
{
    const FolderLock lock(m_level.parent_path());
    finishLockedSave();
    const ServerFiles stored = read();
    const ServerFiles wanted = changedFiles(stored, scene, baseOf(scene)).files;
    const OwnFiles own = ownFiles();
    Tag intent;
    try {
        stageFile(m_level, [&](const Sink& sink) { galaxyFormat.write(scene, sink, progress); });
        for (std::size_t index = 0; const auto text : ownTexts) {
            if (const fs::path& file = own.at(++index); wanted.*text != stored.*text) {
                inFile(file, [&] {
                    makeFolderOf(file);
                    stageFile(file, writing(wanted.*text));
                });
                intent.set(Tag::number(std::to_string(index), checksumOfFile(file)));
            }
        }
        std::optional<ServerDatabase> database;
        if (wanted.rows != stored.rows) {
            inFile(databaseFile(), [&] {
                database.emplace(databaseFile(), m_name, ServerDatabase::Access::Write)
                    .replaceRows(wanted.rows);
            });
            intent.set(Tag::number("Database", checksumOf(recordsOf(stored.rows))));
            intent.set({Type::ByteArray, "Rows", recordsOf(wanted.rows)});
        }
        if (!intent.children.empty()) {
            intent.set(Tag::number("0", checksumOfFile(m_level)));
            writeFile(intentFile(), writing(bytesOf(nbt::serialise(intent))));
        }
        if (database) {
            inFile(databaseFile(), [&] { database->commit(); });
        }
    } catch (...) {
        removeIfThere(intentFile());
        removeStaged();
        throw;
    }
    for (const fs::path& file : own) {
        if (isThere(stagedPath(file))) {
            publishFile(file);
        }
    }
    removeIfThere(intentFile());
}

std::vector<Message> ServerFolder::finishSave() const
{
    if (!isThere(intentFile())) {
        return {};
    }
    const FolderLock lock(m_level.parent_path());
    return finishLockedSave();
}

std::vector<Message> ServerFolder::finishLockedSave() const
{
    if (!isThere(intentFile())) {
        removeStaged();
        return {};
    }
    const std::string bytes = readTextFile(intentFile(), maxFileBytes);
    const Tag intent = inFile(intentFile(), [&] { return nbt::parse(bytesOf(bytes)); });
    std::vector<fs::path> waiting;
    bool isOvertaken = false;
    for (int index = 0; const fs::path& file : ownFiles()) {
        if (const std::string key = std::to_string(index++);
            intent.find(key, Type::Int) != nullptr && isThere(stagedPath(file))) {
            waiting.push_back(file);
            isOvertaken = isOvertaken || checksumOfFile(file) != intent.get<std::uint32_t>(key);
        }
    }
    // The database comes before any file, so once the level is in place it has been done.
    if (intent.find("Database", Type::Int) != nullptr && isThere(stagedPath(m_level)) && !isOvertaken) {
        inFile(databaseFile(), [&] {
            ServerDatabase database(databaseFile(), m_name, ServerDatabase::Access::Write);
            const ServerRows wanted = rowsOf(readAttachments(intent.array("Rows")));
            isOvertaken = database.rows() != wanted &&
                          checksumOf(recordsOf(database.rows())) != intent.get<std::uint32_t>("Database");
            if (!isOvertaken) {
                database.replaceRows(wanted);
                database.commit();
            }
        });
    }
    for (const fs::path& file : waiting) {
        if (!isOvertaken) {
            publishFile(file);
        } else {
            renameFile(stagedPath(file), fs::path(file) += ".unsaved");
        }
    }
    removeIfThere(intentFile());
    return {Message(
        isOvertaken
            ? LOAM_TEXT(
                  "Core",
                  "a save of this level was cut off, and another program has changed it since; what that "
                  "save had left to write is beside the server's files, in names that end in .unsaved")
            : LOAM_TEXT("Core", "a save of this level had been cut off, and is now complete"))};
}

void ServerFolder::copyTo(const fs::path& folder) const
{
    const ServerFiles files = read();
    const ServerFolder copy(folder / "levels" / m_level.filename());
    const auto put = [](const fs::path& file, std::string_view content) {
        if (!content.empty()) {
            makeFolderOf(file);
            writeFile(file, writing(content));
        }
    };
    const OwnFiles own = copy.ownFiles();
    put(own[0], readTextFile(m_level, maxFileBytes));
    for (std::size_t index = 0; const auto text : ownTexts) {
        put(own.at(++index), files.*text);
    }
    put(folder / "blockdefs/global.json", files.sharedDefinitions);
    put(folder / "blockprops/default.txt", trimmed(files.sharedBlockProperties));
    put(folder / "properties/server.properties", files.sharedProperties);
    if (!files.rows.empty()) {
        ServerDatabase database(copy.databaseFile(), m_name, ServerDatabase::Access::Write);
        database.replaceRows(files.rows);
        database.addArrivals(files.rows);
        database.commit();
    }
}

LevelFile loadWithServerFiles(const fs::path& path, Reading reading, const std::function<LevelFile()>& load)
{
    const auto server = ServerFolder::of(path);
    const std::vector<Message> notes = server ? server->finishSave() : std::vector<Message>();
    LevelFile file = load();
    if (server && file.origin->format == &galaxyFormat) {
        server->complete(file, reading, notes);
    }
    return file;
}

} // namespace loam
