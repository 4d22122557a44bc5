#pragma once

#include "frontend/frontend.hpp"
#include "frontend/lowering/linking/blame.hpp"
#include "frontend/lowering/linking/dispatch.hpp"
#include "frontend/lowering/linking/functions.hpp"
#include "frontend/lowering/linking/initializers.hpp"
#include "frontend/lowering/linking/routines.hpp"
#include "frontend/lowering/linking/tables.hpp"
#include "frontend/syntax/sources.hpp"

namespace jhorn::frontend::lowering {

/// What the functions of one program share while they are lowered.
struct Context {
    const Sources& sources;
    semantics::Program& java;
    const Options& options;
    bool usesHarness;
    bool tracksFailedClasses;

    ir::Program program{};
    Roots roots{};
    Tables tables{java, program};
    Blame blame{tables, options, usesHarness};
    Functions functions{*this};
    Dispatch dispatch{*this};
    Routines routines{*this};
    Initializers initializers{*this, tracksFailedClasses};
};

} // namespace jhorn::frontend::lowering
