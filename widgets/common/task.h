#pragma once

#include "widgets/common/job.h"

#include <optional>

/// A task is a job that the user waits for. The window keeps drawing meanwhile, takes no input, and soon
/// shows progress with a Cancel button.
namespace loam {

/// Returns false if the job stopped because it was cancelled, and passes on its other exceptions.
bool waitForJob(const QString& title, Job& job);
bool runTask(const QString& title, const Job::Work& work);

/// For work that changes nothing, so that Cancel holds however late it comes.
template <typename Work>
auto computeAsTask(const QString& title, const Work& work)
{
    std::optional<std::invoke_result_t<Work, const Progress&>> result;
    runTask(title, [&](const Progress& progress) {
        auto made = work(progress);
        progress(1);
        result = std::move(made);
    });
    return result;
}

/// Tests change these, to meet the dialog in every task.
struct TaskPacing {
    std::chrono::milliseconds dialogDelay{150};
    Progress onProgress; ///< Hears each report of a task first, on its thread.
};

TaskPacing& taskPacing();

} // namespace loam
