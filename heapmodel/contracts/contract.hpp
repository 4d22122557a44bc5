// What a caller knows of a method.
//
// The meaning: take a state on entry in which every requirement holds whose guard may. Then the method dereferences no
// null, and if it ends, it ends as one of the outcomes says. A gap withdraws that promise.
#pragma once

#include "heapmodel/contracts/heap/state.hpp"
#include "heapmodel/contracts/logic/guards.hpp"

#include <atomic>

namespace jhorn::heapmodel::contracts {

/// That a reference is not null, or that two are not the same. It is met if the path to a reference meets null early.
struct Requirement {
    Literal literal;
    /// When it is needed: under any of these for sure.
    std::vector<Guard> guards;
    /// And perhaps under this one. Breaking it then is no report.
    std::optional<Guard> doubtfulGuard;

    [[nodiscard]] bool isUnconditional() const { return !guards.empty() && guards.front().literals.empty(); }
    /// Says whether it is required in more states than before.
    bool addDoubtful(const Guard& guard);
};

struct Outcome {
    bool throws;
    State state;
};

/// Set once some call is known to lead to a fault. The analyses of all callers share it.
using Reached = std::shared_ptr<std::atomic<bool>>;

/// A fault in or below a private method, which is reported only if a caller can make the guard hold.
struct Hazard {
    Guard guard;
    Reached isReached;
};

/// Why a contract is partial.
struct Gap {
    enum class Kind : std::uint8_t {
        UnknownCall,
        PartialCallee,
        AliasedCall, ///< The callee's contract has no case for how the arguments overlap.
        NullDereference,
        Unproved, ///< That `text` is not null.
        TooDeep,  ///< A recursion needs more of a structure the deeper it goes.
        TooLarge,
        Unsupported,
    };
    Kind kind;
    ir::Position position;
    ir::FunctionId callee = ir::none;
    std::string_view text;
};

struct Contract {
    explicit Contract(const Declarations& declarations) : terms(declarations) {}

    Terms terms;
    std::vector<Requirement> requirements;
    std::vector<Outcome> outcomes;
    /// The places whose values from entry it reads, as generalised Loads.
    std::vector<TermId> reads;
    bool readsMore = false; ///< Than can be listed.
    std::optional<Gap> gap;
    std::vector<Hazard> hazards;
    bool endsProcess = false; ///< On some path.

    /// Null if it would be one too many.
    Requirement* requirementOf(Literal literal);
    void addRead(TermId place);
};

/// Carries terms into another table. Vague ones become unlike any that it has.
class Importer {
public:
    Importer(const Terms& from, Terms& to)
        : from_(from), to_(to), serial_(to.newSerials()), ids_(from.count(), ir::none) {}

    TermId operator()(TermId id);
    Literal operator()(Literal literal) { return to_.literal((*this)(literal.atom), literal.holds); }
    Guard operator()(Guard guard);
    State operator()(State state);

private:
    const Terms& from_;
    Terms& to_;
    Serial serial_;
    std::vector<TermId> ids_;
};

/// The same contract with only the terms that it uses, and only so many guards.
Contract compacted(const Contract& contract);

} // namespace jhorn::heapmodel::contracts
