#include "widgets/panels/panel.h"

#include "widgets/common/controls.h"
#include "widgets/common/task.h"
#include "widgets/common/text.h"

namespace loam {

DockPanel::DockPanel(Workbench& bench) : m_bench(bench), m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins(6, 6, 6, 6);
    m_column->setSpacing(5);
    m_pause.setSingleShot(true);
    m_pause.setInterval(120);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        if (m_isStale) {
            scheduleRefresh();
        }
    });
    connect(&bench.session, &Session::changed, this, &DockPanel::scheduleRefresh);
}

void DockPanel::scheduleRefresh()
{
    m_isStale = true;
    if (!isVisible() || m_pause.isActive()) {
        return;
    }
    m_pause.start();
    if (!isTaskRunning()) {
        m_isStale = false;
        refresh();
    }
}

void DockPanel::showEvent(QShowEvent* /*event*/)
{
    scheduleRefresh();
}

QFormLayout& DockPanel::addForm()
{
    auto* const form = new QFormLayout;
    form->setVerticalSpacing(3);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_column->addLayout(form);
    return *form;
}

void addRow(QFormLayout& form, const QString& label, QWidget* field, const QString& help)
{
    QLabel* const caption = makeLabel(label);
    caption->setToolTip(plainTooltip(help));
    field->setToolTip(plainTooltip(help));
    form.addRow(caption, field);
}

} // namespace loam
