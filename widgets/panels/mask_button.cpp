#include "widgets/panels/mask_button.h"

#include "core/edit/mask_text.h"
#include "widgets/common/art.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/panels/mask_editor.h"

#include <QMenu>
#include <QWidgetAction>

namespace loam {

MaskButton::MaskButton(Workbench& bench) : m_bench(bench)
{
    const auto changed = [this](bool) {
        m_bench.view.mirror.set({m_mirrorX->isChecked(), m_mirrorZ->isChecked()});
    };
    m_mirrorX = makeCheckBox("mirror-x", tr("Across x"), changed);
    m_mirrorZ = makeCheckBox("mirror-z", tr("Across z"), changed);

    auto* const form = new QWidget;
    auto* const column = new QVBoxLayout(form);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{makeHeading(tr("Tools may change")), new MaskEditor(bench),
                                         makeRow({makeLabel(tr("Mirror")), m_mirrorX, m_mirrorZ, nullptr,
                                                  makeButton("clear", tr("Turn All Off"), [&bench] {
                                                      bench.view.mask.set({});
                                                      bench.view.mirror.set({});
                                                  })})}) {
        column->addWidget(widget);
    }
    auto* const popup = new QMenu(this);
    auto* const holder = new QWidgetAction(popup);
    holder->setDefaultWidget(form);
    popup->addAction(holder);

    setObjectName("mask");
    setMenu(popup);
    setPopupMode(InstantPopup);
    setIcon(loam::icon("mask"));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);

    connect(&bench.view.mask, &Notifier::changed, this, &MaskButton::refresh);
    connect(&bench.view.mirror, &Notifier::changed, this, &MaskButton::refresh);
    refresh();
}

void MaskButton::refresh()
{
    const Mask& mask = *m_bench.view.mask;
    m_mirrorX->setChecked(m_bench.view.mirror->x);
    m_mirrorZ->setChecked(m_bench.view.mirror->z);

    const bool isMasked = mask != Mask();
    setToolTip(isMasked ? plainTooltip(QString::fromStdString(textOf(mask)))
                        : tr("Limit what tools change, or mirror it"));
    setChecked(isMasked || *m_bench.view.mirror != Mirror());
    const QString state = isMasked ? tr("Mask on") : tr("Mirror on");
    setText(isChecked() ? state : tr("Mask"));
}

} // namespace loam
