#pragma once

#include "core/edit/operation.h"
#include "core/edit/steps.h"

/// The table of steps in its parts, and what they share.
namespace loam {

std::vector<Step> selectionSteps();
std::vector<Step> paintingSteps();
std::vector<Step> worldSteps();
std::vector<Step> serverSteps();

/// Makes an operation one undo step, within the workspace's mask and mirror.
Script performing(const Operation& operation);
/// The same for one that depends on the level, as the rows of its tiles do.
Script performing(std::function<Operation(Document&)> make);
/// The same for one that takes a pattern.
Script performing(const TypedPattern& typed, std::function<Operation(const Pattern&)> make);
/// Throws if nothing has been copied.
const Clip& clipboardOf(const StepContext& context);

} // namespace loam
