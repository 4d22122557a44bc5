// Lowers sources that have no entry: every method of the given files, and what these reach in the source tree.
#pragma once

#include "frontend/code_base.hpp"
#include "frontend/semantics/program.hpp"
#include "frontend/syntax/sources.hpp"

namespace jhorn::frontend::lowering {

/// The world of the sources is open. The result lacks its files, and lists only the methods that were left out.
ir::CodeBase lowerCodeBase(Sources& sources, semantics::Program& java, const CodeBaseOptions& options);

} // namespace jhorn::frontend::lowering
