#pragma once

#include "frontend/frontend.hpp"
#include "frontend/lowering/linking/blame.hpp"
#include "frontend/lowering/linking/dispatch.hpp"
#include "frontend/lowering/linking/functions.hpp"
#include "frontend/lowering/linking/initializers.hpp"
#include "frontend/lowering/linking/routines.hpp"
#include "frontend/lowering/linking/tables.hpp"
#include "frontend/syntax/sources.hpp"

#include <unordered_map>
#include <vector>

namespace jhorn::frontend::lowering {

/// What the functions of one program share while they are lowered.
struct Context {
    const Sources& sources;
    semantics::Program& java;
    const Options& options;
    bool usesHarness;
    bool tracksFailedClasses;

    /// Whether this is a code base in the form of ir/code_base.hpp, rather than a whole program.
    bool isOpen = sources.world() == World::Open;

    /// Whether the user's code has a concatenation that the JDK may answer with a string of its pool.
    bool mayJoinToPooled = false;

    ir::Program program{};
    Roots roots{};
    std::unordered_map<const ClassSymbol*, std::vector<const Field*>> rootStatics{}; ///< By their class.
    std::unordered_map<ir::StaticId, ir::Bits> namedConstants{};                     ///< In an open world.
    Tables tables{java, program};
    Blame blame{tables, options, usesHarness};
    Functions functions{*this};
    Dispatch dispatch{*this};
    Routines routines{*this};
    Initializers initializers{*this, tracksFailedClasses};
};

} // namespace jhorn::frontend::lowering
