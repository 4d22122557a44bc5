// The meaning of each statement, generic in what a value is: concrete and symbolic runs both step through here.
//
// A Domain holds the values of the current frame and the heap, and has these members:
//
//   Value read(const Operand&)                    void write(VariableId, Value)
//   Value binary(const Binary&, Value, Value)     Value convert(Type from, Type to, Value)
//   Value select(Value, Value, Value)             Value input(Type, bool fromVerifier)
//   void intrinsic(const Intrinsic&)              (reads its own arguments and writes its result)
//   Value newObject(ClassId)                      Value newArray(ClassId, Value length)
//   Value length(Value)                           Value instanceOf(Value, ClassId, bool exact)
//   Value loadField(Value, FieldId)               void storeField(Value, FieldId, Value)
//   Value loadElement(Value, Value, Type)         void storeElement(Value, Value, Type, Value)
//   Value loadStatic(StaticId)                    void storeStatic(StaticId, Value)
//
// and, if it runs programs with layouts, `void pull(const Pull&)` and `void push(const Push&)`.
// Control flow is left to the caller: a concrete run follows one edge, where a symbolic one forks and merges.
#pragma once

#include "ir/program.hpp"

namespace jhorn::ir {

template <class Domain>
class Step {
public:
    Step(Domain& domain, const Function& function) : domain_(domain), function_(function) {}

    void operator()(const Binary& s) { write(s.result, domain_.binary(s, read(s.left), read(s.right))); }
    void operator()(const Convert& s) {
        write(s.result, domain_.convert(s.value.type, typeOf(s.result), read(s.value)));
    }
    void operator()(const Select& s) {
        write(s.result, domain_.select(read(s.condition), read(s.ifTrue), read(s.ifFalse)));
    }
    void operator()(const Input& s) { write(s.result, domain_.input(typeOf(s.result), s.fromVerifier)); }
    void operator()(const Intrinsic& s) { domain_.intrinsic(s); }

    void operator()(const New& s) {
        write(s.result, s.length ? domain_.newArray(s.type, read(*s.length)) : domain_.newObject(s.type));
    }
    void operator()(const Length& s) { write(s.result, domain_.length(read(s.object))); }
    void operator()(const InstanceOf& s) { write(s.result, domain_.instanceOf(read(s.object), s.type, s.exact)); }

    void operator()(const LoadField& s) { write(s.result, domain_.loadField(read(s.object), s.field)); }
    void operator()(const StoreField& s) { domain_.storeField(read(s.object), s.field, read(s.value)); }
    void operator()(const LoadElement& s) {
        write(s.result, domain_.loadElement(read(s.array), read(s.index), typeOf(s.result)));
    }
    void operator()(const StoreElement& s) {
        domain_.storeElement(read(s.array), read(s.index), s.elementType, read(s.value));
    }
    void operator()(const LoadStatic& s) { write(s.result, domain_.loadStatic(s.variable)); }
    void operator()(const StoreStatic& s) { domain_.storeStatic(s.variable, read(s.value)); }

    void operator()(const Pull& s) {
        if constexpr (requires { domain_.pull(s); })
            domain_.pull(s);
        else
            throw InternalError("this kind of run cannot pull");
    }
    void operator()(const Push& s) {
        if constexpr (requires { domain_.push(s); })
            domain_.push(s);
        else
            throw InternalError("this kind of run cannot push");
    }
    void operator()(const Havoc&) { throw InternalError("a havoc cannot be run"); }
    void operator()(const Query&) { throw InternalError("a query cannot be run"); }

private:
    decltype(auto) read(const Operand& operand) { return domain_.read(operand); }
    void write(VariableId variable, auto value) { domain_.write(variable, std::move(value)); }
    [[nodiscard]] Type typeOf(VariableId variable) const { return function_.variables[variable].type; }

    Domain& domain_;
    const Function& function_;
};

/// Executes one statement of the function.
template <class Domain>
void step(Domain& domain, const Function& function, const Operation& operation) {
    Step<Domain> execute(domain, function);
    // Most statements are arithmetic, and this spares them an indirect call.
    if (const auto* binary = std::get_if<Binary>(&operation))
        execute(*binary);
    else
        std::visit(execute, operation);
}

} // namespace jhorn::ir
