#pragma once

#include "heapmodel/contracts/execution/analysis.hpp"

namespace jhorn::heapmodel::contracts {

struct CallSite {
    ir::FunctionId callee;
    std::vector<TermId> arguments;
    /// Whether it lies in a `try`.
    bool isHandled;
};

/// Says a callee's terms in the caller's. A path from entry is read in the caller's heap, which is where the anti-frame
/// of a call comes from. All terms must be translated before the callee's writes are applied.
class Substitution {
public:
    Substitution(Analysis& analysis, State& state, const CallSite& call, const Terms& callee)
        : analysis_(analysis), terms_(analysis.terms), state_(state), call_(call), callee_(callee),
          ids_(callee.count(), ir::none) {}

    TermId operator()(TermId id);
    Literal operator()(Literal literal) { return terms_.literal((*this)(literal.atom), literal.holds); }

    /// Whether a path so far has led through null. Its value then means nothing.
    [[nodiscard]] bool metNull() const { return metNull_; }
    /// From now on the callee's nulls become this value, which is null too but has no origin to report.
    void replaceNulls(TermId value) { null_ = value; }
    /// The trace, as seen from this side of the call.
    [[nodiscard]] Trace throughCall(const Trace& trace) const;

private:
    TermId translate(TermId id);
    TermId translateLoad(const Term& term);
    TermId translateNode(TermId id);
    TermId anyReachableValue(Term term);

    Analysis& analysis_;
    Terms& terms_;
    State& state_;
    const CallSite& call_;
    const Terms& callee_;
    std::vector<TermId> ids_;
    bool metNull_ = false;
    TermId null_ = ir::none;
};

/// The caller's value for a callee's parameter or path of fields; `none` unless that is plain to see.
TermId untouchedInCaller(Terms& terms, const State& state, const CallSite& call, const Terms& callee, TermId path);

/// The caller's name for a place that a callee reads, without abducing anything; `none` if it lies in a new object.
TermId placeInCaller(Analysis& analysis, const State& state, const CallSite& call, const Terms& callee, TermId place);

} // namespace jhorn::heapmodel::contracts
