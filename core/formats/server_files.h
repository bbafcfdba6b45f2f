#pragma once

#include "core/formats/format.h"
#include "core/formats/server_database.h"
#include "core/formats/server_environment.h"

namespace loam {

/// What a server says about one level, besides its .lvl.
struct ServerVersion {
    std::filesystem::path level;
    Definitions definitions;
    BlockProperties blockProperties;
    LevelEnvironment environment;
    ServerRows rows;
};

/// The files that it says so in. One that is missing is empty.
struct ServerFiles {
    // These are the level's own.
    std::string definitions;
    std::string blockProperties;
    std::string properties;
    ServerRows rows;
    // These are shared by all levels, and never written.
    std::string sharedDefinitions;
    std::string sharedBlockProperties;
    std::string sharedProperties; ///< Only the environment.
    bool usesMySql = false;       ///< Then there are no rows.

    ServerVersion version(int levelHeight) const;
    /// Gives the scene all that the server would give it. Returns what the user should know.
    std::vector<Message> applyTo(Scene& scene, const ServerVersion& version) const;
};

ServerVersion versionOf(const SceneCopy& scene);

struct ServerChange {
    ServerFiles files;
    std::vector<Message> losses;
};

/// Makes the changes that a scene has had since `base`, and leaves those that others have made meanwhile.
/// Without a base the scene replaces the level, as far as it knows of such things.
ServerChange changedFiles(const ServerFiles& stored, const SceneCopy& scene, const ServerVersion* base);

} // namespace loam
