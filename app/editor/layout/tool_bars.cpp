#include "app/editor/layout/tool_bars.h"

#include "widgets/common/art.h"
#include "widgets/common/controls.h"
#include "widgets/common/remember.h"
#include "widgets/panels/mask_button.h"

#include <QMainWindow>
#include <QSlider>
#include <QStackedWidget>
#include <QToolBar>

namespace loam {
namespace {

struct Layout {
    Q_DECLARE_TR_FUNCTIONS(Layout)
};

QToolBar* makeBar(QMainWindow& window, const char* name, const QString& title, Qt::ToolBarArea area)
{
    auto* const bar = new QToolBar(title);
    bar->setObjectName(name);
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->toggleViewAction()->setVisible(false);
    window.addToolBar(area, bar);
    return bar;
}

/// Hides everything above its handle.
QWidget* makeSliceSlider(Workbench& bench)
{
    auto* const slider = new QSlider(Qt::Vertical);
    QLabel* const height = makeLabel();
    slider->setObjectName("slice");
    slider->setAccessibleName(Layout::tr("Slice"));
    slider->setFocusPolicy(Qt::TabFocus);
    const auto show = [=, &bench] {
        const int top = bench.session.size().y;
        const QSignalBlocker quiet(slider);
        slider->setRange(1, top);
        slider->setValue(bench.view.settings->ceiling);
        height->setText(bench.view.settings->ceiling < top ? QString::number(bench.view.settings->ceiling - 1)
                                                           : QString());
    };
    show();
    QObject::connect(&bench.view.settings, &Notifier::changed, slider, show);
    bench.session.watch(Change::Level, slider, show);
    QObject::connect(slider, &QSlider::valueChanged, slider, [slider, &bench](int layers) {
        bench.view.settings.set(&ViewSettings::ceiling, layers < slider->maximum() ? layers : maxSide);
    });

    auto* const holder = new QWidget;
    holder->setToolTip(Layout::tr("Slice: hides everything above a height"));
    holder->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    auto* const picture = new QToolButton;
    picture->setIcon(icon("slice"));
    picture->setAutoRaise(true);
    picture->setFocusPolicy(Qt::NoFocus);
    picture->setToolTip(Layout::tr("Show all heights"));
    picture->setAccessibleName(picture->toolTip());
    QObject::connect(picture, &QToolButton::clicked, slider,
                     [&bench] { bench.view.settings.set(&ViewSettings::ceiling, maxSide); });
    auto* const column = new QVBoxLayout(holder);
    column->setContentsMargins(0, 2, 0, 2);
    for (QWidget* widget : std::initializer_list<QWidget*>{picture, slider, height}) {
        column->addWidget(widget, 0, Qt::AlignHCenter);
    }
    return holder;
}

QWidget* makeToolOptions(Toolbox& tools)
{
    auto* const options = new QStackedWidget;
    options->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    options->setContentsMargins(4, 0, 4, 0);
    for (int index = 0; const ToolRow& row : toolRows()) {
        QWidget* const page = tools.at(index++).makeOptions();
        page->setObjectName(std::string(row.key) + "-options");
        rememberControls(*page);
        options->addWidget(page);
    }
    QObject::connect(&tools, &Toolbox::switched, options,
                     [options, &tools] { options->setCurrentIndex(tools.currentIndex()); });
    return options;
}

} // namespace

void addToolBars(QMainWindow& window, Workbench& bench, Toolbox& tools, const ActionSet& actions)
{
    QToolBar* const rail = makeBar(window, "rail", Layout::tr("Tools"), Qt::LeftToolBarArea);
    for (const ToolRow& row : toolRows()) {
        if (row.name != nullptr && !row.needsComparison) {
            rail->addAction(actions["tool-" + std::string(row.key)]);
        }
    }
    rail->addSeparator();
    rail->addWidget(makeSliceSlider(bench));

    QToolBar* const bar = makeBar(window, "main", Layout::tr("Main"), Qt::TopToolBarArea);
    bar->addActions(actions.some({"new", "open", "save"}));
    bar->addSeparator();
    bar->addActions(actions.some({"undo", "redo"}));
    bar->addSeparator();
    bar->addWidget(makeToolOptions(tools));
    bar->addWidget(new MaskButton(bench));
    bar->addSeparator();
    bar->addActions(actions.some({"play", "step", "reset", "playtest"}));
    static_cast<QToolButton*>(bar->widgetForAction(actions["playtest"]))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

} // namespace loam
