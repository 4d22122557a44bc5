// What an explorer needs to know of the program's control flow.
#pragma once

#include "ir/analysis/control_flow.hpp"
#include "solver/symbolic/terms/term.hpp"

#include <map>
#include <optional>

namespace jhorn::solver::symbolic {

/// What can come of a run within one call. Getting to an Unsupported counts as failing.
struct Prospects {
    bool fail = false;
    bool returns = false;
    bool throws = false;

    bool operator==(const Prospects&) const = default;
};

/// Puts blocks in an order in which running the earliest first lets all states that can meet at a block arrive there
/// before any leaves: a block follows its predecessors, and a loop's exits follow its whole body.
class Outline {
public:
    explicit Outline(const ir::Function& function);

    [[nodiscard]] std::uint32_t placeOf(ir::BlockId block) const { return places_[block]; }
    /// Where states wait that go round this head's loop again: after its body.
    [[nodiscard]] std::uint32_t placeOfNextRound(ir::BlockId head) const { return nextRounds_[head]; }
    /// Counts from 1. The entry, where a recursion goes round, has 0.
    [[nodiscard]] std::uint32_t numberOfLoop(ir::BlockId head) const { return loopNumbers_[head]; }
    /// Without its parameters.
    const std::vector<ir::VariableId>& liveAt(ir::BlockId block);

    const ir::Function& function;
    const ir::ControlFlow flow;
    /// By block.
    std::vector<Prospects> prospects;
    /// By block: whether it neither touches the heap nor draws an input.
    std::vector<bool> onlyComputes;
    bool recursive = false;
    bool hasLoop = false;
    /// A call that returns has changed nothing, and its result follows from the numbers and texts that it was given.
    bool isFunctional = false;
    /// Of a recursive function, by constant arguments: what a call returned that only computed.
    std::map<std::vector<Value>, std::vector<Value>> results;

private:
    std::vector<std::uint32_t> places_;
    std::vector<std::uint32_t> nextRounds_;
    std::vector<std::uint32_t> loopNumbers_;
    std::vector<std::vector<ir::VariableId>> live_;
};

/// By function; empty for one that the entry never reaches.
std::vector<std::optional<Outline>> outlinesOf(const ir::Program& program);

} // namespace jhorn::solver::symbolic
