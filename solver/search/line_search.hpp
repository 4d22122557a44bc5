// Finding a zero of a function that is only known by running the program.
//
// The secant method solves a linear equation in one step and a smooth one in a few. Once two points have gaps of
// opposite signs, bisection takes over, and ends at neighbouring numbers whatever lies between.
#pragma once

#include <functional>
#include <optional>

namespace jhorn::solver {

struct Probe {
    long double at;
    /// Infinite where the function is not defined.
    long double gap;
};

/// Evaluates the function at the nearest point it can. Gives nothing to end the search.
using Prober = std::function<std::optional<Probe>(long double at)>;

/// `step` is the first distance to try; its sign says in which direction.
void searchLine(Probe start, long double step, const Prober& probe);

} // namespace jhorn::solver
