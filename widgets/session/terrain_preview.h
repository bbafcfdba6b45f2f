#pragma once

#include "core/edit/regenerate.h"
#include "core/mesh/rebuild.h"
#include "core/terrain/generator.h"
#include "widgets/common/worker.h"
#include "widgets/session/transport.h"

namespace loam {

/// What new terrain is made from.
struct TerrainPlan {
    Recipe recipe;
    Regeneration how;
    /// If set, it gives the surface, and the recipe only the size and the strata.
    std::shared_ptr<const HeightMap> heightMap;
    HeightRange heights{0, 0};

    bool operator==(const TerrainPlan&) const = default;
};

/// A small level that is drawn enlarged, in place of a large one that is still being made.
struct Sketch {
    std::shared_ptr<const MeshBatch> meshes;
    int scale = 1;
};

/// Terrain that is being tuned. Its level is shown in place of the document's, which stays as it is until
/// the preview is applied. It is the session's pending thing meanwhile.
class TerrainPreview : public QObject {
    Q_OBJECT

public:
    TerrainPreview(Session& session, Transport& transport);

    bool isPending() const { return m_plan.has_value(); }
    bool isGenerating() const { return m_worker.isBusy() || m_sharpening.isActive() || m_arrival.isActive(); }
    bool isComparing() const { return m_isComparing; }
    /// The pending plan, or else one with the document's recipe, or the default one for its size.
    TerrainPlan plan() const;
    const Worker& worker() const { return m_worker; }
    const Sketch& sketch() const { return m_sketch; }
    /// For a level that has no recipe: how many of its blocks that are not air the preview replaces.
    std::optional<std::int64_t> replacedBlocks() const
    {
        return m_built ? m_built->replacedBlocks : std::nullopt;
    }

    void show(const TerrainPlan& plan);
    /// Changes a pending preview, and holds for later ones.
    void setRegeneration(const Regeneration& how);
    /// Shows the document for as long as it is on.
    void setComparing(bool comparing);

signals:
    void changed();

private:
    class Handle;

    struct Built {
        TerrainPlan plan;
        Scene scene;
        std::optional<std::int64_t> replacedBlocks;
    };

    void startBuilding();
    void build();
    void stopBuilding();
    void display();

    Session& m_session;
    Transport& m_transport;
    Regeneration m_how;
    std::optional<TerrainPlan> m_plan;
    std::optional<Built> m_built;   ///< May lag behind the plan.
    std::optional<Built> m_arrived; ///< Waits for any task that is reading the one before it.
    Sketch m_sketch;
    bool m_isComparing = false;
    SceneTimer m_sharpening;
    SceneTimer m_arrival;
    Worker m_worker;
    Worker m_sketcher;
};

} // namespace loam
