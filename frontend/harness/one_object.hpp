// A client that holds one object, for proofs about classes whose instances cannot affect each other.
//
// Suppose that no static carries state, and that each step takes only numbers and strings, and either gives an object
// or is taken on a single one. Then the objects that two steps gave share nothing that can change. From a failing run,
// drop all steps on objects other than the one that fails: it still fails, since the client can make any string that a
// dropped step gave it. So a proof for one object holds for any number. It is far easier, because that object and its
// parts become plain variables, which an invariant can relate: `cursor < states.size()`.
#pragma once

#include "frontend/harness/plan.hpp"
#include "ir/program.hpp"

namespace jhorn::frontend::harness {

/// Whether no static can pass anything from one step of the client to another.
bool hasNoSharedState(const ir::Program& program);

/// Whether the plan's steps are as above.
bool fitsOneObject(const Plan& plan);

/// Moves the steps of such a plan that take no object to its `firstSteps`.
void keepToOneObject(Plan& plan);

} // namespace jhorn::frontend::harness
