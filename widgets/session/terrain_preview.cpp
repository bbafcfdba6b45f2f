#include "widgets/session/terrain_preview.h"

#include "core/terrain/survey.h"
#include "widgets/common/dialogs.h"

namespace loam {
namespace {

/// A level up to this volume is quick enough to follow a slider as it is.
constexpr std::int64_t liveVolume = 20'000'000;
constexpr int sharpeningDelayMs = 250;

Scene build(const TerrainPlan& plan, const Snapshot& old, const SceneState& state, const Progress& progress)
{
    if (plan.heightMap) {
        return withNewTerrain(
            levelFromHeights(*plan.heightMap, plan.heights, plan.recipe, progress, old.tileTable()),
            std::nullopt, old, state, plan.how);
    }
    return regenerate(plan.recipe, old, state, plan.how, progress);
}

Sketch sketchFor(const Recipe& recipe, const Progress& progress)
{
    int scale = 2;
    while (std::int64_t{volumeOf(recipe.size)} / scale / scale / scale > volumeOf(gameSize) ||
           std::max(recipe.size.x, recipe.size.z) / scale > 320) {
        scale *= 2;
    }
    return {std::make_shared<const MeshBatch>(meshAll(sketchOf(survey(recipe, scale, false, progress)))),
            scale};
}

} // namespace

TerrainPreview::TerrainPreview(Session& session, Transport& transport)
    : m_session(session), m_transport(transport)
{
    m_sharpening.setSingleShot(true);
    connect(&m_sharpening, &QTimer::timeout, this, &TerrainPreview::generate);
    connect(&session, &Session::settling, this, &TerrainPreview::apply);
    connect(&m_worker, &Worker::failed, this, [this](const QString& cause) {
        cancel();
        showError(cause);
    });
}

TerrainPlan TerrainPreview::plan() const
{
    const Document& document = m_session.document();
    return m_plan.value_or(
        TerrainPlan{document.state().recipe.value_or(Recipe{.size = document.level().size()}), m_how});
}

void TerrainPreview::show(const TerrainPlan& plan)
{
    if (!isPending()) {
        m_transport.setPlaying(false);
        m_session.settle();
    }
    m_plan = plan;
    if (volumeOf(plan.recipe.size) <= liveVolume) {
        m_sharpening.stop();
        m_sketcher.cancel();
        generate();
    } else {
        m_worker.cancel();
        m_sharpening.start(sharpeningDelayMs);
        if (!plan.heightMap && !plan.how.insideSelection) {
            m_sketcher.request(
                [recipe = plan.recipe](const Progress& progress) { return sketchFor(recipe, progress); },
                [this](Sketch sketch) {
                    m_sketch = std::move(sketch);
                    emit changed();
                });
        }
    }
    emit changed();
}

void TerrainPreview::setRegeneration(const Regeneration& how)
{
    m_how = how;
    if (m_plan) {
        m_plan->how = how;
        show(plan());
    }
    emit changed();
}

void TerrainPreview::setComparing(bool comparing)
{
    m_isComparing = comparing && isPending();
    display();
}

bool TerrainPreview::apply()
{
    if (!m_plan) {
        return true;
    }
    const TerrainPlan wanted = plan();
    const bool isCurrent = m_scene && !isGenerating();
    m_plan.reset();
    m_worker.cancel();
    m_sharpening.stop();
    m_session.showInstead(nullptr, Session::Notice::Later);
    const bool applied = m_session.edit(
        Message(LOAM_TEXT("Core", "Generate terrain")), [&](Edit& edit, const Progress& progress) {
            edit.replaceScene(isCurrent && m_scene ? std::move(*m_scene)
                                                   : build(wanted, edit.before(), edit.state(), progress));
        });
    cancel();
    return applied;
}

void TerrainPreview::cancel()
{
    m_worker.cancel();
    m_sketcher.cancel();
    m_sharpening.stop();
    m_plan.reset();
    m_replacedBlocks.reset();
    m_sketch = {};
    m_isComparing = false;
    m_session.showInstead(nullptr, Session::Notice::Later);
    m_scene.reset();
    display();
}

void TerrainPreview::generate()
{
    const Document& document = m_session.document();
    m_worker.request(
        [wanted = plan(), old = document.level().snapshot(),
         state = document.state()](const Progress& progress) {
            Scene scene = build(wanted, old, state, progress);
            const auto replaced =
                state.recipe ? std::nullopt : std::optional(countReplaced(old, scene.level.snapshot()));
            return std::pair(std::move(scene), replaced);
        },
        [this](std::pair<Scene, std::optional<std::int64_t>> result) {
            m_scene = std::move(result.first);
            m_replacedBlocks = result.second;
            m_sketcher.cancel();
            m_sketch = {};
            display();
        });
}

void TerrainPreview::display()
{
    m_session.showInstead(m_scene && !m_isComparing ? &*m_scene : nullptr);
    emit changed();
}

} // namespace loam
