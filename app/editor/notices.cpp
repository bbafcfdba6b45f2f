#include "app/editor/notices.h"

#include "widgets/common/notice_bar.h"

#include <QCoreApplication>
#include <QVBoxLayout>

namespace loam {
namespace {

struct Notices {
    Q_DECLARE_TR_FUNCTIONS(Notices)
};

NoticeBar* makeOffer(Workbench& bench, Files& files)
{
    auto* const bar = new NoticeBar("offer");
    bar->addAnswer("keep", Notices::tr("Keep"), [&files] { files.keepOfferedBlocks(); });
    bar->addAnswer("discard", Notices::tr("Discard"), [&bench] { bench.offeredBlocks.set({}); });
    QObject::connect(&bench.offeredBlocks, &Notifier::changed, bar, [bar, &bench] {
        const auto count = static_cast<int>(bench.offeredBlocks->size());
        bar->setText(count == 0 ? QString()
                                : Notices::tr("You changed %Ln block(s) in the playtest.", nullptr, count));
    });
    return bar;
}

NoticeBar* makePreview(Workbench& bench)
{
    auto* const bar = new NoticeBar("preview");
    bar->addAnswer("apply", Notices::tr("Apply"), [&bench] { bench.terrain.apply(); });
    bar->addAnswer("cancel", Notices::tr("Cancel"), [&bench] { bench.terrain.cancel(); });
    QObject::connect(&bench.terrain, &TerrainPreview::changed, bar, [bar, &bench] {
        bar->setText(bench.terrain.isPending() ? Notices::tr("Previewing new terrain.") : QString());
    });
    return bar;
}

} // namespace

void addNotices(QWidget& viewport, Workbench& bench, Files& files)
{
    auto* const layout = new QVBoxLayout(&viewport);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(makeOffer(bench, files));
    layout->addWidget(makePreview(bench));
    layout->addStretch();
}

} // namespace loam
