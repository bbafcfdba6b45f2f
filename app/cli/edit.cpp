#include "app/cli/files.h"
#include "core/edit/steps.h"

#include <iostream>
#include <iterator>
#include <limits>

namespace loam::cli {
namespace {

std::string scriptOf(const Options& options)
{
    if (!options.script) {
        return joined(options.steps, "\n");
    }
    if (*options.script == "-") {
        return {std::istreambuf_iterator(std::cin), {}};
    }
    std::error_code unknown;
    if (std::filesystem::file_size(*options.script, unknown) == 0) {
        return {};
    }
    return std::string(textOf(withFile(*options.script, [&] { return readFile(*options.script); }).bytes()));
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
        const Operation operation = parseScript(script);
        LevelFile file = loadInput(options);
        Document document(std::move(file.scene));
        // A script that undoes must be able to undo everything; one that does not needs no history.
        document.setHistoryBudget(normalised(script).find("undo") == std::string::npos
                                      ? 0
                                      : std::numeric_limits<std::size_t>::max());
        Workspace workspace;
        StepContext context{document, workspace, terminalProgress("Editing")};
        operation(context);
        output.write(document.scene(), file.origin);
    } catch (const ScriptError& error) {
        throw Failure(options.script.value_or("-e") + ", line " + std::to_string(error.line), error.what());
    }
}

} // namespace loam::cli
