#pragma once

#include "app/cli/commands.h"
#include "app/cli/interrupts.h"
#include "core/formats/format.h"

namespace loam::cli {

/// Runs `work`, and puts the file's name before any error. An interrupt stops it at its next
/// terminalProgress.
template <typename Work>
auto withFile(const std::string& path, const Work& work)
{
    const HeldInterrupts interrupts;
    try {
        return work();
    } catch (const Error& error) {
        throw Failure(path, error.what());
    }
}

/// Control characters become spaces, so text from a file cannot steer the terminal.
std::string printable(std::string text);
/// Prints one line on stderr, whatever the text holds.
void complain(const std::string& text);

/// Shows a percentage once the work has taken a while, if stderr is a terminal. It heeds HeldInterrupts.
Progress terminalProgress(const std::string& activity);

/// Throws if stdout cannot take it.
void print(const std::string& text);

/// Says on stderr what was guessed or is missing.
LevelFile loadInput(const Options& options);
/// The textures that the options or the level name, or else Loam's own.
Image loadTextures(const Options& options, const Scene& scene);
/// For an output that is not a level, or a salvage, which must leave the input alone.
void refuseToReplaceInput(const Options& options, const std::string& output);
/// Throws if the file could not be written.
void checkOutput(const std::string& output);
/// One line for all of them.
void complain(const std::string& file, const std::vector<Message>& messages);

/// Where a command's level goes. Make it first, so that a bad name is refused before any work.
class Output {
public:
    explicit Output(const Options& options);

    void checkSize(Size size) const;
    /// Refuses to lose blocks, or to lose anything when it replaces the input, unless --lossy was given.
    Losses check(const SceneCopy& scene) const;
    /// Checks, too.
    void write(const Scene& scene, const std::shared_ptr<const Origin>& origin) const;

private:
    /// How to keep all the blocks.
    std::string advice(const SceneCopy& scene) const;

    const Options& m_options;
    const Format* m_format = nullptr;
};

} // namespace loam::cli
