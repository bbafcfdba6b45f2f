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
    connect(&session, &Session::changed, this, [this] {
        if (m_tiles != session.document().level().tileTable()) {
            followTable();
        }
    });
    followTable();
    connect(&session, &Session::opened, this, [this] {
        followTable();
        view.set(&ViewSettings::ceiling, maxSide);
        selectedZombies.set({});
        followedZombie.set(0);
        walkedPath.set({});
    });
}

void Workbench::followTable()
{
    Document& document = session.unsettled();
    const auto rowOf = [&, old = m_tiles](TileId row) {
        const auto known = document.level().tiles().find((*old)[row].key);
        const bool isFull = document.level().tiles().size() == maxTiles;
        return known || isFull ? known.value_or(tile::rock)
                               : document.addTiles({&(*old)[row].key, 1}).front();
    };
    PlayerChanges played = *offeredBlocks;
    for (auto& [cell, tile] : played) {
        tile = rowOf(tile);
    }
    hotbar.renumber(rowOf);
    m_tiles = document.level().tileTable();
    offeredBlocks.set(played);
    offerTiles({});
    m_tileCounter.request(
        [blocks = document.level().snapshot()](const Progress&) { return blocks.countTiles(); },
        [this](const TileCounts& counts) { offerTiles(counts); });
}

void Workbench::offerTiles(const TileCounts& counts)
{
    std::vector<TileId> rows;
    for (std::size_t row = tile::rock; row < m_tiles->rows().size(); ++row) {
        if (!m_tiles->rows()[row].name.empty() || (row < counts.size() && counts[row] > 0)) {
            rows.push_back(static_cast<TileId>(row));
        }
    }
    std::ranges::sort(rows, {}, [this](TileId row) {
        const Tile& tile = (*m_tiles)[row];
        return std::tuple(tile.group, tile.key.isLater() ? tile.name : std::string(), tile.key);
    });
    offeredTiles.set(std::move(rows));
}

void Workbench::note(const std::vector<Message>& notes)
{
    if (!notes.empty()) {
        emit noted(bulleted(notes));
    }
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
    return view->ceiling < session.level().size().y ? mask->below(view->ceiling) : *mask;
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
                                      parseStep(line, document.level().tiles())(context);
                                  });
    mask.set(workspace.mask);
    mirror.set(workspace.mirror);
    note(workspace.notes);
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
