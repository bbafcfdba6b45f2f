#include "widgets/common/notice_bar.h"

#include "widgets/common/controls.h"

namespace loam {

NoticeBar::NoticeBar(const char* name) : m_text(makeLabel()), m_layout(new QHBoxLayout(this))
{
    setObjectName(name);
    setFrameShape(QFrame::StyledPanel);
    setAutoFillBackground(true);
    setCursor(Qt::ArrowCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    m_text->setWordWrap(true);
    m_layout->setContentsMargins(10, 4, 4, 4);
    m_layout->addWidget(m_text, 1);
    hide();
}

QPushButton* NoticeBar::addAnswer(const char* name, const QString& text, const std::function<void()>& chosen)
{
    QPushButton* const button = makeButton(name, text, chosen);
    m_layout->addWidget(button);
    return button;
}

void NoticeBar::setText(const QString& text)
{
    m_text->setText(text);
    setVisible(!text.isEmpty());
}

} // namespace loam
