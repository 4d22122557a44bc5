// Horn clauses as data.
//
// The body of a clause is a path: a list of steps in the order in which the program takes them. Where branches meet,
// one step holds both ways there. Clauses share their common steps, so a system is as large as its program, and the
// order lets the forward analysis follow a clause and a derivation list its inputs.
#pragma once

#include "horn/encoding/calculator.hpp"
#include "ir/analysis/partition.hpp"
#include "ir/program.hpp"

namespace jhorn::horn {

using PredicateId = std::uint32_t;
using StepId = std::uint32_t;

enum class Role : std::uint8_t {
    Failure,  ///< Some check fails.
    Loop,     ///< The states at a loop head.
    Join,     ///< The states at the start of some other block.
    Entry,    ///< The arguments of a function's calls.
    Exit,     ///< Its arguments and results.
    Relation, ///< What was pushed to a layout.
};

struct Predicate {
    Role role;
    /// The name of the function or layout.
    std::string owner;
    ir::Position position;
    /// Whether it speaks of the user's code.
    bool forUser = false;
    /// A name is a Java expression, or marks a ghost by being empty or holding a `#`, `$` or `<`.
    std::vector<ir::Variable> columns;
    /// One for each column; models speak of these.
    std::vector<Term> parameters;
};

struct Atom {
    PredicateId predicate;
    std::vector<Term> arguments; ///< Distinct variables.
};

/// The path went one of two ways since the previous step.
struct Either {
    StepId left;
    StepId right;
};

/// The program draws an input.
struct Draw {
    ir::Type type;
    Term variable;
};

/// The fact allows more results than Java does.
struct Approximation {
    Computation computation;
    Value result;
};

/// The heap model gave up on a value.
struct Forgotten {
    Term variable;
};

/// The path takes one way out of a branch.
struct Turn {
    bool taken;
};

/// The run fails, or meets something that has no model.
struct Check {
    std::string unsupported; ///< The reason; empty for a failure.
};

using Detail = std::variant<std::monostate, Atom, Either, Draw, Wrap, Approximation, Forgotten, Turn, Check>;

struct Step {
    StepId previous = ir::none;
    Term fact = truth;
    Detail detail;
    ir::Position position;
    /// The latest step up to here that is an Atom. Only paths that agree on it can be merged.
    StepId lastAtom = ir::none;
    /// The number of previous steps.
    std::uint32_t depth = 0;
};

struct Clause {
    StepId last;
    Atom head;
    ir::Position position;
    /// Whether it goes back to the head of a loop.
    bool closesLoop = false;
};

/// A clause's path as one formula.
struct Body {
    std::vector<Atom> atoms;
    Term constraint;
};

/// By predicate, a formula over its parameters.
using Model = std::vector<Term>;

/// The predicate that must not be derivable.
inline constexpr PredicateId failure = 0;

struct System {
    explicit System(Terms& terms);

    PredicateId addPredicate(Predicate predicate);
    /// Without a previous step, it starts a path.
    StepId addStep(StepId previous, Term fact, Detail detail = {}, ir::Position position = {});
    /// A step that is reached when any of these is. They all have the same last atom.
    StepId merge(std::vector<StepId> ends);
    /// Adds the clauses that derive a failure from any of these steps.
    void failAfter(const std::vector<StepId>& ends);

    /// The steps right before it on its ways: none, one or two.
    [[nodiscard]] std::vector<StepId> predecessorsOf(StepId id) const;
    /// All steps on the ways to this one, by rising index, which is an order in which they can be taken.
    [[nodiscard]] std::vector<StepId> stepsTo(StepId last) const;
    [[nodiscard]] Body bodyOf(const Clause& clause) const;
    /// What the model says of the atom's arguments.
    [[nodiscard]] Term meaningOf(const Atom& atom, const Model& model) const;
    /// Puts each argument of the atom in one group with its parameter.
    void joinArguments(const Atom& atom, ir::Partition& variables) const;

    Terms& terms;
    std::vector<Predicate> predicates;
    std::vector<Step> steps;
    std::vector<Clause> clauses;
};

/// The variables that a clause quantifies over.
std::vector<Term> variablesOf(const Terms& terms, const Body& body, const Atom& head);

} // namespace jhorn::horn
