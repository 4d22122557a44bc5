#pragma once

#include "solver/symbolic/execution/heap.hpp"
#include "solver/symbolic/execution/outline.hpp"
#include "solver/symbolic/feasibility/feasibility.hpp"

namespace jhorn::solver::symbolic {

/// What all states of all explorers share.
struct World {
    explicit World(const ir::Program& explored);

    const ir::Program& program;
    std::vector<std::optional<Outline>> outlines = outlinesOf(program);
    /// By field: its cell in an object.
    std::vector<std::uint32_t> cellOfField;
    Addresses addresses{program};
    Terms terms{program.strings};
    Value emptyText = terms.literals.of(u"");
    Sequences sequences{terms};
    Paths paths{terms};
    Knowledge knowledge{terms};
    Feasibility feasibility{terms, sequences, knowledge};
};

/// How long a loop has run since it was entered, or how deep a recursion is.
struct Rounds {
    /// A round that narrows the path weighs as much as this many that do not.
    static constexpr std::uint64_t symbolic = 1024;

    std::uint64_t weight = 0;
    const Path* path = nullptr; ///< At the last round.
};

struct Frame;

/// A calling frame. It frees a deep stack without recursing.
class Caller : public std::shared_ptr<Frame> {
public:
    Caller() = default;
    explicit Caller(Frame&& frame);
    Caller(const Caller&) = default;
    Caller(Caller&&) = default;
    Caller& operator=(const Caller&) = default;
    Caller& operator=(Caller&&) = default;
    ~Caller();
};

struct Frame {
    Outline* outline = nullptr;
    /// In the innermost frame, the block to run next; in a caller, the one that ends in the call.
    ir::BlockId block = 0;
    std::uint32_t depth = 0;
    /// Whether a failure is still possible once this call has returned, or has thrown.
    bool returnMatters = false;
    bool throwMatters = false;
    /// Its arguments are constants, and it has done nothing but compute with them.
    bool isPure = false;
    /// By the number of the loop.
    PagedVector<Rounds> rounds;
    PagedVector<Value> variables;
    Caller caller;

    [[nodiscard]] const ir::Block& current() const { return outline->function.blocks[block]; }

    /// Whether a run that goes on at this block can fail at all.
    [[nodiscard]] bool matters(ir::BlockId next) const {
        const Prospects& prospects = outline->prospects[next];
        return prospects.fail || (prospects.returns && returnMatters) || (prospects.throws && throwMatters);
    }

    [[nodiscard]] Value read(const ir::Operand& operand) const {
        return operand.isConstant() ? constantOf(operand.type, operand.bits) : variables[operand.variable];
    }
};

/// A set of runs that are all at the same place.
struct State {
    Frame frame;
    Heap heap;
    Path* path = nullptr;
    /// It came by a back edge or a recursive call.
    bool startsRound = false;
    /// How often it has left a long loop for later.
    unsigned yields = 0;
    /// Where inputs are given: how many it has drawn, or `none` if its runs differ in that.
    std::uint32_t givenDrawn = 0;

    /// Takes in the runs of another state at the same block of the same call.
    void merge(const State& other, World& world);
    /// The text of a reference; an empty one where it is no String.
    [[nodiscard]] Value textOf(Value reference, World& world) const;
    /// The innermost place in the user's code, given that in the innermost frame.
    [[nodiscard]] ir::Position userPosition(const ir::Program& program, ir::Position innermost) const;
};

} // namespace jhorn::solver::symbolic
