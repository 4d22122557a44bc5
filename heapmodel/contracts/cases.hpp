// A contract as people read it: a few cases, each of which stands by itself.
#pragma once

#include "heapmodel/contracts/contract.hpp"

namespace jhorn::heapmodel::contracts {

/// A literal that must hold if the guard does.
struct Need {
    Literal literal;
    std::vector<Literal> guard;

    bool operator==(const Need&) const = default;
};

/// From a state that meets one of the guards and all needs, the method dereferences no null, and if it ends, it
/// ends in one of the outcomes.
struct Case {
    std::vector<Guard> when;
    std::vector<Need> needs;
    std::vector<Outcome> endings;
};

/// One case for each set of paths that need the same and see the same arguments as aliases.
std::vector<Case> casesOf(Contract& contract);

/// The choices of an outcome that the state on entry decides.
Guard exactGuardOf(const Terms& terms, const State& state);

/// A field of an argument that the method leaves alone.
struct FramedField {
    TermId parameter;
    ir::FieldId field;
    /// The objects whose field of that name it writes, and that the argument might be.
    std::vector<TermId> unless;
};

std::vector<FramedField> frameOf(Contract& contract, ir::FunctionId function);

/// The places that some outcome writes, outside the objects that the method makes, as generalised Loads.
std::vector<TermId> writesOf(Contract& contract);

/// Drops the terms that another covers.
void dropCovered(const Terms& terms, std::vector<TermId>& references);

} // namespace jhorn::heapmodel::contracts
