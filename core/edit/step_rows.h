#pragma once

#include "core/edit/steps.h"

/// The table of steps in its three parts, and what they share.
namespace loam {

std::vector<Step> selectionSteps();
std::vector<Step> paintingSteps();
std::vector<Step> worldSteps();

/// One undo step.
Operation editing(const Message& name, std::function<void(Edit&, StepContext&)> work);
/// One undo step that applies a rewrite by hand, through the mask.
Operation painting(const Message& name, std::function<Rewrite(Edit&, StepContext&)> plan);
/// Throws if there is none.
const Selection& selectionOf(const StepContext& context);

} // namespace loam
