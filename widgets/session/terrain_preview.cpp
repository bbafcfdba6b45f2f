#include "widgets/session/terrain_preview.h"

#include "core/terrain/survey.h"
#include "widgets/common/dialogs.h"

#include <QCoreApplication>

namespace loam {
namespace {

struct PreviewQuestion {
    Q_DECLARE_TR_FUNCTIONS(PreviewQuestion)
};

/// A level up to this volume is quick enough to follow a slider as it is.
constexpr std::int64_t liveVolume = 20'000'000;
constexpr std::chrono::milliseconds sharpeningDelay(250);

Scene sceneFor(const TerrainPlan& plan, const Snapshot& old, const SceneState& state,
               const Progress& progress)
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

/// Whether the plan may replace blocks that no recipe could make again.
bool endangersBuilding(const TerrainPlan& plan, const Scene& scene)
{
    const bool shrinks = glm::any(glm::lessThan(plan.recipe.size, scene.level.size()));
    return !scene.state.recipe ||
           ((shrinks || !plan.how.sparesHandWork) && scene.level.snapshot().hasHandWork());
}

/// "apply", "previous" to drop it, or nothing.
std::string_view answerFor(Pending::Occasion occasion, const TerrainPlan& plan, const Scene& scene)
{
    const Answer apply{"apply", PreviewQuestion::tr("Apply the Preview"), QMessageBox::AcceptRole};
    const Answer drop{"previous", PreviewQuestion::tr("Drop the Preview"), QMessageBox::DestructiveRole};
    if (occasion != Pending::Occasion::Confirmed && endangersBuilding(plan, scene)) {
        return ask(
            PreviewQuestion::tr("The terrain that you see is a preview, and applying it replaces blocks that "
                                "no recipe made. Drop it and go on with the level as it was, or apply it?"),
            {drop, apply});
    }
    if (occasion == Pending::Occasion::Saving) {
        return ask(PreviewQuestion::tr("The terrain that you see is a preview. Apply it before saving, "
                                       "or drop it and save the terrain as it was?"),
                   {apply, drop});
    }
    return apply.name;
}

} // namespace

/// What the session holds while there is a preview.
class TerrainPreview::Handle : public Pending {
public:
    explicit Handle(TerrainPreview& preview) : Pending(preview.m_session), m_preview(preview) {}

    ~Handle() override
    {
        m_preview.stopBuilding();
        m_preview.m_plan.reset();
        m_preview.m_built.reset();
        m_preview.m_sketch = {};
        m_preview.m_isComparing = false;
    }

    const Scene* scene() const override
    {
        return m_preview.m_built && !m_preview.m_isComparing ? &m_preview.m_built->scene : nullptr;
    }

    using Pending::announce;

private:
    Outcome finish(Occasion occasion) override
    {
        const std::string_view answer = answerFor(occasion, m_preview.plan(), document().scene());
        if (answer == "apply") {
            return apply() ? Outcome::Finished : Outcome::StillPending;
        }
        return answer == "previous" ? Outcome::Finished : Outcome::StillPending;
    }

    bool apply()
    {
        const TerrainPlan plan = m_preview.plan();
        m_preview.stopBuilding();
        std::optional<Built> built = std::exchange(m_preview.m_built, std::nullopt);
        const bool isApplied = perform(
            {LOAM_TEXT("Core", "Generate terrain"), [&](Edit& edit, EditContext& context) {
                 edit.describe(plan.heightMap ? detailOf(plan.recipe.size)
                                              : Message(LOAM_TEXT("Core", "seed %1"), plan.recipe.seed));
                 edit.replaceScene(built && built->plan == plan
                                       ? std::move(built->scene)
                                       : sceneFor(plan, edit.before(), edit.state(), context.progress));
             }});
        if (!isApplied) {
            m_preview.startBuilding();
        }
        return isApplied;
    }

    TerrainPreview& m_preview;
};

TerrainPreview::TerrainPreview(Session& session, Transport& transport)
    : m_session(session),
      m_transport(transport),
      m_sharpening(session, [this] { build(); }),
      m_arrival(session, [this] {
          m_built = std::exchange(m_arrived, std::nullopt);
          m_sketcher.cancel();
          m_sketch = {};
          display();
      })
{
    session.watch(Change::Pending, this, [this, wasPending = false]() mutable {
        if (std::exchange(wasPending, isPending()) || isPending()) {
            emit changed();
        }
    });
    connect(&m_worker, &Worker::failed, this, [this](const QString& cause) {
        m_session.cancelPending();
        showError(cause);
    });
}

TerrainPlan TerrainPreview::plan() const
{
    return m_plan.value_or(
        TerrainPlan{m_session.state().recipe.value_or(Recipe{.size = m_session.size()}), m_how});
}

void TerrainPreview::show(const TerrainPlan& plan)
{
    m_transport.setPlaying(false);
    if (isPending() || m_session.begin([this] { return std::make_unique<Handle>(*this); })) {
        m_plan = plan;
        startBuilding();
    }
    emit changed(); // The scene is the same until it is built, so a frame now would only delay that one.
}

void TerrainPreview::setRegeneration(const Regeneration& how)
{
    m_how = how;
    if (m_plan) {
        m_plan->how = how;
        startBuilding();
    }
    emit changed();
}

void TerrainPreview::setComparing(bool comparing)
{
    m_isComparing = comparing && isPending();
    display();
}

void TerrainPreview::startBuilding()
{
    const TerrainPlan wanted = plan();
    if (volumeOf(wanted.recipe.size) <= liveVolume) {
        m_sharpening.stop();
        m_sketcher.cancel();
        m_sharpening.fire();
        return;
    }
    m_worker.cancel();
    m_sharpening.start(sharpeningDelay);
    if (!wanted.heightMap && !wanted.how.insideSelection) {
        m_sketcher.request(
            [recipe = wanted.recipe](const Progress& progress) { return sketchFor(recipe, progress); },
            [this](Sketch sketch) {
                m_sketch = std::move(sketch);
                emit changed();
            });
    }
}

void TerrainPreview::build()
{
    const Document& document = m_session.document();
    m_worker.request(
        [wanted = plan(), old = document.level().snapshot(),
         state = document.state()](const Progress& progress) {
            Built built{wanted, sceneFor(wanted, old, state, progress)};
            if (!state.recipe) {
                built.replacedBlocks = countReplaced(old, built.scene.level.snapshot());
            }
            return built;
        },
        [this](Built built) {
            m_arrived = std::move(built);
            m_arrival.fire();
        });
}

void TerrainPreview::stopBuilding()
{
    m_worker.cancel();
    m_sketcher.cancel();
    m_sharpening.stop();
    m_arrival.stop();
    m_arrived.reset();
}

void TerrainPreview::display()
{
    if (const Handle* const handle = m_session.pending<Handle>()) {
        handle->announce();
    } else {
        emit changed();
    }
}

} // namespace loam
