#include "widgets/session/workbench.h"

#include "core/edit/selection_operations.h"
#include "core/edit/steps.h"
#include "resources/textures.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/task.h"
#include "widgets/common/text.h"
#include "widgets/session/pending_playtest.h"
#include "widgets/session/shared_clipboard.h"

namespace loam {

Workbench::Workbench(Scene scene) : session(std::move(scene))
{
    user.atlas.set(std::make_shared<const Image>(standardAtlas()));
    user.preferences.set(Preferences::load());
    const auto applyBudget = [this] {
        session.setHistoryBudget(std::size_t{1'000'000} * user.preferences->historyMegabytes);
    };
    applyBudget();
    connect(&user.preferences, &Notifier::changed, this, [this, applyBudget] {
        user.preferences->save();
        applyBudget();
    });
    session.watch(Change::Opened, this, [this] {
        view.settings.set(&ViewSettings::ceiling, maxSide);
        view.followedZombie.set(0);
        view.settings.set(&ViewSettings::playersFog, false);
        view.chosenAttachment.set(std::nullopt);
    });
}

std::optional<double> Workbench::measuredRate() const
{
    if (const PendingPlaytest* const playtest = PendingPlaytest::inPlay(session)) {
        return playtest->ticks.rate();
    }
    return transport.isPlaying() ? std::optional(transport.measuredRate()) : std::nullopt;
}

CellBox Workbench::visibleCells() const
{
    return session.bounds().clipped({Cell(0), {maxSide, view.settings->ceiling, maxSide}});
}

const Environment& Workbench::environment() const
{
    const std::optional<Environment>& tried = *view.triedEnvironment;
    return tried ? *tried : session.state().environment;
}

Scope Workbench::scope() const
{
    const int ceiling = view.settings->ceiling;
    return {*view.mask, *view.mirror, ceiling < session.size().y ? ceiling : maxSide};
}

bool Workbench::copy()
{
    std::optional<Clip> clip;
    session.inspect(tr("Copying"), [&](const Scene& scene, const Progress& progress) {
        clip = op::copySelection(scene, progress);
    });
    if (clip) {
        putOnClipboard(*clip);
    }
    return clip.has_value();
}

bool Workbench::cut()
{
    return session.finishPending() && copy() && apply(op::Cut());
}

bool Workbench::runStep(const std::string& line)
{
    Script script;
    reportingErrors({}, [&] {
        script = parseStep(line, session.tiles());
        return true;
    });
    if (!script) {
        return false;
    }
    const Step* const step = stepOf(line);
    const Step::Target target = step != nullptr ? step->target : Step::Target::Workspace;
    if (target == Step::Target::Undo || target == Step::Target::Redo) {
        std::invoke(target == Step::Target::Undo ? &Session::undo : &Session::redo, session);
        return true;
    }
    Workspace workspace{std::nullopt, *view.mask, *view.mirror};
    if (readsClipboard(line)) {
        workspace.clipboard = clipboard();
        if (!workspace.clipboard) {
            return false;
        }
    }
    const std::optional<Clip> before = workspace.clipboard;
    const auto run = [&, ceiling = scope().ceiling](Document& document, const Progress& progress) {
        StepContext context{document, workspace, progress, ceiling};
        script(context);
    };
    const QString title = QString::fromStdString(line);
    const bool isDone =
        target == Step::Target::Document ? session.command(title, run) : reportingErrors({}, [&] {
            Document untouched({Level(Size(1)), {}}); // So that what is pending can stay.
            return runTask(title, [&](const Progress& progress) { run(untouched, progress); });
        });
    view.mask.set(workspace.mask);
    view.mirror.set(workspace.mirror);
    session.note(workspace.notes);
    if (workspace.clipboard && workspace.clipboard != before) {
        putOnClipboard(*workspace.clipboard);
    }
    return isDone;
}

void Workbench::chooseTool(std::string_view key)
{
    const Pending* const pending = session.pending();
    if (pending == nullptr || !pending->endsWithTool() || session.finishPending()) {
        view.tool.set(key);
    }
}

std::optional<Clip> Workbench::clipboard()
{
    try {
        if (clipboardHoldsBlocks()) {
            return takeFromClipboard();
        }
        session.say(tr("No blocks have been copied."));
    } catch (const std::exception& error) {
        session.say(describe(error));
    }
    return std::nullopt;
}

} // namespace loam
