// Proving a program through its Horn clauses.
//
// Every function here takes the result of heapmodel::abstractHeap and starts Z3, which may overrun the deadline.
#pragma once

#include "ir/program.hpp"
#include "solver/answer.hpp"

#include <array>
#include <functional>
#include <string_view>

namespace jhorn::solver {

/// The ways to look for a proof. Each wins on programs where the others run out of time.
enum class HornSetting : std::uint8_t {
    /// A quick forward analysis, then Spacer as it comes.
    Plain,
    /// A forward analysis that keeps the regions of tracked arrays apart, then Spacer.
    /// Gives up at once, with an empty reason, where no array is tracked.
    ByRegions,
    /// Forward analyses that keep many cases apart, then Spacer with global guidance.
    Guided,
    /// Spacer also has to show that nothing overflows, and may then ignore wrap-around.
    /// Gives up at once, with an empty reason, where that changes nothing.
    NoOverflow,
};

/// Most useful first.
inline constexpr std::array hornSettings{HornSetting::Plain, HornSetting::ByRegions, HornSetting::Guided,
                                         HornSetting::NoOverflow};

std::string_view nameOf(HornSetting setting);

struct HornRequest {
    HornSetting setting = HornSetting::Plain;
    Deadline deadline = Deadline::max();
    /// Whether to fill in Answer::invariants, whatever the verdict.
    bool invariants = false;
    bool certificate = false;
    /// If set, is told which checks the forward analysis leaves open, before Spacer starts.
    std::function<void(const std::vector<ir::Position>&)> doubts;
    /// If set, is told when a forward analysis has found a proof and only its check, which can be long, is left.
    std::function<void()> nearlyDone;
};

/// Safe only with a model that was checked against each clause. Unsafe only if `exact`, the lowered program, failed
/// on the inputs of a derivation. With `isSpurious`, the clauses have no model, so no setting will find one.
Answer solveClauses(const ir::Program& abstracted, const ir::Program& exact, const HornRequest& request);

/// The verdict is Unknown; the invariants are those of the forward analysis alone, checked.
Answer inferInvariants(const ir::Program& abstracted, Deadline deadline);

/// The clauses in the CHC-COMP format, strengthened by the invariants that are quick to find, checked.
std::string writeClauses(const ir::Program& abstracted, Deadline deadline);

} // namespace jhorn::solver
