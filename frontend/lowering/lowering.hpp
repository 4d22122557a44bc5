// From the typed tree to the intermediate language.
//
// `code` walks one method's tree. It writes through `building`, which makes SSA form and the JVM's implicit checks.
// What a method refers to is numbered, and queued to be lowered in turn, by `linking`.
#pragma once

#include "frontend/frontend.hpp"
#include "frontend/semantics/program.hpp"
#include "frontend/syntax/sources.hpp"

namespace jhorn::frontend::lowering {

struct Lowered {
    ir::Program program; ///< Without its files.
    std::vector<Check> checks;
    Roots roots;
};

/// Lowers all that a run can reach. It initialises `launched` and calls `start`, which is static and takes `args` or
/// nothing.
Lowered lowerProgram(const Sources& sources, semantics::Program& java, const Options& options,
                     const semantics::ClassSymbol& launched, const semantics::Method& start);

} // namespace jhorn::frontend::lowering
