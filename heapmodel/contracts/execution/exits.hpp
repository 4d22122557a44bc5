#pragma once

#include "heapmodel/contracts/execution/analysis.hpp"

namespace jhorn::heapmodel::contracts {

/// Turns the states in which a method ends into the outcomes of its contract, and notes what they leak.
class Exits {
public:
    explicit Exits(Analysis& analysis) : analysis_(analysis) {}

    /// The state's one value, if any, is the result or the exception.
    void add(State state, bool throws);
    void finish();

private:
    void noteLeaks(State& state, const std::vector<TermId>& live, bool throws);
    void keepWhatCallersSee(State& state, const std::vector<TermId>& live);

    Analysis& analysis_;
    std::vector<State> returned_;
    std::vector<State> thrown_;
};

} // namespace jhorn::heapmodel::contracts
