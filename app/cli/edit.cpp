#include "app/cli/files.h"
#include "core/edit/steps.h"

#include <fstream>
#include <iostream>
#include <limits>

namespace loam::cli {
namespace {

std::string scriptOf(const Options& options)
{
    if (!options.script) {
        return joined(options.steps, "\n");
    }
    constexpr std::size_t mostBytes = 100'000'000;
    const std::string& name = *options.script;
    std::ifstream file; // Unlike a level, it may be a pipe.
    if (name != "-") {
        file.open(name, std::ios::binary);
    }
    std::istream& in = name == "-" ? std::cin : file;
    Buffer script(mostBytes + 1);
    in.read(reinterpret_cast<char*>(script.bytes().data()), std::ssize(script.bytes()));
    if (!in.eof()) {
        throw Failure(name, in ? Error(ErrorCode::TooLarge, mostBytes).what()
                               : Error(ErrorCode::CannotRead, std::generic_category().message(errno)).what());
    }
    return std::string(textOf(script.bytes().first(in.gcount())));
}

} // namespace

void editCommand(const Options& options)
{
    if (!options.script && options.steps.empty()) {
        throw std::invalid_argument("give steps with -e, or a script with -f; see edit --help");
    }
    const Output output(options);
    try {
        const std::string script = scriptOf(options);
        LevelFile file = loadInput(options);
        const Script steps = parseScript(script, file.scene.level.tiles());
        Document document(std::move(file.scene));
        // A script that undoes must be able to undo everything; one that does not needs no history.
        document.setHistoryBudget(normalised(script).find("undo") == std::string::npos
                                      ? 0
                                      : std::numeric_limits<std::size_t>::max());
        Workspace workspace;
        StepContext context{document, workspace, terminalProgress("Editing")};
        steps(context);
        output.write(document.scene(), file.origin);
        complain(options.output, workspace.notes);
    } catch (const ScriptError& error) {
        throw Failure(options.script.value_or("-e") + ", line " + std::to_string(error.line), error.what());
    }
}

} // namespace loam::cli
