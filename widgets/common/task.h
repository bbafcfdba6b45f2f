#pragma once

#include "core/base/progress.h"

#include <QString>

namespace loam {

/// Runs work that the user has to wait for on another thread, and returns when it has ended: false if it
/// was cancelled. Exceptions are passed on.
///
/// The window keeps drawing meanwhile, takes no input, and soon shows progress with a Cancel button.
/// So `work` may use the document as if it were the window's thread, and nothing else may until it ends.
bool runTask(const QString& title, const std::function<void(const Progress&)>& work);

/// Timers and paint handlers must leave the document alone while this is true.
bool isTaskRunning();

} // namespace loam
