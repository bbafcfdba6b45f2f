#include "widgets/panels/environment_panel.h"

#include "core/edit/server_operations.h"
#include "widgets/common/colour_field.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/panels/tile_box.h"
#include "widgets/render/frame.h"

namespace loam {
namespace {

/// What is shown for a colour that the level has not set.
Rgb usualColour(Environment::Colour which, bool hasSurroundings)
{
    const bool isOf2009 = !hasSurroundings && which == Environment::Sky;
    return isOf2009 ? Rgb(Lighting().sky * 255.0f) : Environment().colour(which);
}

} // namespace

EnvironmentPanel::EnvironmentPanel(Workbench& bench, const QList<QAction*>& textureCommands)
    : DockPanel(bench, Change::State | Change::Tiles | Change::Level)
{
    QCheckBox* const classic = makeCheckBox("surroundings", tr("Classic's sky and ocean"), [this](bool isOn) {
        commit([&](Environment& environment) {
            environment.waterLevel =
                isOn ? std::optional(Environment::usualWaterLevel(session().size().y)) : std::nullopt;
        });
    });
    classic->setToolTip(tr("Without them, the level has the plain sky and the void of 2009."));
    m_refreshers.emplace_back(
        [classic](const Environment& environment) { classic->setChecked(environment.hasSurroundings()); });
    column().addWidget(classic);
    addOcean();
    addSky();
    addColours();
    addTextures(textureCommands);
    column().addStretch();
    for (const Notifier* source :
         std::initializer_list<const Notifier*>{&bench.user.atlas, &bench.view.settings}) {
        connect(source, &Notifier::changed, this, &EnvironmentPanel::scheduleRefresh);
    }
}

void EnvironmentPanel::addOcean()
{
    QFormLayout& form = addSection("ocean-section", tr("Ocean"), true);
    const auto addBlock = [&](const char* name, const QString& label, const QString& help,
                              int Environment::* field) {
        auto* const box = new TileBox(name, label, tr("None"), idCount - 1, [=, this](int id) {
            commit([&](Environment& environment) { environment.*field = id; });
        });
        addRow(form, label, box, help);
        m_refreshers.emplace_back([=, this](const Environment& environment) {
            box->showId(environment.*field, session().tileTable(), *bench().user.atlas);
        });
    };
    addBlock("ocean", tr("Ocean"), tr("The block that lies around the level, as far as the horizon."),
             &Environment::oceanBlock);
    addSlider(
        form, "water-level", tr("Height"), tr("The first height above the ocean."),
        [](const Environment& environment, int height) {
            return SliderField::State{environment.waterLevel.value_or(0), 0, height,
                                      Environment::usualWaterLevel(height)};
        },
        [](Environment& environment, int value) { environment.waterLevel = value; });
    addBlock("sides", tr("Ground"),
             tr("The block of the ground under that, and of the level's sides and floor."),
             &Environment::sideBlock);
    addSlider(
        form, "side-offset", tr("Offset"), tr("The height of that ground, from the ocean's level."),
        [](const Environment& environment, int height) {
            return SliderField::State{environment.sideOffset, -height / 2, height / 2,
                                      Environment().sideOffset};
        },
        [](Environment& environment, int value) { environment.sideOffset = value; });
    m_refreshers.emplace_back([&form](const Environment& environment) {
        form.parentWidget()->setEnabled(environment.hasSurroundings());
    });
}

void EnvironmentPanel::addSky()
{
    QFormLayout& form = addSection("sky-section", tr("Sky"), true);
    addSlider(
        form, "cloud-height", tr("Clouds"), tr("The height of the clouds."),
        [](const Environment& environment, int height) {
            const int usual = Environment::usualCloudHeight(height);
            return SliderField::State{environment.cloudHeight.value_or(usual), 0, 2 * height + 64, usual};
        },
        [this](Environment& environment, int value) {
            environment.cloudHeight = value != Environment::usualCloudHeight(session().size().y)
                                          ? std::optional(value)
                                          : std::nullopt;
        });
    QComboBox* const weather =
        makeComboBox("weather", tr("Weather"), {tr("Sunny"), tr("Rain"), tr("Snow")}, [this](int row) {
            commit([&](Environment& environment) { environment.weather = row; });
        });
    addRow(form, tr("Weather"), weather, tr("It falls around the camera, and moves while the world runs."));
    addSlider(
        form, "fog-distance", tr("Fog"),
        tr("How far players can see, in blocks. 0 leaves it to each of them."),
        [](const Environment& environment, int) {
            return SliderField::State{environment.fogDistance, 0, 512, 0, false};
        },
        [this](Environment& environment, int value) {
            environment.fogDistance = value;
            bench().view.settings.set(&ViewSettings::playersFog, value != 0);
        });
    QCheckBox* const showsFog =
        makeCheckBox("players-fog", tr("Show that fog while editing"),
                     [this](bool isOn) { bench().view.settings.set(&ViewSettings::playersFog, isOn); });
    form.addRow(showsFog);
    m_refreshers.emplace_back([=, this, &form](const Environment& environment) {
        weather->setCurrentIndex(environment.weather);
        showsFog->setChecked(bench().view.settings->playersFog);
        form.parentWidget()->setEnabled(environment.hasSurroundings());
    });
}

void EnvironmentPanel::addColours()
{
    QFormLayout& form = addSection("colours-section", tr("Colours"), true);
    for (int row = 0; const EnvironmentColour& colour : environmentColours()) {
        const auto which = static_cast<Environment::Colour>(row++);
        if (colour.label == nullptr) {
            continue;
        }
        auto* const field =
            new ColourField(QString::fromUtf8(colour.key), translated(colour.label), tr("Default"));
        const auto setting = [which](std::optional<Rgb> rgb) {
            return [=](Environment& environment) { environment.colours.at(which) = rgb; };
        };
        connect(field, &ColourField::changed, this, [=, this](Rgb rgb) { tryOut(setting(rgb)); });
        connect(field, &ColourField::finished, this,
                [=, this](std::optional<Rgb> rgb) { commit(setting(rgb)); });
        form.addRow(makeLabel(translated(colour.label)), field);
        m_refreshers.emplace_back([=](const Environment& environment) {
            field->showColour(environment.colours.at(which),
                              usualColour(which, environment.hasSurroundings()));
        });
    }
}

void EnvironmentPanel::addTextures(const QList<QAction*>& commands)
{
    QFormLayout& form = addSection("textures-section", tr("Textures"), true);
    QLabel* const file = makeLabel();
    file->setObjectName("texture-file");
    file->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QToolButton* const forget =
        makeIconButton("forget-textures", "revert", tr("Back to the default"),
                       [this] { commit([](Environment& environment) { environment.textureFile.clear(); }); });
    addRow(form, tr("Pack"), makeRow({file, forget}), tr("The file that Loam draws this level with."));
    for (QAction* action : commands) {
        form.addRow(makeActionButton(action));
    }
    QLineEdit* const address =
        makeTextField("texture-address", tr("Address"), 256, [this](const std::string& text) {
            commit([&](Environment& environment) { environment.textureAddress = text; });
        });
    addRow(form, tr("Address"), address,
           tr("Where players' clients fetch the pack. Loam never opens it: download the pack yourself, and "
              "load it here."));
    m_refreshers.emplace_back([=](const Environment& environment) {
        file->setText(environment.textureFile.empty() ? tr("Default")
                                                      : QString::fromStdString(environment.textureFile));
        forget->setEnabled(!environment.textureFile.empty());
        showText(address, environment.textureAddress);
    });
}

void EnvironmentPanel::addSlider(QFormLayout& form, const char* name, const QString& label,
                                 const QString& help,
                                 const std::function<SliderField::State(const Environment&, int)>& stateOf,
                                 const Setter& set)
{
    auto* const slider = new SliderField(name, label, 0, 1, 0);
    connect(slider, &SliderField::changed, this,
            [=, this](int value) { tryOut([&](Environment& environment) { set(environment, value); }); });
    connect(slider, &SliderField::finished, this,
            [=, this](int value) { commit([&](Environment& environment) { set(environment, value); }); });
    addRow(form, label, slider, help);
    m_refreshers.emplace_back([=, this](const Environment& environment) {
        slider->showState(stateOf(environment, session().size().y));
    });
}

void EnvironmentPanel::refresh()
{
    for (const auto& show : m_refreshers) {
        show(bench().environment());
    }
}

void EnvironmentPanel::tryOut(const std::function<void(Environment&)>& change)
{
    Environment environment = session().state().environment;
    change(environment);
    bench().view.triedEnvironment.set(environment);
}

void EnvironmentPanel::commit(const std::function<void(Environment&)>& change)
{
    Environment environment = session().state().environment;
    change(environment);
    // What is pending may have had another ocean.
    if (environment != session().state().environment && session().finishPending()) {
        environment = session().state().environment;
        change(environment);
        bench().apply(op::ChangeEnvironment{environment});
    }
    bench().view.triedEnvironment.set(std::nullopt);
    scheduleRefresh();
}

} // namespace loam
