#include "widgets/session/terrain_preview.h"

#include "core/edit/regenerate.h"
#include "widgets/common/dialogs.h"

namespace loam {

TerrainPreview::TerrainPreview(Session& session, Transport& transport)
    : m_session(session), m_transport(transport)
{
    connect(&session, &Session::settling, this, &TerrainPreview::apply);
    connect(&m_worker, &Worker::failed, this, [this](const QString& cause) {
        cancel();
        showError(cause);
    });
}

Recipe TerrainPreview::recipe() const
{
    const Document& document = m_session.document();
    return m_recipe.value_or(document.state().recipe.value_or(Recipe{.size = document.level().size()}));
}

void TerrainPreview::show(const Recipe& recipe)
{
    if (!isPending()) {
        m_transport.setPlaying(false);
        m_session.settle();
    }
    const Document& document = m_session.document();
    m_recipe = recipe;
    m_worker.request([recipe, blocks = document.level().snapshot(), state = document.state()](
                         const Progress& progress) { return regenerate(recipe, blocks, state, progress); },
                     [this](Scene scene) {
                         m_session.showInstead(&m_scene.emplace(std::move(scene)));
                         emit changed();
                     });
    emit changed();
}

void TerrainPreview::apply()
{
    if (!m_recipe) {
        return;
    }
    const Recipe recipe = *std::exchange(m_recipe, std::nullopt);
    const bool isCurrent = m_scene && !isGenerating();
    m_worker.cancel();
    m_session.showInstead(nullptr, Session::Notice::Later);
    m_session.edit(Message(LOAM_TEXT("Core", "Generate terrain")), [&](Edit& edit, const Progress& progress) {
        edit.replaceScene(isCurrent ? std::move(*m_scene)
                                    : regenerate(recipe, edit.before(), edit.state(), progress));
    });
    cancel();
}

void TerrainPreview::cancel()
{
    m_worker.cancel();
    m_recipe.reset();
    m_session.showInstead(nullptr);
    m_scene.reset();
    emit changed();
}

} // namespace loam
