#pragma once

#include "heapmodel/contracts/logic/conditions.hpp"

namespace jhorn::heapmodel::contracts {

/// Looks for numbers under which all facts about numbers hold, among small ones and those near the facts' constants.
/// Conditions decide little arithmetic, so this is what keeps a path that cannot be taken from being reported.
/// A path that needs an enum or a sealed type to have one more case has no witness either.
bool hasWitness(const Terms& terms, const Conditions& conditions);

} // namespace jhorn::heapmodel::contracts
