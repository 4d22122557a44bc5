#pragma once

#include "ir/program.hpp"

namespace jhorn::heapmodel {

/// Ends the run at each edge whose constant arguments decide that it is about to end. A handler that many throws share
/// then no longer hides from the rewrite rules which of them go on, nor from the user which of them fails.
/// Keeps every run's outcome, but not what it prints on the way or shows with a failure.
void endDoomedPaths(ir::Program& program);

} // namespace jhorn::heapmodel
