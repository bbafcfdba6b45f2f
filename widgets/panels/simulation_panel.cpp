#include "widgets/panels/simulation_panel.h"

#include "widgets/common/dialogs.h"
#include "widgets/common/slider_field.h"
#include "widgets/common/text.h"
#include "widgets/panels/census_chart.h"
#include "widgets/viewport/overlays.h"

#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QSlider>

namespace loam {

SimulationPanel::SimulationPanel(Workbench& bench, const QList<QAction*>& transport)
    : DockPanel(bench, Change::State | Change::History),
      m_measured(makeLabel()),
      m_timeline(new QSlider(Qt::Horizontal)),
      m_chart(new CensusChart)
{
    auto* const buttons = new QHBoxLayout;
    buttons->setSpacing(3);
    for (QAction* action : transport) {
        buttons->addWidget(makeActionButton(action, Qt::ToolButtonTextUnderIcon));
    }
    column().addLayout(buttons);
    addTime();
    column().addWidget(m_chart);
    addRules();
    addOverlays();
    addPhysics();
    column().addStretch();
    connect(&bench.view.settings, &Notifier::changed, this, &SimulationPanel::scheduleRefresh);
    connect(&bench.transport, &Transport::changed, this, &SimulationPanel::scheduleRefresh);
}

void SimulationPanel::addTime()
{
    Transport& transport = bench().transport;
    auto* const rate = new SliderField("rate", tr("Tick rate"), 1, Transport::maxRate, gameTicksPerSecond,
                                       SliderField::Scale::Logarithmic);
    connect(rate, &SliderField::changed, &transport, &Transport::setRate);
    QCheckBox* const flatOut =
        makeCheckBox("flat-out", tr("As fast as possible"), [&transport, rate](bool on) {
            transport.setFlatOut(on);
            rate->setEnabled(!on);
        });
    QSpinBox* const ticks = makeSpinBox("ticks", tr("Ticks"), 1, 10'000'000);
    ticks->setValue(100);

    m_timeline->setObjectName("timeline");
    m_timeline->setAccessibleName(tr("Timeline"));
    ignoreStrayWheel(m_timeline);
    connect(m_timeline, &QSlider::valueChanged, this, [this, &transport](int offset) {
        if (session().isBusy()) {
            return; // A held button repeats even during the seek that it started.
        }
        if (const Timeline& timeline = session().document().timeline(); timeline.isCurrent()) {
            transport.seek(timeline.first() + offset);
        }
        if (!m_timeline->isSliderDown()) {
            session().endRun();
        }
    });
    connect(m_timeline, &QSlider::sliderReleased, &session(), &Session::endRun);

    QFormLayout& form = addForm();
    addRow(form, tr("Tick rate"), rate, tr("Ticks a second. The game makes 20."));
    form.addRow(QString(), flatOut);
    addRow(form, tr("Measured"), m_measured, tr("Ticks and frames a second, as they really are."));
    addRow(form, tr("Ticks"),
           makeRow({ticks, makeButton("step-many", tr("Step"),
                                      [&transport, ticks] { transport.step(ticks->value()); })}),
           tr("Steps this many at once."));
    addRow(form, tr("Timeline"), m_timeline,
           tr("Goes back and forth through the ticks since the last edit."));
}

void SimulationPanel::addRules()
{
    QFormLayout& form = addSection("rules", tr("Rules"), true);
    const auto makeSwitch = [this](const char* name, const QString& text,
                                   const std::function<bool&(SimulationSettings&)>& field) {
        QCheckBox* const box = makeCheckBox(name, text, [=, this](bool on) {
            change([&](op::ChangeSimulation& simulation) { field(simulation.settings) = on; });
        });
        m_updaters.emplace_back([=](const Simulation& simulation) {
            SimulationSettings settings = simulation.settings;
            box->setChecked(field(settings));
        });
        return box;
    };
    form.addRow(makeRow(
        {makeSwitch("grass", tr("Grass"), [](auto& settings) -> bool& { return settings.rules.grass; }),
         makeSwitch("bushes-tick", tr("Bushes"),
                    [](auto& settings) -> bool& { return settings.rules.bushes; })}));
    form.addRow(makeRow({makeSwitch("zombies-move", tr("Zombies"), &SimulationSettings::zombiesMove),
                         makeSwitch("particles", tr("Particles"), &SimulationSettings::particles)}));

    auto* const density = new SliderField("density", tr("Density"), 0, SimulationSettings::maxDensity,
                                          SimulationSettings().density, SliderField::Scale::Logarithmic);
    connect(density, &SliderField::finished, this, [this](int value) {
        change([value](op::ChangeSimulation& simulation) { simulation.settings.density = value; });
    });
    addRow(form, tr("Density"), density,
           tr("How many blocks get a random tick, in percent of the game's one in 400."));

    auto* const seed = new QLineEdit;
    seed->setObjectName("tick-seed");
    seed->setAccessibleName(tr("Seed"));
    connect(seed, &QLineEdit::editingFinished, this, [this, seed] {
        if (seed->isModified()) {
            seed->setModified(false);
            reportingErrors({}, [&] {
                change([seed](op::ChangeSimulation& simulation) {
                    simulation.seed = parseSeed(seed->text().toStdString());
                });
                return true;
            });
        }
    });
    addRow(form, tr("Seed"), seed,
           tr("Decides which blocks get the random ticks, and how new zombies wander."));
    m_updaters.emplace_back([=](const Simulation& simulation) {
        density->showValue(simulation.settings.density);
        if (!seed->isModified()) {
            seed->setText(QString::number(simulation.seed));
        }
    });
}

void SimulationPanel::addOverlays()
{
    QFormLayout& form = addSection("overlays", tr("Overlays"), true);
    for (const OverlayRow& row : overlayRows()) {
        QCheckBox* const box = makeCheckBox(row.key, QCoreApplication::translate("Actions", row.name),
                                            [this, &row](bool) { toggle(bench(), row.kind); });
        form.addRow(box);
        m_updaters.emplace_back([this, box, &row](const Simulation&) {
            box->setChecked(bench().view.settings->overlays.contains(row.kind));
        });
    }
}

void SimulationPanel::addPhysics()
{
    QFormLayout& form = addSection("physics-section", tr("Physics"), true);
    QStringList names;
    for (const PhysicsPreset& preset : physicsPresets()) {
        names << translated(preset.name);
    }
    QComboBox* const presets = makeComboBox("physics", tr("Preset"), names, [this](int preset) {
        change([preset](op::ChangeSimulation& simulation) {
            simulation.settings.physics = physicsPresets()[preset].physics;
        });
    });
    presets->setPlaceholderText(tr("Custom"));
    addRow(form, tr("Preset"), presets, tr("How the player and the zombies walk, jump and fall."));
    m_updaters.emplace_back([presets](const Simulation& simulation) {
        const auto found =
            std::ranges::find(physicsPresets(), simulation.settings.physics, &PhysicsPreset::physics);
        presets->setCurrentIndex(
            found != physicsPresets().end() ? static_cast<int>(found - physicsPresets().begin()) : -1);
    });

    for (const PhysicsConstant& constant : physicsConstants()) {
        auto* const box = new QDoubleSpinBox;
        box->setObjectName(std::string(constant.key));
        box->setAccessibleName(translated(constant.label));
        box->setDecimals(3);
        box->setRange(constant.min, constant.max);
        box->setSingleStep(constant.max / 100);
        box->setKeyboardTracking(false);
        ignoreStrayWheel(box);
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, &constant](double value) {
            change([&](op::ChangeSimulation& simulation) {
                simulation.settings.physics.*constant.field = value;
            });
        });
        addRow(form, translated(constant.label), box,
               tr("For each tick. The game has %L1.").arg(Physics().*constant.field));
        m_updaters.emplace_back([box, &constant](const Simulation& simulation) {
            if (const double value = simulation.settings.physics.*constant.field; box->value() != value) {
                const QSignalBlocker quiet(box);
                box->setValue(value);
            }
        });
    }
}

void SimulationPanel::change(const std::function<void(op::ChangeSimulation&)>& edit)
{
    op::ChangeSimulation changed{session().state().simulation.settings};
    edit(changed);
    bench().apply(changed);
    scheduleRefresh(); // The control has moved, even if the settings have not.
}

void SimulationPanel::refresh()
{
    for (const auto& show : m_updaters) {
        show(session().state().simulation);
    }
    const std::optional<double> rate = bench().measuredRate();
    m_measured->setText(
        rate ? tr("%L1 TPS, %L2 FPS").arg(qRound(*rate)).arg(qRound(bench().view.frames.rate()))
             : tr("Paused"));
    showTimeline();
}

void SimulationPanel::showTimeline()
{
    const Timeline& timeline = session().document().timeline();
    const QSignalBlocker quiet(m_timeline);
    m_timeline->setEnabled(timeline.isCurrent());
    if (!timeline.isCurrent()) {
        m_timeline->setRange(0, 0);
        m_chart->showSeries({}, 0);
        return;
    }
    const std::int64_t now = session().document().state().simulation.tickCount;
    const auto offsetOf = [&](std::int64_t tick) {
        return static_cast<int>(std::min<std::int64_t>(tick - timeline.first(), INT_MAX));
    };
    if (!m_timeline->isSliderDown()) {
        m_timeline->setRange(0, offsetOf(timeline.last()));
        m_timeline->setPageStep(m_timeline->maximum() / 10 + 1);
        m_timeline->setValue(offsetOf(now));
    }
    if (std::exchange(m_countedTimeline, timeline.number()) != timeline.number()) {
        m_startingCounts.reset();
        m_counter.cancel();
        m_counter.request(
            [blocks = timeline.startingBlocks()](const Progress&) { return blocks.countTiles(); },
            [this](const TileCounts& counts) {
                m_startingCounts = counts;
                scheduleRefresh();
            });
    } else if (m_startingCounts) {
        std::vector<Census> series = timeline.series();
        for (Census& sample : series) {
            sample = sample.startingFrom(*m_startingCounts);
        }
        m_chart->showSeries(std::move(series), now);
    }
}

} // namespace loam
