#include "app/editor/layout/notices.h"

#include "widgets/common/art.h"
#include "widgets/common/controls.h"
#include "widgets/common/notice_bar.h"
#include "widgets/common/text.h"
#include "widgets/viewport/overlays.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QProgressBar>

namespace loam {
namespace {

struct Notices {
    Q_DECLARE_TR_FUNCTIONS(Notices)
};

/// Holding C compares, wherever the focus is: it is usually on the slider that was just moved.
class CompareKey : public QObject {
public:
    CompareKey(TerrainPreview& terrain, QWidget* parent)
        : QObject(parent), m_terrain(terrain), m_owner(parent)
    {
        qApp->installEventFilter(this);
    }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const QEvent::Type type = event->type();
        if (type == QEvent::WindowDeactivate && m_terrain.isComparing()) {
            m_terrain.setComparing(false);
        }
        if ((type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride) ||
            !m_terrain.isPending()) {
            return false;
        }
        const auto& key = *static_cast<QKeyEvent*>(event);
        const auto* const widget = qobject_cast<QWidget*>(watched);
        if (key.key() != Qt::Key_C || key.modifiers() != Qt::NoModifier || widget == nullptr ||
            widget->window() != m_owner->window() || qobject_cast<QLineEdit*>(watched) != nullptr) {
            return false;
        }
        if (type != QEvent::ShortcutOverride && !key.isAutoRepeat()) {
            m_terrain.setComparing(type == QEvent::KeyPress);
        }
        event->accept();
        return true;
    }

private:
    TerrainPreview& m_terrain;
    QWidget* m_owner;
};

void addEndings(NoticeBar& bar, Session& session, const char* finishName, const QString& finishText,
                const char* cancelName, const QString& cancelText)
{
    bar.addAnswer(finishName, finishText,
                  [&session] { session.finishPending(Pending::Occasion::Confirmed); });
    bar.addAnswer(cancelName, cancelText, [&session] { session.cancelPending(); });
}

NoticeBar* makeOffer(Session& session)
{
    auto* const bar = new NoticeBar("offer");
    addEndings(*bar, session, "keep", Notices::tr("Keep"), "discard", Notices::tr("Discard"));
    session.watch(Change::Pending, bar, [bar, &session] {
        const auto count = static_cast<int>(PendingPlaytest::offered(session).size());
        bar->setText(count == 0 ? QString()
                                : Notices::tr("You changed %Ln block(s) in the playtest.", nullptr, count));
    });
    return bar;
}

QString previewText(const TerrainPreview& terrain)
{
    if (terrain.isComparing()) {
        return Notices::tr("This is the terrain as it was.");
    }
    if (const auto replaced = terrain.replacedBlocks()) {
        return Notices::tr(
                   "This level has no recipe. Applying replaces %1 of its blocks, buildings included.")
            .arg(localNumber(*replaced));
    }
    return terrain.sketch().meshes ? Notices::tr("This is a rough preview, and the full one is on its way.")
                                   : Notices::tr("This terrain is only a preview until you apply it.");
}

NoticeBar* makePreview(TerrainPreview& terrain, Session& session)
{
    auto* const bar = new NoticeBar("preview");
    const QPushButton* const compare = bar->addAnswer("compare", Notices::tr("Hold C to Compare"), [] {});
    QObject::connect(compare, &QPushButton::pressed, bar, [&terrain] { terrain.setComparing(true); });
    QObject::connect(compare, &QPushButton::released, bar, [&terrain] { terrain.setComparing(false); });
    addEndings(*bar, session, "apply", Notices::tr("Apply"), "cancel", Notices::tr("Cancel"));
    new CompareKey(terrain, bar);
    QObject::connect(&terrain, &TerrainPreview::changed, bar, [bar, &terrain] {
        bar->setText(terrain.isPending() ? previewText(terrain) : QString());
    });
    return bar;
}

NoticeBar* makeNotes(const Session& session)
{
    auto* const bar = new NoticeBar("notes");
    bar->addAnswer("dismiss", Notices::tr("OK"), [bar] { bar->setText({}); });
    session.watch(Change::Opened, bar, [bar] { bar->setText({}); });
    QObject::connect(&session, &Session::noted, bar, &NoticeBar::setText);
    return bar;
}

NoticeBar* makeUnknownIds(const Workbench& bench, QAction& importBlocks)
{
    auto* const bar = new NoticeBar("unknown-ids");
    bar->addAnswer("choose", Notices::tr("Choose the JSON…"), [&importBlocks] { importBlocks.trigger(); });
    bar->addAnswer("dismiss", Notices::tr("Not Now"), [bar] { bar->setText({}); });
    QObject::connect(&bench.hand.unknownIds, &Notifier::changed, bar, [bar, &ids = bench.hand.unknownIds] {
        bar->setText(
            ids->empty()
                ? QString()
                : Notices::tr(
                      "Nothing defines the custom blocks %1. A server keeps that in its “blockdefs” folder.")
                      .arg(QString::fromStdString(*ids)));
    });
    return bar;
}

QLabel* makeLegend(Workbench& bench)
{
    auto* const legend = new QLabel;
    legend->setObjectName("legend");
    legend->setTextFormat(Qt::RichText);
    legend->setAutoFillBackground(true);
    legend->setMargin(5);
    legend->setAttribute(Qt::WA_TransparentForMouseEvents);
    legend->hide();
    const auto showOrHide = [legend, &bench] {
        legend->setVisible(!bench.view.settings->overlays.empty() &&
                           PendingPlaytest::inPlay(bench.session) == nullptr);
    };
    bench.session.watch(Change::Pending, legend, showOrHide);
    QObject::connect(&bench.view.settings, &Notifier::changed, legend, [=, &bench] {
        const auto text = [](const char* english) {
            return QCoreApplication::translate("Actions", english).toHtmlEscaped();
        };
        QString html;
        for (const OverlayRow& row : overlayRows()) {
            if (bench.view.settings->overlays.contains(row.kind)) {
                html += "<tr><td colspan=2><b>" + text(row.name) + "</b></td></tr>";
                for (const LegendEntry& entry : row.legend) {
                    html += "<tr><td width=14 style='border:1px solid gray' bgcolor=" +
                            toQColor(entry.colour).name() + "></td><td>" + text(entry.label) + "</td></tr>";
                }
            }
        }
        legend->setText("<table cellspacing=2>" + html + "</table>");
        showOrHide();
    });
    return legend;
}

QProgressBar* makeProgress(const char* name, const Worker& worker)
{
    auto* const bar = new QProgressBar;
    bar->setObjectName(name);
    bar->setFixedWidth(180);
    bar->setAttribute(Qt::WA_TransparentForMouseEvents);
    bar->hide();
    QObject::connect(&worker, &Worker::progressed, bar, [bar](double fraction) {
        bar->setValue(static_cast<int>(fraction * bar->maximum()));
        bar->setVisible(fraction < 1);
    });
    return bar;
}

} // namespace

void addNotices(Viewport& viewport, Workbench& bench, QWidget& hints, QAction& importBlocks)
{
    auto* const layout = new QVBoxLayout(&viewport);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(makeOffer(bench.session));
    layout->addWidget(makePreview(bench.terrain, bench.session));
    layout->addWidget(makeProgress("preview-progress", bench.terrain.worker()), 0, Qt::AlignLeft);
    layout->addWidget(makeNotes(bench.session));
    layout->addWidget(makeUnknownIds(bench, importBlocks));
    layout->addWidget(&hints);
    layout->addStretch();
    layout->addWidget(makeProgress("compare-progress", bench.comparer.worker()), 0, Qt::AlignLeft);
    layout->addWidget(makeProgress("overlay-progress", viewport.editing().overlays().worker()), 0,
                      Qt::AlignLeft);
    layout->addWidget(makeLegend(bench), 0, Qt::AlignLeft);
}

} // namespace loam
