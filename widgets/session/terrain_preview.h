#pragma once

#include "widgets/common/worker.h"
#include "widgets/session/transport.h"

namespace loam {

/// A recipe that is being tuned. Its level is shown in place of the document's, which stays as it is until
/// the preview is applied. Any other change to the document applies it first, as a step of its own.
class TerrainPreview : public QObject {
    Q_OBJECT

public:
    TerrainPreview(Session& session, Transport& transport);

    bool isPending() const { return m_recipe.has_value(); }
    bool isGenerating() const { return m_worker.isBusy(); }
    /// The pending recipe, or else the document's, or else the default for the level's size.
    Recipe recipe() const;

    void show(const Recipe& recipe);
    void apply();
    void cancel();

signals:
    void changed();

private:
    Session& m_session;
    Transport& m_transport;
    std::optional<Recipe> m_recipe;
    std::optional<Scene> m_scene; ///< May lag behind the recipe.
    Worker m_worker;
};

} // namespace loam
