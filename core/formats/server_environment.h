#pragma once

#include "core/edit/environment.h"

namespace loam {

/// The environment in MCGalaxy's properties. A level's own come before the server's.
struct EnvironmentFiles {
    std::string_view server;
    std::string_view level;
};

Environment parseEnvironment(const EnvironmentFiles& files, int levelHeight);

/// An environment, and the height that its defaults go by.
struct LevelEnvironment {
    Environment environment;
    int levelHeight = 1;
};

/// The level's properties, with what has changed from `before` to `now`.
std::string editedProperties(const EnvironmentFiles& files, const LevelEnvironment& before,
                             const LevelEnvironment& now);

/// Only the lines of the environment. The server's other properties hold passwords.
std::string environmentLines(std::string_view properties);

} // namespace loam
