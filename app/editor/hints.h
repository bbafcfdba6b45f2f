#pragma once

#include "widgets/common/notice_bar.h"

#include <QCoreApplication>

namespace loam {

class MainWindow;

/// A few sentences over the viewport for a newcomer, one at a time, until they have been read or dismissed.
class Hints : public NoticeBar {
    Q_DECLARE_TR_FUNCTIONS(Hints)

public:
    static constexpr auto settingsKey = "window/hintsRead";

    /// The window's actions must exist.
    explicit Hints(MainWindow& window);

    void restart() { goTo(0); }

private:
    QStringList texts() const;
    void goTo(int position);
    void refresh();

    MainWindow& m_window;
    QPushButton* m_next;
    int m_position;
};

} // namespace loam
