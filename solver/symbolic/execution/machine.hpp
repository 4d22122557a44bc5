#pragma once

#include "ir/interpreter/inputs.hpp"
#include "solver/symbolic/execution/state.hpp"

namespace jhorn::solver::symbolic {

/// An input, and the runs that draw it.
struct Draw {
    const Path* path;
    Value value;
};

struct InputSupply {
    /// In the order they were made, which on any one run is the order in which it draws them.
    std::vector<Draw> draws;
    /// If set, the inputs are these constants, and there are no draws.
    const ir::Inputs* given = nullptr;
};

/// Executes statements on a state: the domain of ir::step. The world's knowledge must be at the state's path.
///
/// A reference is one of finitely many addresses, each under a guard. An access goes to each address that the path
/// allows. The checks before it have ruled out null, a wrong class and a wrong index, so an address like that can only
/// belong to no run, and is skipped.
class Machine {
public:
    Machine(World& world, State& state, InputSupply& inputs, bool mayForget)
        : world_(world), terms_(world.terms), state_(state), heap_(state.heap), inputs_(inputs), mayForget_(mayForget) {
    }

    [[nodiscard]] Value read(const ir::Operand& operand) const { return state_.frame.read(operand); }
    void write(ir::VariableId variable, Value value) { state_.frame.variables.edit(variable) = value; }

    Value binary(const ir::Binary& statement, Value left, Value right) {
        return terms_.binary(statement.op, known(left), known(right));
    }
    Value convert(Type /*from*/, Type to, Value value) { return terms_.convert(to, known(value)); }
    Value select(Value condition, Value ifTrue, Value ifFalse);
    Value input(Type type, bool fromVerifier);
    void intrinsic(const ir::Intrinsic& statement);

    Value newObject(ir::ClassId type) { return allocate(type, {}); }
    Value newArray(ir::ClassId type, Value length);
    Value length(Value object);
    Value instanceOf(Value object, ir::ClassId type, bool exact);

    Value loadField(Value object, ir::FieldId field);
    void storeField(Value object, ir::FieldId field, Value value);
    Value loadElement(Value array, Value index, Type type);
    void storeElement(Value array, Value index, Type type, Value value);
    Value loadStatic(ir::StaticId variable);
    void storeStatic(ir::StaticId variable, Value value) { heap_.statics.cells.edit(variable) = value; }

private:
    [[nodiscard]] Value known(Value value) const {
        return value.isConstant() ? value : world_.knowledge.simplified(value, 0);
    }
    [[nodiscard]] ir::ClassId classAt(Address address) const { return world_.addresses.classAt(address); }
    Value allocate(ir::ClassId type, Object object);
    Value nextGiven(Type type, bool fromVerifier);

    /// The addresses that the reference can have here and that pass the test.
    template <class Test>
    std::vector<Case> targetsOf(Value reference, Test accepts) const {
        std::vector<Case> targets;
        for (const Case& each : terms_.casesOf(reference)) {
            const Value guard = world_.knowledge.simplified(each.guard, 2);
            if (guard.is(0) || each.value.is(0) || !accepts(each.value.bits)) continue;
            if (guard.is(1)) return {{guard, each.value}};
            targets.push_back(each);
        }
        if (targets.size() == 1) targets.front().guard = truth(true);
        return targets;
    }

    /// `compute(address)` for whichever of those addresses the reference has.
    template <class Test, class Compute>
    Value gather(Value reference, Value otherwise, Test accepts, Compute compute) {
        if (reference.isConstant())
            return reference.bits != 0 && accepts(reference.bits) ? compute(reference.bits) : otherwise;
        std::vector<Case> results = targetsOf(reference, accepts);
        for (Case& result : results) result.value = compute(result.value.bits);
        return results.empty() ? otherwise : terms_.choose(results);
    }

    [[nodiscard]] bool hasField(Address address, ir::FieldId field) const;
    [[nodiscard]] bool isArrayOf(Address address, Type type) const;
    [[nodiscard]] std::optional<Value> textAt(Address address) const { return heap_.textAt(world_.addresses, address); }
    [[nodiscard]] Interval placesOf(Value index, const Object& array) const;

    // intrinsics.cpp
    Value textOf(Value string);
    Value observed(Value text);
    Value newString(Value text);
    Value charAt(Value text, Value index);
    Value indexOf(Value text, Value part, Value from);
    Value numeric(IntrinsicOp op, Type result, Value first, Value second);
    Value compute(const ir::Intrinsic& statement, Type result);
    Value intern(Value string);
    Value canStore(Value array, Value value);

    World& world_;
    Terms& terms_;
    State& state_;
    Heap& heap_;
    InputSupply& inputs_;
    bool mayForget_;
};

} // namespace jhorn::solver::symbolic
