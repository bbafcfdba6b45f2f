#include "widgets/panels/simulation_panel.h"

#include "widgets/common/text.h"

namespace loam {

SimulationPanel::SimulationPanel(Workbench& bench, const QList<QAction*>& transport)
    : DockPanel(bench),
      m_rate(new SliderField("rate", tr("Tick rate"), 1, Transport::maxRate, gameTicksPerSecond,
                             SliderField::Scale::Logarithmic)),
      m_density(new SliderField("density", tr("Density"), 0, SimulationSettings::maxDensity,
                                SimulationSettings().density, SliderField::Scale::Logarithmic)),
      m_measured(makeLabel())
{
    auto* const buttons = new QHBoxLayout;
    for (QAction* action : transport) {
        auto* const button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        buttons->addWidget(button);
    }
    column().addLayout(buttons);

    QStringList presets;
    for (const PhysicsPreset& preset : physicsPresets) {
        presets << translated(preset.name);
    }
    m_physics = makeComboBox("physics", tr("Physics"), presets, [this](int preset) {
        change([preset](SimulationSettings& settings) { settings.physicsPreset = preset; });
    });

    QFormLayout& form = addForm();
    addRow(form, tr("Tick rate"), m_rate, tr("Ticks a second. The game makes 20."));
    addRow(form, tr("Density %"), m_density,
           tr("How many blocks get a random tick, in percent of the game's one in 400."));
    addRow(form, tr("Physics"), m_physics, tr("How the player and the zombies walk, jump and fall."));
    addRow(form, tr("Measured"), m_measured, tr("Ticks and frames in the last second."));
    column().addStretch();

    connect(m_rate, &SliderField::changed, &bench.transport, &Transport::setRate);
    connect(m_density, &SliderField::finished, this, [this](int density) {
        change([density](SimulationSettings& settings) { settings.density = density; });
    });
}

void SimulationPanel::change(const std::function<void(SimulationSettings&)>& edit)
{
    session().editState(Message(LOAM_TEXT("Core", "Change simulation settings")),
                        [&](SceneState& state) { edit(state.simulation.settings); });
}

void SimulationPanel::refresh()
{
    const SimulationSettings& settings = session().state().simulation.settings;
    const Transport& transport = bench().transport;
    m_density->showValue(settings.density);
    m_physics->setCurrentIndex(settings.physicsPreset);
    m_measured->setText(
        transport.isPlaying()
            ? tr("%1 TPS, %2 FPS").arg(qRound(transport.measuredRate())).arg(qRound(bench().frames.rate()))
            : tr("Paused"));
}

} // namespace loam
