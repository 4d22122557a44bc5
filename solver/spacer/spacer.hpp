// Z3's Spacer. Nothing that it answers is trusted.
#pragma once

#include "solver/spacer/smt.hpp"

namespace jhorn::solver {

/// A predicate holds of these values, by some clause, because its premises hold.
struct Derived {
    horn::PredicateId predicate;
    std::vector<horn::Integer> values;
    std::vector<std::size_t> premises; ///< Indices of earlier entries, in no particular order.
};

/// The last entry is the failure.
using Derivation = std::vector<Derived>;

struct GaveUp {
    std::string reason;
};

using SpacerResult = std::variant<horn::Model, Derivation, GaveUp>;

SpacerResult runSpacer(Smt& smt, const horn::System& system, bool globalGuidance);

} // namespace jhorn::solver
