#include "solver/symbolic/execution/machine.hpp"

#include "ir/interpreter/java_text.hpp"

namespace jhorn::solver::symbolic {

Value Machine::select(Value condition, Value ifTrue, Value ifFalse) {
    return terms_.select(world_.knowledge.simplified(condition), ifTrue, ifFalse);
}

Value Machine::input(Type type, bool fromVerifier) {
    const Value value = inputs_.given != nullptr ? nextGiven(type, fromVerifier) : terms_.input(type);
    if (!value.isConstant()) inputs_.draws.push_back({state_.path, value});
    return type == Type::Ref ? newString(value) : value;
}

Value Machine::nextGiven(Type type, bool fromVerifier) {
    const ir::Inputs& given = *inputs_.given;
    if (state_.givenDrawn >= given.size() || given[state_.givenDrawn].type != type)
        throw TooComplex("the run draws other inputs than were given");
    const ir::InputValue& value = given[state_.givenDrawn++];
    // The interpreter decodes such text, and so may have seen another.
    if (!fromVerifier && ir::toUtf16(ir::toUtf8(value.text)) != value.text) throw TooComplex("a lone surrogate");
    return type == Type::Ref ? terms_.literals.of(value.text) : constantOf(type, value.bits);
}

Value Machine::allocate(ir::ClassId type, Object object) {
    return constantOf(Type::Ref, heap_.allocate(world_.addresses, type, std::move(object)));
}

Value Machine::newArray(ir::ClassId type, Value length) {
    if (!length.isConstant()) world_.feasibility.keepSmall(length);
    return allocate(type, {.length = length});
}

bool Machine::hasField(Address address, ir::FieldId field) const {
    const ir::ClassId owner = world_.program.fields[field].owner;
    return heap_.find(address) != nullptr &&
           (classAt(address) == owner || world_.program.isSubtype(classAt(address), owner));
}

bool Machine::isArrayOf(Address address, Type type) const {
    const std::optional<Type> element = world_.program.classes[classAt(address)].elementType;
    return heap_.find(address) != nullptr && element && ir::promoted(*element) == ir::promoted(type);
}

Value Machine::length(Value object) {
    if (!object.isConstant() || textAt(object.bits)) observed(textOf(object));
    return gather(
        object, integer(0), [&](Address address) { return textAt(address) || heap_.find(address) != nullptr; },
        [&](Address address) {
            const std::optional<Value> text = textAt(address);
            return text ? world_.sequences.length(*text) : heap_.find(address)->length;
        });
}

Value Machine::instanceOf(Value object, ir::ClassId type, bool exact) {
    const auto passes = [&](Address address) {
        return address != 0 &&
               (classAt(address) == type || (!exact && world_.program.isSubtype(classAt(address), type)));
    };
    if (object.isConstant()) return truth(passes(object.bits));
    std::vector<Case> outcomes = terms_.casesOf(object);
    for (Case& outcome : outcomes) outcome.value = truth(passes(outcome.value.bits));
    return terms_.truthOf(outcomes);
}

Value Machine::loadField(Value object, ir::FieldId field) {
    const Type type = world_.program.fields[field].type;
    return gather(
        object, constantOf(type, 0), [&](Address address) { return hasField(address, field); },
        [&](Address address) { return heap_.find(address)->cell(world_.cellOfField[field], type); });
}

void Machine::storeField(Value object, ir::FieldId field, Value value) {
    for (const auto& [guard, target] : targetsOf(object, [&](Address address) { return hasField(address, field); })) {
        Value& cell = heap_.edit(target.bits).cells.edit(world_.cellOfField[field]);
        cell = mergeStored(terms_, guard, value, cell);
    }
}

Interval Machine::placesOf(Value index, const Object& array) const {
    return meet(world_.knowledge.rangeOf(index),
                {0, std::max<Rank>(world_.knowledge.rangeOf(array.length).high, 0) - 1});
}

Value Machine::loadElement(Value array, Value index, Type type) {
    const Value zero = constantOf(type, 0);
    return gather(
        array, zero, [&](Address address) { return isArrayOf(address, type); },
        [&](Address address) {
            const Object& object = *heap_.find(address);
            const Interval places = placesOf(index, object);
            return places.isEmpty() ? zero
                                    : Elements(terms_, world_.sequences, type).load(object, known(index), places);
        });
}

void Machine::storeElement(Value array, Value index, Type type, Value value) {
    for (const auto& [guard, target] : targetsOf(array, [&](Address address) { return isArrayOf(address, type); })) {
        Object& object = heap_.edit(target.bits);
        if (const Interval places = placesOf(index, object); !places.isEmpty())
            Elements(terms_, world_.sequences, type).store(object, known(index), places, value, guard);
    }
}

Value Machine::loadStatic(ir::StaticId variable) {
    return heap_.statics.cell(variable, world_.program.statics[variable].type);
}

} // namespace jhorn::solver::symbolic
