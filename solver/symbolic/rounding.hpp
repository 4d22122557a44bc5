// Whether a run fails on a JVM too, though Java lets `Math.sin` and its kin be off in the last bits.
//
// The run is made again on the same inputs, with an unknown in a small range for each inexact result that is not
// settled. Ranges nearly always decide every branch. Where they do not, both sides are followed and merged, and the
// failure counts only if all that forked has come together at it. No SMT solver is asked.
#pragma once

#include "ir/interpreter/run.hpp"

#include <memory>

namespace jhorn::solver::symbolic {

struct World;

/// Why a failure that is not certain goes unreported.
inline constexpr std::string_view roundingDecides =
    "whether this fails may depend on the last bits of a Math function, in which JVMs differ";

class RoundingCheck {
public:
    explicit RoundingCheck(const ir::Program& program);
    ~RoundingCheck();

    /// The interpreter saw a run fail that drew exactly these inputs. False also if that could not be shown in time.
    bool isCertain(const ir::Inputs& inputs, const ir::Usage& usage, ir::Deadline deadline);

private:
    const ir::Program& program_;
    /// Made when first needed.
    std::unique_ptr<World> world_;
};

} // namespace jhorn::solver::symbolic
