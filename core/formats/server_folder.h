#pragma once

#include "core/formats/server_files.h"

namespace loam {

/// One level in the folder of an MCGalaxy server: levels/NAME.lvl, and the files that go with it.
class ServerFolder {
public:
    /// None unless the file is a .lvl in a folder called "levels". It need not exist.
    static std::optional<ServerFolder> of(const std::filesystem::path& level,
                                          const Format& format = galaxyFormat);
    static Format::Holds holds();

    const std::string& levelName() const { return m_name; }
    /// Whether a server has run there, and so may be running.
    bool hasRun() const;
    /// Of the server's other levels, in order.
    std::vector<std::string> otherLevels() const;

    /// Completes a save that was cut off. Returns what the user should know.
    std::vector<Message> finishSave() const;
    /// Adds all that the server keeps about the level, and `notes`.
    void complete(LevelFile& file, Reading reading, const std::vector<Message>& notes) const;
    /// Besides those that `holds` implies.
    std::vector<Message> losses(const SceneCopy& scene) const;
    /// Whatever stops it leaves the old set of files, or one that finishSave completes.
    void save(const SceneCopy& scene, const Progress& progress) const;
    /// The origin for the saves that follow one of `scene`.
    std::shared_ptr<const Origin> originAfterSaving(const SceneCopy& scene) const;
    /// Makes `folder` a server with only this level, and none of this one's secrets.
    void copyTo(const std::filesystem::path& folder) const;

private:
    /// The files that a save replaces, the level first.
    using OwnFiles = std::array<std::filesystem::path, 4>;

    explicit ServerFolder(std::filesystem::path level);

    /// As the folder spells it, since a server from Windows ignores case.
    std::filesystem::path find(const std::filesystem::path& relative) const;
    OwnFiles ownFiles() const;
    std::filesystem::path databaseFile() const { return find("MCGalaxy.db"); }
    std::filesystem::path intentFile() const { return std::filesystem::path(m_level) += ".loam-save"; }
    /// With `skipped`, a file that cannot be read is noted there and counts as empty.
    ServerFiles read(std::vector<Message>* skipped = nullptr) const;
    const ServerVersion* baseOf(const SceneCopy& scene) const;
    std::vector<Message> finishLockedSave() const;
    void removeStaged() const;

    std::filesystem::path m_level;
    std::filesystem::path m_root;
    std::string m_name;
};

/// What `load` reads from `path`, and all that a server keeps about it if it is in one's folder.
LevelFile loadWithServerFiles(const std::filesystem::path& path, Reading reading,
                              const std::function<LevelFile()>& load);

} // namespace loam
