#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace loam::cli {

/// Exit status 1. Its text names the file and the cause.
struct Failure : std::runtime_error {
    Failure(const std::string& file, const std::string& cause) : std::runtime_error(file + ": " + cause) {}
};

/// What was typed. Values stay text, so that the core reads them as it does everywhere else.
/// A core Error that escapes a command is about one of them, and gives exit status 2.
struct Options {
    std::string input;
    std::string secondInput;
    std::string output;
    std::optional<std::string> format;
    std::optional<std::string> blocks;
    std::optional<std::string> textures;
    bool lossy = false;
    bool salvage = false;
    bool json = false;

    std::optional<std::string> seed;
    std::optional<std::string> size;
    std::optional<std::string> preset;
    std::optional<std::string> recipe;
    std::vector<std::string> assignments;
    bool flat = false;

    std::optional<std::string> heightMap;
    std::optional<std::string> heights;
    bool stretch = false;

    std::optional<std::string> ticks;
    bool settle = false;
    std::optional<std::string> csv;

    std::vector<std::string> steps;
    std::optional<std::string> script;

    std::string view = "top";

    std::string from;
    std::string to;
    std::optional<std::string> physics;
};

void generateCommand(const Options& options);
void simulateCommand(const Options& options);
void infoCommand(const Options& options);
void convertCommand(const Options& options);
void editCommand(const Options& options);
void renderCommand(const Options& options);
void reachCommand(const Options& options);
void diffCommand(const Options& options);
void exportWebCommand(const Options& options);
void exportBlocksCommand(const Options& options);

} // namespace loam::cli
