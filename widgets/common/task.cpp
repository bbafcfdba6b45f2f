#include "widgets/common/task.h"

#include "widgets/common/controls.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QDialog>
#include <QDialogButtonBox>
#include <QProgressBar>
#include <QTimer>

namespace loam {
namespace {

using namespace std::chrono_literals;

constexpr auto blockingWait = 10ms;

/// Unlike Qt's, it stays up after Cancel, since the window can take no input until the job has ended.
class ProgressDialog : public QDialog {
public:
    ProgressDialog(const QString& title, Job& job)
        : QDialog(QApplication::activeWindow()),
          m_job(job),
          m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel))
    {
        setObjectName("progress");
        setWindowTitle(QApplication::applicationDisplayName());
        setWindowModality(Qt::ApplicationModal);
        setMinimumWidth(320);
        auto* const bar = new QProgressBar;
        auto* const column = new QVBoxLayout(this);
        column->addWidget(makeLabel(fontMetrics().elidedText(title, Qt::ElideRight, 600)));
        column->addWidget(bar);
        column->addWidget(m_buttons);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        const auto follow = [this, bar] {
            bar->setValue(static_cast<int>(m_job.fraction() * bar->maximum()));
        };
        follow();
        connect(&m_pulse, &QTimer::timeout, this, follow);
        m_pulse.start(50ms);
    }

    void reject() override
    {
        m_job.cancel();
        m_buttons->setEnabled(false);
    }

private:
    Job& m_job;
    QDialogButtonBox* m_buttons;
    QTimer m_pulse;
};

void handleEventsUntilEnd(const QString& title, Job& job)
{
    // The next task of one command follows without a gap, in which Esc would find nothing to cancel.
    static QDeadlineTimer sameCommand;
    QEventLoop loop;
    QObject::connect(&job, &Job::ended, &loop, &QEventLoop::quit);
    QTimer delay;
    QObject::connect(&delay, &QTimer::timeout, &loop, &QEventLoop::quit);
    delay.start(sameCommand.hasExpired() ? taskPacing().dialogDelay : 0ms);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    delay.stop();
    if (!job.hasEnded()) {
        ProgressDialog dialog(title, job);
        dialog.show();
        loop.exec();
        sameCommand.setRemainingTime(200ms);
    }
}

} // namespace

bool waitForJob(const QString& title, Job& job)
{
    if (!job.waitFor(blockingWait)) {
        handleEventsUntilEnd(title, job);
    }
    try {
        job.finish();
    } catch (const Cancelled&) {
        return false;
    }
    return true;
}

bool runTask(const QString& title, const Job::Work& work)
{
    Job job(Job::Priority::Foreground, [&work, paced = taskPacing().onProgress](const Progress& progress) {
        const Progress both = [&](double fraction) {
            report(paced, fraction);
            progress(fraction);
        };
        both(0);
        work(both);
    });
    return waitForJob(title, job);
}

TaskPacing& taskPacing()
{
    static TaskPacing pacing;
    return pacing;
}

} // namespace loam
