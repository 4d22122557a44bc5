// What the code of an open world uses and nothing declares: the members of missing classes, generated members, and
// overloads and lambdas that cannot be typed without them. Each use becomes a call of a method that is known by its
// name alone, and takes the operands. Its result has the unknown type, which converts to and from any other.

#include "frontend/semantics/attribution/attributor.hpp"

#include <algorithm>
#include <utility>

namespace jhorn::frontend::semantics {
namespace {

const typed::Call* asUnknownCall(Tree tree) {
    const auto* call = std::get_if<typed::Call>(&tree->node);
    return call && call->method->isMissing ? call : nullptr;
}

} // namespace

typed::Expressions Attributor::unknownArguments(const Operands& arguments) {
    typed::Expressions trees;
    for (const Operand& argument : arguments) {
        const bool needsTarget = argument.as<Function>() || argument.as<Choice>();
        trees.push_back((needsTarget ? assign(argument, classes_.unknownType()) : standalone(argument)).tree);
        if (trees.back()->type->kind == TypeKind::Void) mismatch(argument.position, "this gives no value");
    }
    return trees;
}

const Method& Attributor::unknownMethod(const Type* site, std::string name, bool isStatic,
                                        const typed::Expressions& arguments, const Type* result) {
    TypeList parameters;
    for (const Tree argument : arguments)
        parameters.push_back(argument->type->isPrimitive() ? argument->type : classes_.unknownType());
    const ClassSymbol* owner = types_.erasure(site)->symbol;
    return members_.undeclaredMethod(
        {owner ? owner : classes_.unknownType()->symbol, std::move(name), std::move(parameters), result, isStatic});
}

Value Attributor::unknownCall(const Type* site, std::string name, Tree receiver, const Operands& arguments,
                              Position position, const Type* result) {
    if (receiver && !receiver->type->isReference()) mismatch(position, describe(receiver->type) + " has no members");
    typed::Expressions trees = unknownArguments(arguments);
    const Method& method =
        unknownMethod(site, std::move(name), !receiver, trees, result ? result : classes_.unknownType());
    return makeCall(method, receiver, std::move(trees), false, position);
}

Value Attributor::unknownMember(const Qualifier& target, const ast::Identifier& name, const Operands& arguments) {
    return unknownCall(target.value ? target.value->type : target.type, name.text,
                       target.value ? target.value->tree : nullptr, arguments, name.position);
}

/// Unless it is imported, it may be inherited or generated, and so may change the fields of `this`.
Value Attributor::unknownUnqualifiedCall(const ast::Identifier& name, const Operands& arguments, const Scope& scope) {
    const bool isImported = std::ranges::any_of(scope.unit->syntax->imports, [&](const ast::Import& import) {
        return import.isStatic && import.name.back().text == name.text;
    });
    if (isImported || scope.isStatic) return unknownMember({.type = classes_.unknownType()}, name, arguments);
    return unknownMember({captures_.instance(*scope.owner, *scope.frame, name.position)}, name, arguments);
}

Value Attributor::unknownOperation(std::string name, const Values& operands, Position position, const Type* result) {
    return unknownCall(classes_.unknownType(), std::move(name), nullptr, operandsOf(operands), position, result);
}

std::optional<Value> Attributor::unknownStore(Value place, const ast::Expression* assigned, const Scope& scope) {
    const typed::Call* read = asUnknownCall(place.tree);
    if (!read) return std::nullopt;
    typed::Expressions arguments = read->arguments;
    if (assigned) arguments.push_back(unknownArguments({operand(*assigned, scope)}).front());
    const Method& write =
        unknownMethod(read->method->owner->erased, read->method->name + '=', !read->receiver, arguments, place.type);
    return makeCall(write, read->receiver, std::move(arguments), false, place.position());
}

/// The value need not be a box, so nothing is dereferenced.
Value Attributor::unknownAsPrimitive(Value value, const Type* target) {
    const typed::Call* call = asUnknownCall(value.tree);
    if (!call) return unknownOperation('(' + describe(target) + ')', {value}, value.position(), target);
    const Method& method =
        unknownMethod(call->method->owner->erased, call->method->name, !call->receiver, call->arguments, target);
    return makeCall(method, call->receiver, call->arguments, false, value.position());
}

/// A lambda is still a closure, so that its body is lowered.
Value Attributor::unknownFunction(Function& function) {
    const Type* unknown = classes_.unknownType();
    if (!function.lambda) {
        return unknownCall(function.site, "::" + function.reference->name.text,
                           function.receiver ? function.receiver->tree : nullptr, {}, function.position);
    }
    open(function, TypeList(function.lambda->parameters.size(), unknown));
    const Value* first = function.results.empty() ? nullptr : function.results.front().value();
    const bool isVoid = function.results.empty() || (first && first->type->kind == TypeKind::Void);
    TypeList parameters;
    for (const Local* parameter : function.parameters) parameters.push_back(parameter->type);
    const Method& method = members_.undeclaredMethod(
        {unknown->symbol, "apply", parameters, isVoid ? primitive(TypeKind::Void) : unknown, false});
    return {closure(function, {.method = &method, .parameters = parameters, .result = method.result}, {unknown}).tree,
            unknown};
}

void Attributor::narrowOverloads(std::vector<Selection>& applicable, const Operands& arguments) {
    for (std::size_t i = 0; i < arguments.size() && applicable.size() > 1; ++i) {
        const Value* value = arguments[i].value();
        if (!value || !classes_.isIncomplete(value->type)) continue;
        const Type* type = types_.erasure(value->type);
        const auto parameterOf = [&](const Selection& one) { return types_.erasure(one.parameter(i)); };
        const bool isDecided = std::ranges::all_of(
            applicable, [&](const Selection& one) { return classes_.isErasedSubtype(type, parameterOf(one)); });
        const bool areAlike =
            std::ranges::count(applicable, parameterOf(applicable[0]), parameterOf) == std::ssize(applicable);
        if (!isDecided && !areAlike)
            std::erase_if(applicable, [&](const Selection& one) { return parameterOf(one) != type; });
    }
}

/// What is not yet inferred stays unknown.
void Attributor::abandonInference(const Constraints& constraints) {
    for (const Type* type : constraints.unknowns) {
        TypeList open;
        collectUnknowns(type, open);
        for (const Type* unknown : open) unknown->variable->instance = classes_.unknownType();
    }
    for (Invocation* nested : constraints.nested) nested->isSolved = true;
}

} // namespace jhorn::frontend::semantics
