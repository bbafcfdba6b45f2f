#include "widgets/panels/terrain_panel.h"

#include "widgets/common/art.h"
#include "widgets/common/preset_box.h"
#include "widgets/common/slider_field.h"
#include "widgets/common/text.h"
#include "widgets/panels/seed_gallery.h"
#include "widgets/panels/terrain_pictures.h"

#include <QLineEdit>
#include <QMenu>
#include <QRandomGenerator>

namespace loam {

TerrainPanel::TerrainPanel(Workbench& bench, const QList<QAction*>& recipeActions)
    : DockPanel(bench, Change::State), m_problem(makeLabel())
{
    QLabel* const noRecipe =
        makeNote(tr("No recipe made this level. A change here previews new terrain in its place."));
    noRecipe->setObjectName("no-recipe");
    noRecipe->hide();
    column().addWidget(noRecipe);
    m_updaters.emplace_back([=, this](const TerrainPlan&) { noRecipe->setVisible(!describesLevel()); });
    QFormLayout& form = addForm();
    addPresets(form, recipeActions);
    addSeedAndSize(form);
    m_problem->setObjectName("problem");
    m_problem->setWordWrap(true);
    m_problem->hide();
    column().addWidget(m_problem);
    addHeightRange();
    addPictures();
    addParameters();
    addRegeneration();
    column().addStretch();
    connect(&bench.terrain, &TerrainPreview::changed, this, &TerrainPanel::scheduleRefresh);
}

void TerrainPanel::addPresets(QFormLayout& form, const QList<QAction*>& recipeActions)
{
    // A preset is all but the seed and the size.
    const auto presetOf = [](const Recipe& recipe) { return QString::fromStdString(parameterText(recipe)); };
    PresetBox::Presets builtIn;
    for (const Preset& preset : loam::presets()) {
        builtIn.emplace_back(translated(preset.name), presetOf(parseRecipe(preset.assignments)));
    }
    auto* const presets = new PresetBox("terrain/presets", builtIn);
    connect(presets, &PresetBox::chosen, this, [this](const QString& assignments) {
        change([&](TerrainPlan& plan) {
            plan.heightMap.reset();
            plan.recipe = {.seed = plan.recipe.seed, .size = plan.recipe.size};
            assign(plan.recipe, assignments.toStdString());
        });
    });
    m_updaters.emplace_back([=, this](const TerrainPlan& plan) {
        presets->showPreset(presetOf(plan.recipe));
        if (!describesLevel()) {
            presets->setCurrentIndex(-1);
        }
    });

    QToolButton* const more = presets->makeMenuButton("recipe-menu", tr("Presets and recipes"), [=, this] {
        return presetOf(bench().terrain.plan().recipe);
    });
    more->menu()->addSeparator();
    more->menu()->addActions(recipeActions);
    addRow(form, tr("Preset"), makeRow({presets, more}),
           tr("A kind of landscape to start from. It keeps the seed and the size."));
}

void TerrainPanel::addSeedAndSize(QFormLayout& form)
{
    auto* const seed = new QLineEdit;
    seed->setObjectName("seed");
    seed->setAccessibleName(tr("Seed"));
    connect(seed, &QLineEdit::editingFinished, this, [this, seed] {
        if (seed->isModified()) {
            seed->setModified(false);
            change([seed](TerrainPlan& plan) { plan.recipe.seed = parseSeed(seed->text().toStdString()); });
        }
    });
    QToolButton* const roll = makeIconButton("roll", "dice", tr("Roll a new seed"), [this] {
        change([](TerrainPlan& plan) { plan.recipe.seed = QRandomGenerator::global()->bounded(1'000'000); });
    });
    addRow(form, tr("Seed"), makeRow({seed, roll}),
           tr("A number or a word. The same seed always gives the same land."));
    m_updaters.emplace_back([seed](const TerrainPlan& plan) {
        // A word stays as it was typed for as long as it is the seed.
        std::optional<std::int64_t> typed;
        try {
            typed = parseSeed(seed->text().toStdString());
        } catch (const Error&) {
            typed.reset();
        }
        if (typed != plan.recipe.seed) {
            seed->setText(QString::number(plan.recipe.seed));
        }
    });

    const QStringList names{tr("Width"), tr("Height"), tr("Length")};
    std::array<QSpinBox*, 3> sides{};
    for (int axis = 0; axis < 3; ++axis) {
        sides[axis] = makeSpinBox(std::array{"width", "height", "length"}[axis], names[axis], 1, maxSide);
        sides[axis]->setSingleStep(16);
        sides[axis]->setToolTip(names[axis]);
    }
    for (int axis = 0; axis < 3; ++axis) {
        connect(sides[axis], &QSpinBox::valueChanged, this, [this, sides] {
            change([&](TerrainPlan& plan) {
                plan.recipe.size = {sides[0]->value(), sides[1]->value(), sides[2]->value()};
                checkSize(plan.recipe.size);
            });
        });
        m_updaters.emplace_back(
            [side = sides[axis], axis](const TerrainPlan& plan) { showValue(side, plan.recipe.size[axis]); });
    }
    addRow(form, tr("Size"), makeRow({sides[0], sides[1], sides[2]}),
           tr("Width, height and length in blocks. The game's own size is 256, 64, 256."));
}

void TerrainPanel::addHeightRange()
{
    const auto makeEnd = [this](const char* name, const QString& label, int HeightRange::* end) {
        QSpinBox* const box = makeSpinBox(name, label, 0, maxSide - 1, [=, this](int y) {
            change([=](TerrainPlan& plan) { plan.heights.*end = y; });
        });
        m_updaters.emplace_back([=](const TerrainPlan& plan) { showValue(box, plan.heights.*end); });
        return labelled(label, box, tr("The heights that the height map's black and white stand for."));
    };
    QWidget* const row = makeRow({makeEnd("black", tr("Black at"), &HeightRange::black),
                                  makeEnd("white", tr("White at"), &HeightRange::white)});
    row->hide();
    column().addWidget(row);
    m_updaters.emplace_back([row](const TerrainPlan& plan) { row->setVisible(plan.heightMap != nullptr); });
}

void TerrainPanel::addPictures()
{
    auto* const pictures = new TerrainPictures(bench());
    auto* const gallery = new SeedGallery;
    connect(gallery, &SeedGallery::chosen, this,
            [this](std::int64_t seed) { change([seed](TerrainPlan& plan) { plan.recipe.seed = seed; }); });
    column().addWidget(pictures);
    column().addWidget(gallery);
    m_updaters.emplace_back([=, this](const TerrainPlan& plan) {
        pictures->setVisible(!plan.heightMap && describesLevel());
        gallery->setVisible(!plan.heightMap);
        pictures->showRecipe(plan.recipe);
        gallery->showRecipe(plan.recipe);
    });
}

QWidget* TerrainPanel::makeField(const Parameter& parameter)
{
    const auto set = [this, &parameter](int value) {
        change([&](TerrainPlan& plan) { parameter.field(plan.recipe) = value; });
    };
    const auto onShow = [&](const std::function<void(int)>& show) {
        m_updaters.emplace_back(
            [show, &parameter](const TerrainPlan& plan) { show(parameter.valueIn(plan.recipe)); });
    };
    const QString label = translated(parameter.label);
    if (parameter.kind == Parameter::Kind::Switch) {
        QCheckBox* const box = makeCheckBox(parameter.key.c_str(), {}, set);
        box->setAccessibleName(label);
        onShow([box](int value) { box->setChecked(value != 0); });
        return box;
    }
    if (parameter.kind == Parameter::Kind::Tile) {
        const TileTable& tiles = *TileTable::standard();
        QComboBox* const box = makeComboBox(parameter.key.c_str(), label, {}, set);
        for (TileId id = 0; !tiles[id].name.empty(); ++id) {
            box->addItem(tileIcon(tiles[id], *bench().user.atlas), tileName(tiles[id]));
        }
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        onShow([box](int value) { box->setCurrentIndex(value); });
        return box;
    }
    auto* const field = new SliderField(QString::fromStdString(parameter.key), label, parameter.min,
                                        parameter.max, parameter.defaultValue());
    connect(field, &SliderField::changed, this, set);
    onShow([field](int value) { field->showValue(value); });
    return field;
}

void TerrainPanel::addParameters()
{
    QFormLayout* form = nullptr;
    std::string_view group;
    for (const Parameter& parameter : parameters()) {
        if (std::exchange(group, parameter.group) != parameter.group || form == nullptr) {
            form = &addSection((parameter.key + "-section").c_str(), translated(parameter.group),
                               form == nullptr);
        }
        addRow(*form, translated(parameter.label), makeField(parameter), translated(parameter.help));
    }
}

void TerrainPanel::addRegeneration()
{
    const auto setter = [this](auto Regeneration::* field) {
        return [this, field](auto value) {
            Regeneration how = bench().terrain.plan().how;
            how.*field = value;
            bench().terrain.setRegeneration(how);
        };
    };
    QFormLayout& form = addSection("regeneration", tr("What is replaced"), true);
    QCheckBox* const spares =
        makeCheckBox("spares", tr("Spare blocks edited by hand"), setter(&Regeneration::sparesHandWork));
    QCheckBox* const inside = makeCheckBox("inside-selection", tr("Only the selection's columns"),
                                           setter(&Regeneration::insideSelection));
    QSpinBox* const blend = makeSpinBox("blend", tr("Blend"), 0, 64, setter(&Regeneration::blend));
    form.addRow(spares);
    form.addRow(inside);
    addRow(form, tr("Blend"), blend,
           tr("The old ground gives way to the new over this many blocks inside the selection."));
    m_updaters.emplace_back([=](const TerrainPlan& plan) {
        spares->setChecked(plan.how.sparesHandWork);
        inside->setChecked(plan.how.insideSelection);
        blend->setEnabled(plan.how.insideSelection);
        showValue(blend, plan.how.blend);
    });
}

void TerrainPanel::change(const std::function<void(TerrainPlan&)>& edit)
{
    try {
        TerrainPlan plan = bench().terrain.plan();
        edit(plan);
        m_problem->hide();
        m_shown.reset(); // A control has moved, even if the plan is back as it was by the next refresh.
        bench().terrain.show(plan);
    } catch (const Error& error) {
        m_problem->setText(describe(error));
        m_problem->show();
    }
}

bool TerrainPanel::describesLevel() const
{
    return bench().terrain.isPending() || session().state().recipe;
}

void TerrainPanel::refresh()
{
    const TerrainPlan plan = bench().terrain.plan();
    if (const std::pair subject(plan, describesLevel()); std::exchange(m_shown, subject) != subject) {
        for (const auto& update : m_updaters) {
            update(plan);
        }
    }
}

} // namespace loam
