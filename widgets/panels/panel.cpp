#include "widgets/panels/panel.h"

#include "widgets/common/controls.h"
#include "widgets/common/text.h"

namespace loam {

QFormLayout* makeForm()
{
    auto* const form = new QFormLayout;
    form->setContentsMargins(0, 0, 0, 0);
    form->setVerticalSpacing(2);
    form->setHorizontalSpacing(8);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

DockPanel::DockPanel(Workbench& bench, Changes watched)
    : m_bench(bench), m_column(new QVBoxLayout(this)), m_pause(bench.session, [this] {
          if (isVisible() && std::exchange(m_isStale, false)) {
              m_pause.start(std::chrono::milliseconds(120));
              refresh();
          }
      })
{
    m_column->setContentsMargins(6, 6, 6, 6);
    m_column->setSpacing(4);
    bench.session.watch(watched, this, [this] { scheduleRefresh(); });
}

void DockPanel::scheduleRefresh()
{
    m_isStale = true;
    if (!m_pause.isActive()) {
        m_pause.fire();
    }
}

void DockPanel::showEvent(QShowEvent* /*event*/)
{
    scheduleRefresh();
}

QFormLayout& DockPanel::addForm()
{
    QFormLayout* const form = makeForm();
    m_column->addLayout(form);
    return *form;
}

QFormLayout& DockPanel::addSection(const char* name, const QString& title, bool isOpen)
{
    auto* const heading = new QToolButton;
    auto* const body = new QWidget;
    QFont bold = heading->font();
    bold.setBold(true);
    heading->setObjectName(name);
    heading->setFont(bold);
    heading->setText(title);
    heading->setAutoRaise(true);
    heading->setFocusPolicy(Qt::TabFocus);
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setIconSize({9, 9});
    const auto fold = [heading, body](bool open) {
        heading->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
        body->setHidden(!open);
    };
    connect(heading, &QToolButton::clicked, body, [fold, body] { fold(body->isHidden()); });
    m_column->addWidget(heading);
    m_column->addWidget(body);
    fold(isOpen);

    QFormLayout* const form = makeForm();
    body->setLayout(form);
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
