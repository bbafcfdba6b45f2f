#pragma once

#include "core/base/image.h"
#include "core/edit/hotbar.h"
#include "core/edit/playtest.h"
#include "core/edit/steps.h"
#include "core/mesh/camera.h"
#include "widgets/session/observed.h"
#include "widgets/session/preferences.h"
#include "widgets/session/terrain_preview.h"

#include <QCoreApplication>

#include <set>

namespace loam {

struct Format;

enum class OverlayKind : std::uint8_t { Light, Forecast, Recent, Reach, Path, Boxes, Chunks };

struct ViewSettings {
    int ceiling = maxSide; ///< This height and all above it are hidden.
    bool grid = false;
    bool occlusion = true;
    bool markers = true;
    std::set<OverlayKind> overlays;

    bool operator==(const ViewSettings&) const = default;
};

/// What one editor window is working on and with. Docks and tools talk through this, not to each other.
class Workbench : public QObject {
    Q_OBJECT

public:
    explicit Workbench(Scene scene);

    /// A playtest's blocks count, from when they are placed until they are discarded.
    bool hasUnsavedEdits() const;
    /// The ticks really made in a second, by the simulation or a playtest. None while paused.
    std::optional<double> measuredRate() const;
    /// The part of the level below the slice.
    CellBox visibleCells() const;
    /// The user's mask, kept below the slice.
    Mask effectiveMask() const;

    /// Runs a step as the command line would, and reports any error. Returns whether it went through.
    bool runStep(const std::string& line);
    /// Shows them, if there are any.
    void note(const std::vector<Message>& notes);
    /// What was last copied, in this editor or in another.
    std::optional<Clip> clipboard();

    Session session;
    Transport transport{session};
    TerrainPreview terrain{session, transport};
    Hotbar hotbar;
    /// The rows worth offering: those with a name, and the unknown ids that the level came with.
    Observed<std::vector<TileId>> offeredTiles;
    RateMeter frames;
    RateMeter playedTicks;

    Observed<Preferences> preferences;
    Observed<std::shared_ptr<const Image>> atlas;
    /// The one that the document is saved in. Null until it has been.
    Observed<const Format*> format;

    /// The key of the tool in hand.
    Observed<std::string_view> tool;
    Observed<Mask> mask;
    Observed<Mirror> mirror;

    Observed<ViewSettings> view;
    /// The viewport's, for the map to mark.
    Observed<Camera> camera;
    /// The x and z of a column that a dock is pointing at.
    Observed<std::optional<glm::ivec2>> markedColumn;

    /// Zombies go by their numbers; 0 is none.
    Observed<std::set<int>> selectedZombies;
    Observed<int> followedZombie;

    /// From the last playtest. The blocks stay until they are kept or discarded.
    Observed<PlayerChanges> offeredBlocks;
    Observed<WalkedPath> walkedPath;
    /// Of the playtest that is going on, if one is.
    const PlayerChanges* playedBlocks = nullptr;

signals:
    void hotbarChanged();
    /// What an edit had to say.
    void noted(const QString& text);
    /// Asks the viewport to look at a place.
    void visitRequested(glm::vec3 place);
    /// Asks for blocks to float until they are put down.
    void pasteRequested(const loam::Clip& clip);

private:
    /// Keeps what is in hand the same blocks, when the level's table is another.
    void followTable();
    void offerTiles(const TileCounts& counts);

    std::shared_ptr<const TileTable> m_tiles = TileTable::standard();
    Worker m_tileCounter;
};

} // namespace loam
