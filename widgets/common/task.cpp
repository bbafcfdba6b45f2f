#include "widgets/common/task.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProgressDialog>
#include <QScopedValueRollback>

#include <atomic>
#include <future>

namespace loam {
namespace {

using namespace std::chrono_literals;

constexpr auto blockingWait = 10ms;
constexpr int dialogDelayMs = 150;
constexpr int progressSteps = 1000;

bool taskRunning = false;

struct Report {
    std::atomic<double> fraction = 0;
    std::atomic<bool> cancelled = false;
};

void showUntilDone(const QString& title, const std::future<void>& done, Report& state)
{
    QProgressDialog dialog(title, QProgressDialog::tr("Cancel"), 0, progressSteps,
                           QApplication::activeWindow());
    dialog.setWindowTitle(QApplication::applicationDisplayName());
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.setAutoReset(false);
    dialog.setMinimumWidth(320);
    QObject::connect(&dialog, &QProgressDialog::canceled, [&] { state.cancelled = true; });

    QElapsedTimer elapsed;
    elapsed.start();
    while (done.wait_for(4ms) != std::future_status::ready) {
        if (elapsed.elapsed() > dialogDelayMs && !state.cancelled) {
            dialog.show();
            dialog.setValue(static_cast<int>(state.fraction * progressSteps));
        }
        QApplication::processEvents(dialog.isVisible() ? QEventLoop::AllEvents
                                                       : QEventLoop::ExcludeUserInputEvents);
    }
}

} // namespace

bool runTask(const QString& title, const std::function<void(const Progress&)>& work)
{
    const QScopedValueRollback running(taskRunning, true);
    Report state;
    std::future<void> done = std::async(std::launch::async, [&] {
        work([&](double fraction) {
            state.fraction = fraction;
            if (state.cancelled) {
                throw Cancelled();
            }
        });
    });
    if (done.wait_for(blockingWait) != std::future_status::ready) {
        showUntilDone(title, done, state);
    }
    try {
        done.get();
    } catch (const Cancelled&) {
        return false;
    }
    return true;
}

bool isTaskRunning()
{
    return taskRunning;
}

} // namespace loam
