#pragma once

#include "horn/clauses.hpp"

#include <unordered_map>

namespace jhorn::horn {

/// What the variables of a function stand for since the last predicate.
using Values = std::unordered_map<ir::VariableId, Value>;

inline Value valueOf(const Values& values, const ir::Operand& operand) {
    return operand.isConstant() ? Value::ofConstant(operand.type, operand.bits) : values.at(operand.variable);
}

/// Grows one path of a system, step by step.
class PathBuilder {
public:
    PathBuilder(System& system, StepId end) : system_(system), end_(end) {}

    [[nodiscard]] StepId end() const { return end_; }
    /// The following steps stand at this place.
    void moveTo(ir::Position position) { position_ = position; }

    void add(Term fact, Detail detail = {});
    /// Any value of the variable's type.
    Value arbitrary(const ir::Variable& variable);
    Value draw(const ir::Variable& variable);
    Value compute(const Computation& computation, const std::string& name);
    Value select(Term condition, const Value& ifTrue, const Value& ifFalse, const std::string& name);

    /// An atom of these values, or of variables that are made equal to them.
    Atom atomOf(PredicateId predicate, const std::vector<Value>& values);
    /// Assumes an atom that has only its first arguments. Returns the others, which are new.
    /// `known` is empty, or has for each column a range that holds all that the predicate is derived of.
    std::vector<Value> assume(Atom atom, std::span<const Interval> known = {});
    /// Makes a clause of the path so far.
    void conclude(Atom head, bool closesLoop = false);

private:
    void addFacts(const Calculator& calculator);

    System& system_;
    StepId end_;
    ir::Position position_;
};

/// The end of a path, and the values that it hands on.
struct Arrival {
    StepId end;
    std::vector<Value> values;
};

/// One arrival for several with the same last atom. Values that differ get new variables, like those given.
Arrival merge(System& system, const std::vector<Arrival>& arrivals, std::span<const ir::Variable> variables);

} // namespace jhorn::horn
