#include "widgets/session/workbench.h"

#include "resources/textures.h"
#include "widgets/common/text.h"
#include "widgets/session/shared_clipboard.h"

namespace loam {

Workbench::Workbench(Scene scene) : session(std::move(scene))
{
    hotbar.changed = [this] { emit hotbarChanged(); };
    atlas.set(std::make_shared<const Image>(standardAtlas()));
    const auto applyBudget = [this] {
        session.unsettled().setHistoryBudget(std::size_t{1'000'000} * preferences->historyMegabytes);
    };
    preferences.set(Preferences::load());
    applyBudget();
    connect(&preferences, &Notifier::changed, this, [this, applyBudget] {
        preferences->save();
        applyBudget();
        emit session.changed();
    });
    connect(&session, &Session::opened, this, [this] {
        view.set(&ViewSettings::ceiling, maxSide);
        selectedZombies.set({});
        followedZombie.set(0);
        walkedPath.set({});
    });
}

std::optional<double> Workbench::measuredRate() const
{
    if (playedBlocks != nullptr) {
        return playedTicks.rate();
    }
    return transport.isPlaying() ? std::optional(transport.measuredRate()) : std::nullopt;
}

bool Workbench::hasUnsavedEdits() const
{
    const bool isDragging = session.document().isEditing() && playedBlocks == nullptr;
    return session.document().isModified() || isDragging || !offeredBlocks->empty() ||
           (playedBlocks != nullptr && !playedBlocks->empty());
}

CellBox Workbench::visibleCells() const
{
    return session.level().bounds().clipped({Cell(0), {maxSide, view->ceiling, maxSide}});
}

Mask Workbench::effectiveMask() const
{
    Mask effective = *mask;
    if (view->ceiling < session.level().size().y) {
        effective.highest = std::min(effective.highest, view->ceiling - 1);
    }
    return effective;
}

bool Workbench::runStep(const std::string& line)
{
    Workspace workspace{std::nullopt, *mask, *mirror};
    const std::string name = normalised(words(line, "").empty() ? "" : words(line, "").front());
    if (name == "paste" || name == "rotate" || name == "flip") {
        workspace.clipboard = clipboard();
    }
    const std::optional<Clip> before = workspace.clipboard;
    const bool done = session.run(QString::fromStdString(line),
                                  [&, ceiling = view->ceiling](Document& document, const Progress& progress) {
                                      StepContext context{document, workspace, progress, ceiling};
                                      parseStep(line)(context);
                                  });
    mask.set(workspace.mask);
    mirror.set(workspace.mirror);
    if (workspace.clipboard && workspace.clipboard != before) {
        putOnClipboard(*workspace.clipboard);
    }
    return done;
}

std::optional<Clip> Workbench::clipboard()
{
    try {
        return takeFromClipboard();
    } catch (const std::exception& error) {
        emit session.said(describe(error));
        return std::nullopt;
    }
}

} // namespace loam
