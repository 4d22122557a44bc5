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

struct SpacerOptions {
    bool globalGuidance = false;
    unsigned seed = 0;
    /// In Z3's units, of which it spends some millions a second. Zero is no limit.
    unsigned workLimit = 0;
};

SpacerResult runSpacer(Smt& smt, const horn::System& system, const SpacerOptions& options);

} // namespace jhorn::solver
