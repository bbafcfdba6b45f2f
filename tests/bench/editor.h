#pragma once

#include "app/editor/main_window.h"
#include "tests/bench/bench.h"

#include <QPushButton>
#include <QTest>

namespace loam::bench {

/// The real window, at 1280x720.
class Editor {
public:
    explicit Editor(Scene scene) : window(std::move(scene))
    {
        window.findChild<QPushButton*>("dismiss-hints")->click();
        window.resize(1280, 720);
        window.show();
        require(QTest::qWaitForWindowExposed(&window), "the window did not appear");
        QObject::connect(&window.viewport(), &QOpenGLWidget::frameSwapped, &window, [this] {
            m_isFinished = window.viewport().isCurrent() &&
                           window.viewport().editing().overlays().isCurrent() &&
                           !window.bench().terrain.isGenerating();
        });
        window.viewport().redraw();
        waitForFrame();
    }

    /// Until a frame that shows everything has been composed into the window.
    void waitForFrame()
    {
        for (m_isFinished = false; !m_isFinished;) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }

    /// Lets events run for so long.
    static void idle(int milliseconds)
    {
        QEventLoop loop;
        QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
        loop.exec();
    }

    MainWindow window;

private:
    bool m_isFinished = false;
};

} // namespace loam::bench
