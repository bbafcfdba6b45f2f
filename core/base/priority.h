#pragma once

/// For a program with a window: drawing it must not wait for a core that other work is keeping busy.
namespace loam {

/// The calling thread gives way to the others from now on. That cannot be undone.
void lowerThreadPriority();

/// So do the threads that help parallelFor.
void lowerHelperPriority();
/// What parallelFor calls on such a thread.
void joinAsHelper();

} // namespace loam
