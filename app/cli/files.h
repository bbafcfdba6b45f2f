#pragma once

#include "app/cli/commands.h"
#include "core/formats/format.h"

namespace loam::cli {

/// Runs `work`, and puts the file's name before any error.
template <typename Work>
auto withFile(const std::string& path, const Work& work)
{
    try {
        return work();
    } catch (const Error& error) {
        throw Failure(path, error.what());
    }
}

/// Prints one line on stderr, whatever the text holds.
void complain(std::string text);

/// Shows a percentage once the work has taken a while, if stderr is a terminal.
Progress terminalProgress(const std::string& activity);

LevelFile loadInput(const Options& options);

/// Where a command's level goes. Make it first, so that a bad name is refused before any work.
class Output {
public:
    explicit Output(const Options& options);

    /// Refuses to lose blocks, or to lose anything when it replaces the input, unless --lossy was given.
    void write(const Scene& scene, const std::shared_ptr<const Origin>& origin) const;

private:
    bool replacesInput() const;

    const Options& m_options;
    const Format* m_format = nullptr;
};

} // namespace loam::cli
