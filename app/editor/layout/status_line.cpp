#include "app/editor/layout/status_line.h"

#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/viewport/portal_marks.h"

namespace loam {

StatusLine::StatusLine(Workbench& bench, Viewport& viewport)
    : m_bench(bench),
      m_viewport(viewport),
      m_hint(makeLabel()),
      m_aim(makeLabel()),
      m_selection(makeLabel()),
      m_clock(makeLabel())
{
    m_hint->setObjectName("hint");
    m_aim->setObjectName("aim");
    m_clock->setObjectName("clock");
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hint->setIndent(4);
    m_clock->setMinimumWidth(
        fontMetrics().horizontalAdvance(tr("Tick %1 · %2 TPS · %3 FPS").arg("0000", "00", "00")));
    m_clock->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    addWidget(m_hint, 1);
    addPermanentWidget(m_aim);
    m_selection->setIndent(10);
    addPermanentWidget(m_selection);
    addPermanentWidget(m_clock);

    connect(&viewport, &Viewport::statusChanged, this, &StatusLine::refresh);
    connect(&bench.session, &Session::said, this, [this](const QString& text) { showMessage(text, 4000); });
    refresh();
}

void StatusLine::refresh()
{
    m_hint->setText(m_viewport.mode().hint());
    m_aim->setText(aimText());
    const Selection& selection = m_bench.session.state().selection;
    m_selection->setText(selection.empty() ? QString()
                                           : tr("%1 selected").arg(sizeLabel(selection.box().size())));
    m_clock->setText(clockText());
}

QString StatusLine::aimText() const
{
    const auto aim = m_viewport.mode().aim();
    const Level& level = m_bench.session.level();
    if (!aim || !level.bounds().contains(aim->cell)) {
        return {};
    }
    const Attachment* const trigger = triggerAt(m_bench.session.scene(), aim->cell);
    const QString light = level.isLit(aim->cell) ? tr("lit") : tr("in shadow");
    return QString("%1 · %2 · %3")
        .arg(cellLabel(aim->cell), tileName(level.tileAt(aim->cell)),
             trigger != nullptr ? fontMetrics().elidedText(summaryOf(*trigger), Qt::ElideRight, width() / 4)
                                : light);
}

QString StatusLine::clockText() const
{
    const QString tick = localNumber(m_bench.session.state().simulation.tickCount);
    const std::optional<double> rate = m_bench.measuredRate();
    if (!rate) {
        return tr("Tick %1 · paused").arg(tick);
    }
    return tr("Tick %1 · %2 TPS · %3 FPS")
        .arg(tick, localNumber(qRound(*rate)), localNumber(qRound(m_bench.view.frames.rate())));
}

} // namespace loam
