#pragma once

#include <QFrame>

#include <functional>

class QLabel;
class QPushButton;
class QHBoxLayout;

namespace loam {

/// A question that waits over the viewport without blocking anything. It starts hidden.
class NoticeBar : public QFrame {
public:
    explicit NoticeBar(const char* name);

    QPushButton* addAnswer(const char* name, const QString& text, const std::function<void()>& chosen);
    /// An empty text hides the bar.
    void setText(const QString& text);

private:
    QLabel* m_text;
    QHBoxLayout* m_layout;
};

} // namespace loam
