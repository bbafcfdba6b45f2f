#pragma once

#include "core/base/image.h"
#include "core/edit/clipboard.h"
#include "widgets/session/comparer.h"
#include "widgets/session/hand.h"
#include "widgets/session/preferences.h"
#include "widgets/session/terrain_preview.h"
#include "widgets/session/view_state.h"

#include <QCoreApplication>

namespace loam {

/// What holds for every level, and outlasts the window.
struct UserState {
    Observed<Preferences> preferences;
    Observed<std::shared_ptr<const Image>> atlas;
};

/// What one editor window is working on and with. Docks and tools talk through this, not to each other.
class Workbench : public QObject {
    Q_OBJECT

public:
    explicit Workbench(Scene scene);
    ~Workbench() override { session.cancelPending(); }

    /// The ticks really made in a second, by the simulation or a playtest. None while paused.
    std::optional<double> measuredRate() const;
    /// The part of the level below the slice.
    CellBox visibleCells() const;
    /// The one on show.
    const Environment& environment() const;
    /// The mask, the mirror and the slice.
    Scope scope() const;

    // These report any error, and return whether they went through.
    bool apply(const Operation& operation) { return session.perform(operation, scope()); }
    bool copy();
    bool cut();
    /// As the command line would.
    bool runStep(const std::string& line);

    void chooseTool(std::string_view key);
    /// What was last copied, in this editor or in another. It says so if there is nothing.
    std::optional<Clip> clipboard();

    UserState user;
    Session session;
    Hand hand{session};
    Transport transport{session};
    TerrainPreview terrain{session, transport};
    Comparer comparer{session};
    ViewState view;

signals:
    /// Asks the viewport to look at a place.
    void visitRequested(glm::vec3 place);
    /// Asks it to fit the view to some cells.
    void framingRequested(loam::CellBox cells);
    /// Asks the window to bring up a dock, by its name.
    void dockRequested(const QString& name);
};

} // namespace loam
