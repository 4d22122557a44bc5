#include "frontend/lowering/code/method_lowering.hpp"
#include "frontend/lowering/context.hpp"

#include <utility>

namespace jhorn::frontend::lowering {

using ir::Operand;

Operand MethodLowering::classIdOf(const typed::ClassLiteral& node) {
    if (node.type->isReference()) return integer(context_.tables.classId(node.type));
    return integer(-1 - static_cast<ir::Bits>(node.type->kind));
}

Operand MethodLowering::evaluate(const typed::ClassLiteral& node) {
    if (context_.isOpen) return callJvm("java.lang.Class", "<literal>", {classIdOf(node)});
    return code_.assumeNotNull(code_.invoke(context_.tables.model("java.lang.Class", "ofId"), {classIdOf(node)}));
}

Operand MethodLowering::evaluate(const typed::New& node, const Expression& whole) {
    if (!context_.isOpen && whole.type == context_.tables.typeOf(context_.program.stringClass)) return newString(node);
    const ClassSymbol& symbol = *whole.type->symbol;
    if (symbol.origin != ir::Origin::Library) code_.initialize(symbol);
    if (!context_.isOpen && node.constructor == nullptr && node.presets.empty() &&
        symbol.nesting == ClassSymbol::Nesting::Lambda)
        return soleInstance(symbol);

    // Nothing can tell that the allocation comes after the arguments, and it keeps the object's first stores together.
    std::vector<Operand> presets;
    presets.reserve(node.presets.size());
    for (const typed::Preset& preset : node.presets) presets.push_back(evaluate(preset.value));
    std::vector<Operand> arguments = evaluate(node.arguments);
    if (!code_.reachable()) return ir::null;
    const Operand object = code_.allocate(context_.dispatch.instantiate(whole.type));
    for (std::size_t i = 0; i < presets.size(); ++i)
        code_.append(ir::StoreField{object, context_.tables.fieldId(*node.presets[i].field), presets[i]});
    arguments.insert(arguments.begin(), object);
    if (node.constructor != nullptr) code_.invoke(*node.constructor, std::move(arguments));
    return object;
}

/// The JVM makes a lambda that captures nothing once for each copy of its code, which `==` and collections can tell.
Operand MethodLowering::soleInstance(const ClassSymbol& closure) {
    const ir::StaticId holder = context_.tables.addStatic(displayName(closure) + ".<instance>", ir::Type::Ref);
    code_.onlyIf(code_.isNull(code_.emit<ir::LoadStatic>(ir::Type::Ref, holder)), true, [&] {
        code_.append(ir::StoreStatic{holder, code_.allocate(context_.dispatch.instantiate(closure.erased))});
    });
    return code_.assumeNotNull(code_.emit<ir::LoadStatic>(ir::Type::Ref, holder));
}

/// A string's text is fixed when it is made, so the model has a static method for each constructor.
Operand MethodLowering::newString(const typed::New& node) {
    std::vector<Operand> arguments = evaluate(node.arguments);
    for (const Method* factory : context_.java.methods(*node.constructor->owner, "construct"))
        if (factory->parameters == node.constructor->parameters)
            return code_.assumeNotNull(code_.invoke(*factory, std::move(arguments)));
    code_.end(ir::Unsupported{describe(*node.constructor) + " has no model"});
    return ir::null;
}

Operand MethodLowering::evaluate(const typed::NewArray& node, const Expression& whole) {
    const std::vector<Operand> lengths = evaluate(node.lengths);
    for (const Operand length : lengths) code_.checkSize(length);
    return newArray(whole.type, lengths, 0);
}

Operand MethodLowering::newArray(const Type* type, const std::vector<Operand>& lengths, std::size_t dimension) {
    const Operand array = code_.allocate(context_.dispatch.instantiate(type), lengths[dimension]);
    if (dimension + 1 < lengths.size())
        code_.repeat(lengths[dimension], [&](Operand index) {
            code_.append(
                ir::StoreElement{array, index, ir::Type::Ref, newArray(type->element, lengths, dimension + 1)});
        });
    return array;
}

Operand MethodLowering::evaluate(const typed::ArrayLiteral& node, const Expression& whole) {
    const Operand array = code_.allocate(context_.dispatch.instantiate(whole.type), integer(std::ssize(node.elements)));
    ir::Bits index = 0;
    for (const Expression* element : node.elements)
        code_.append(ir::StoreElement{array, integer(index++), irType(whole.type->element), evaluate(element)});
    return array;
}

Operand MethodLowering::newArrayLike(Operand array, const Type* type, Operand length) {
    if (!code_.reachable()) return ir::null;
    if (!hasSubtypes(type)) return code_.allocate(context_.dispatch.instantiate(type), length);
    return code_.assumeNotNull(code_.call(context_.routines.newArrayLike(type), {array, length}, ir::Type::Ref));
}

Operand MethodLowering::evaluate(const typed::ArrayClone& node) {
    const Operand array = evaluateNotNull(node.array);
    if (context_.isOpen) return callJvm("java.lang.Object", "<copy>", {array});
    const Operand length = code_.length(array);
    const Operand copy = newArrayLike(array, node.array->type, length);
    const ir::Type element = irType(node.array->type->element);
    code_.repeat(length, [&](Operand index) {
        code_.append(ir::StoreElement{copy, index, element, code_.emit<ir::LoadElement>(element, array, index)});
    });
    return copy;
}

} // namespace jhorn::frontend::lowering
