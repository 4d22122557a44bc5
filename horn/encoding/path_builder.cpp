#include "horn/encoding/path_builder.hpp"

#include <unordered_set>

namespace jhorn::horn {
namespace {

Term inRange(Terms& terms, const Value& value) {
    return value.isBoolean() ? truth : terms.within(value.number, value.range);
}

std::optional<Term> asVariable(const Terms& terms, const Value& value) {
    if (!value.isBoolean()) return value.number.asVariable();
    return terms[value.formula].isVariable() ? std::optional(value.formula) : std::nullopt;
}

} // namespace

void PathBuilder::add(Term fact, Detail detail) {
    end_ = system_.addStep(end_, fact, std::move(detail), position_);
}

Value PathBuilder::arbitrary(const ir::Variable& variable) {
    const Term forgotten = newVariable(system_.terms, variable.type, variable.name);
    Value value = Value::ofVariable(variable.type, forgotten);
    add(inRange(system_.terms, value), Forgotten{forgotten});
    return value;
}

Value PathBuilder::draw(const ir::Variable& variable) {
    const Term drawn = newVariable(system_.terms, variable.type, variable.name);
    Value value = Value::ofVariable(variable.type, drawn);
    if (variable.type == ir::Type::Count) value.range = {0, INT32_MAX}; // The length of a String.
    add(inRange(system_.terms, value), Draw{variable.type, drawn});
    return value;
}

Value PathBuilder::compute(const Computation& computation, const std::string& name) {
    Calculator calculator(system_.terms, name);
    Value result = calculator.compute(computation);
    if (calculator.approximated()) {
        add(calculator.allFacts(), Approximation{computation, result});
    } else {
        addFacts(calculator);
    }
    return result;
}

Value PathBuilder::select(Term condition, const Value& ifTrue, const Value& ifFalse, const std::string& name) {
    Calculator calculator(system_.terms, name);
    Value result = calculator.select(condition, ifTrue, ifFalse);
    addFacts(calculator);
    return result;
}

void PathBuilder::addFacts(const Calculator& calculator) {
    for (const Fact& fact : calculator.facts()) add(fact.formula, fact.wrap ? Detail(*fact.wrap) : Detail());
}

Atom PathBuilder::atomOf(PredicateId predicate, const std::vector<Value>& values) {
    Terms& terms = system_.terms;
    Atom atom{predicate};
    std::unordered_set<Term> used;
    for (std::size_t i = 0; i < values.size(); ++i) {
        std::optional<Term> variable = asVariable(terms, values[i]);
        if (!variable || !used.insert(*variable).second) {
            const ir::Variable& column = system_.predicates[predicate].columns[i];
            variable = newVariable(terms, column.type, column.name);
            add(same(terms, Value::ofVariable(column.type, *variable), values[i]));
        }
        atom.arguments.push_back(*variable);
    }
    return atom;
}

std::vector<Value> PathBuilder::assume(Atom atom, std::span<const Interval> known) {
    Terms& terms = system_.terms;
    const std::vector<ir::Variable>& columns = system_.predicates[atom.predicate].columns;
    std::vector<Value> values;
    std::vector<Term> ranges;
    for (std::size_t i = atom.arguments.size(); i < columns.size(); ++i) {
        atom.arguments.push_back(newVariable(terms, columns[i].type, columns[i].name));
        values.push_back(Value::ofVariable(columns[i].type, atom.arguments.back()));
        if (!known.empty() && !values.back().isBoolean()) values.back().range = known[i];
        ranges.push_back(inRange(terms, values.back()));
    }
    add(terms.all(std::move(ranges)), std::move(atom));
    return values;
}

void PathBuilder::conclude(Atom head, bool closesLoop) {
    system_.clauses.push_back({end_, std::move(head), position_, closesLoop});
}

Arrival merge(System& system, const std::vector<Arrival>& arrivals, std::span<const ir::Variable> variables) {
    Arrival merged = arrivals.front();
    std::vector<std::size_t> differing;
    for (std::size_t i = 0; i < variables.size(); ++i) {
        Value& value = merged.values[i];
        if (std::ranges::all_of(arrivals, [&](const Arrival& arrival) { return arrival.values[i] == value; })) continue;
        differing.push_back(i);
        Interval range = value.range;
        for (const Arrival& arrival : arrivals) range = hull(range, arrival.values[i].range);
        value = Value::ofVariable(variables[i].type, newVariable(system.terms, variables[i].type, variables[i].name));
        value.range = range;
    }
    std::vector<StepId> ends;
    for (const Arrival& arrival : arrivals) {
        StepId end = arrival.end;
        for (const std::size_t i : differing)
            end = system.addStep(end, same(system.terms, merged.values[i], arrival.values[i]));
        ends.push_back(end);
    }
    merged.end = system.merge(std::move(ends));
    return merged;
}

} // namespace jhorn::horn
