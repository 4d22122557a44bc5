#pragma once

#include "heapmodel/contracts/execution/calls.hpp"

namespace jhorn::heapmodel::contracts {

struct Analysed {
    /// None if the method is past its budget.
    std::optional<Contract> contract;
    std::vector<Suspect> faults;
    std::size_t steps = 0;
};

/// A call that was taken from one state.
struct TakenCall {
    const State& before;
    const CallSite& call;
    const Continuations& after;
    /// The variable behind each of the values that `before` has.
    const std::vector<ir::VariableId>& variables;
    std::size_t earlierReads;
};

using CallListener = std::function<void(Analysis&, const TakenCall&)>;

/// Runs the method once, on an empty heap that grows by abduction.
Analysed analyseMethod(const Surroundings& surroundings, ir::FunctionId function, const CallListener& listener = {});

} // namespace jhorn::heapmodel::contracts
