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

/// Text in quotation marks is taken as it is, and there two of them stand for one.
std::vector<std::string> wordsOfStep(std::string_view line)
{
    constexpr std::string_view glue = ",*%=";
    constexpr char mark = '"';
    std::string outside;
    std::vector<std::string> quoted;
    bool isInside = false;
    for (std::size_t at = 0; at < line.size() && (isInside || line[at] != '#'); ++at) {
        if (line[at] == mark && isInside && line.substr(at + 1).starts_with(mark)) {
            quoted.back() += line[at++];
        } else if (line[at] == mark) {
            isInside = !isInside;
            if (isInside) {
                quoted.emplace_back();
                outside += mark;
            }
        } else {
            (isInside ? quoted.back() : outside) += line[at];
        }
    }
    if (isInside) {
        throw Error(ErrorCode::UnclosedQuote);
    }
    std::vector<std::string> result = words(outside, glue);
    auto next = quoted.begin();
    for (std::string& word : result) {
        for (std::size_t at = word.find(mark); at != std::string::npos;
             at = word.find(mark, at + next++->size())) {
            word.replace(at, 1, *next);
        }
    }
    return result;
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
        for (const auto& group : {selectionSteps(), paintingSteps(), worldSteps(), serverSteps()}) {
            rows.insert(rows.end(), group.begin(), group.end());
        }
        return rows;
    }();
    return table;
}

const Step* stepOf(std::string_view line)
{
    const std::vector<std::string> parts = wordsOfStep(line.substr(0, line.find('"')));
    const auto found = std::ranges::find(steps(), parts.empty() ? "" : normalised(parts.front()), &Step::key);
    return found != steps().end() ? &*found : nullptr;
}

Script performing(std::function<Operation(Document&)> make)
{
    return [make = std::move(make)](StepContext& step) {
        EditContext context{{step.workspace.mask, step.workspace.mirror, step.ceiling}, step.progress};
        make(step.document).perform(step.document, context);
        std::ranges::move(context.notes, std::back_inserter(step.workspace.notes));
    };
}

Script performing(const Operation& operation)
{
    return performing([operation](Document&) { return operation; });
}

const Clip& clipboardOf(const StepContext& context)
{
    if (!context.workspace.clipboard) {
        throw Error(ErrorCode::ClipboardEmpty);
    }
    return *context.workspace.clipboard;
}

Script performing(const TypedPattern& typed, std::function<Operation(const Pattern&)> make)
{
    return [typed, make = std::move(make)](StepContext& step) {
        performing([&](Document& document) {
            const TileMap rows = document.addTiles(typed.keys());
            Pattern pattern = typed.withRows(rows, document.level().tiles());
            if (typed.needsClip()) {
                pattern.clip = clipboardOf(step).blocks;
            }
            return make(pattern);
        })(step);
    };
}

bool readsClipboard(std::string_view line)
{
    const Step* const step = stepOf(line);
    return step != nullptr &&
           (step->readsClipboard || (step->parameters.find("TILES") != std::string_view::npos &&
                                     std::ranges::any_of(wordsOfStep(line), [](const std::string& word) {
                                         return normalised(word).starts_with("clipboard");
                                     })));
}

Script parseStep(std::string_view line, const TileTable& tiles)
{
    std::vector<std::string> parts = wordsOfStep(line);
    if (parts.empty()) {
        return [](StepContext&) {};
    }
    const Step& step = rowByKey(steps(), parts.front());
    Arguments arguments({parts.begin() + 1, parts.end()}, step.usage(), tiles);
    Script script = step.parse(arguments);
    arguments.finish();
    return script;
}

Script parseScript(std::string_view script, const TileTable& tiles)
{
    std::vector<Script> lines;
    for (const std::string_view line : linesOf(script)) {
        lines.push_back(atLine(static_cast<int>(lines.size()) + 1, [&] { return parseStep(line, tiles); }));
    }
    return [lines = std::move(lines)](StepContext& context) {
        const auto count = static_cast<double>(lines.size());
        for (int done = 0; const Script& step : lines) {
            StepContext inner{context.document, context.workspace,
                              stage(context.progress, done / count, (done + 1) / count), context.ceiling};
            atLine(++done, [&] { step(inner); });
        }
    };
}

} // namespace loam
