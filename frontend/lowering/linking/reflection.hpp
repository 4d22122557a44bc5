#pragma once

#include "frontend/lowering/linking/functions.hpp"

namespace jhorn::frontend::lowering {

/// For a method of `jhorn.internal.Native` that asks about classes and their fields. Its function has a case for each
/// class of the program.
Functions::Builder reflectionBuilder(Context& context, const Method& native);

/// The JDK reuses some objects of these classes, and the models do not follow it in that.
bool isSharedByJdk(const Context& context, const ClassSymbol& symbol);

} // namespace jhorn::frontend::lowering
