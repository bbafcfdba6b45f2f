#include "core/edit/steps.h"

#include "core/edit/step_rows.h"

namespace loam {
namespace {

template <typename Work>
auto atLine(int line, const Work& work)
{
    try {
        return work();
    } catch (const Error& error) {
        throw ScriptError(error, line);
    }
}

} // namespace

std::string Step::usage() const
{
    return std::string(trimmed(std::string(key).append(" ").append(parameters)));
}

std::span<const Step> steps()
{
    static const std::vector<Step> table = [] {
        std::vector<Step> rows;
        for (const auto& group : {selectionSteps(), paintingSteps(), worldSteps()}) {
            rows.insert(rows.end(), group.begin(), group.end());
        }
        return rows;
    }();
    return table;
}

Operation editing(const Message& name, std::function<void(Edit&, StepContext&)> work)
{
    return [name, work = std::move(work)](StepContext& context) {
        Edit edit(context.document, name);
        work(edit, context);
        edit.commit();
    };
}

Operation painting(const Message& name, std::function<Rewrite(Edit&, StepContext&)> plan)
{
    return editing(name, [plan = std::move(plan)](Edit& edit, StepContext& context) {
        edit.level().rewrite(
            masked(plan(edit, context), context.mask(), edit.before(), edit.state().selection), Author::Hand,
            context.progress);
    });
}

const Selection& selectionOf(const StepContext& context)
{
    const Selection& selection = context.document.state().selection;
    if (selection.empty()) {
        throw Error(ErrorCode::NothingSelected);
    }
    return selection;
}

Operation parseStep(std::string_view line, const TileTable& tiles)
{
    std::vector<std::string> parts = words(line.substr(0, line.find('#')), ",*%=");
    if (parts.empty()) {
        return [](StepContext&) {};
    }
    const Step& step = rowByKey(steps(), parts.front());
    Arguments arguments({parts.begin() + 1, parts.end()}, step.usage(), tiles);
    Operation operation = step.parse(arguments, Message(step.name));
    arguments.finish();
    return operation;
}

Operation parseScript(std::string_view script, const TileTable& tiles)
{
    std::vector<Operation> lines;
    for (const std::string_view line : linesOf(script)) {
        lines.push_back(atLine(static_cast<int>(lines.size()) + 1, [&] { return parseStep(line, tiles); }));
    }
    return [lines = std::move(lines)](StepContext& context) {
        const auto count = static_cast<double>(lines.size());
        for (int done = 0; const Operation& operation : lines) {
            StepContext inner{context.document, context.workspace,
                              stage(context.progress, done / count, (done + 1) / count), context.ceiling};
            atLine(++done, [&] { operation(inner); });
        }
    };
}

} // namespace loam
