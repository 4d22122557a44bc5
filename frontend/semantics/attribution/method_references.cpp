// Method references (JLS 15.13). Once its parameters' types are known, a reference is the lambda that makes the call.

#include "frontend/semantics/attribution/attributor.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace jhorn::frontend::semantics {
namespace {

bool isConstructor(const Function& function) {
    return function.reference->name.text == "new";
}

bool isSuper(const Function& function) {
    return std::holds_alternative<ast::Super>(function.reference->target->node);
}

/// Whether it is `Type::method`, whose first parameter may be the receiver.
bool isUnbound(const Function& function) {
    return !function.receiver && !isConstructor(function);
}

} // namespace

std::vector<Signature> Attributor::referenced(const Function& function, const Type* site) {
    if (isConstructor(function)) return constructors(site, false);
    return signatures(site, members_.findMethods(site, function.reference->name.text),
                      resolveTypeArguments(function.reference->typeArguments, function.scope));
}

Operand Attributor::attribute(const ast::MethodReference& reference, Position position, const Scope& scope) {
    const Qualifier target = requireKnown(qualifier(*reference.target, scope));
    Function& function = newFunction(position, scope);
    function.reference = &reference;
    function.site = target.value ? target.value->type : target.type;
    if (isConstructor(function) && isMissing(function.site)) return Operand::of(unknownFunction(function));
    if (!function.site->isReference() || (isConstructor(function) && (target.value || function.site->variable))) {
        classes_.fail(position, "a method reference cannot start with " + describe(function.site));
    }
    if (target.value) {
        const Tree object = convert(*target.value, function.site).tree;
        function.receiver = trees_.value(position, object->type, typed::NullCheck{object});
        function.receiverField = &members_.addSyntheticField(*function.scope.frame, "receiver$", object->type);
    }
    if (function.site->kind == TypeKind::Array && isConstructor(function)) {
        function.exact = Signature{.parameters = {primitive(TypeKind::Int)}, .result = function.site};
        return {&function};
    }
    std::vector<Signature> candidates = referenced(function, relations_.memberSite(function.site));
    if (candidates.empty()) {
        if (classes_.isOpen()) return Operand::of(unknownFunction(function));
        mismatch(reference.name.position,
                 fmt::format("cannot find method {} in {}", reference.name.text, describe(function.site)));
    }
    std::erase_if(candidates, [&](const Signature& one) { return !members_.isAccessible(*one.method, *scope.owner); });
    const bool needsArguments = !target.value && classes_.isRaw(function.site);
    if (candidates.size() == 1 && !needsArguments && function.site->kind != TypeKind::Array &&
        !candidates[0].method->isVariadic && candidates[0].typeParameters.empty()) {
        function.exact = std::move(candidates[0]);
        function.exact->result = relations_.capture(function.exact->result);
    }
    return {&function};
}

bool Attributor::referenceHasArity(const Function& function, std::size_t arity) {
    if (function.exact && !function.exact->method) return arity == 1;
    return std::ranges::any_of(referenced(function, function.site), [&](const Signature& candidate) {
        const Method& method = *candidate.method;
        if (function.receiver && method.isStatic) return false;
        const std::size_t needed = method.parameters.size() + (isUnbound(function) && !method.isStatic ? 1 : 0);
        return method.isVariadic ? arity + 1 >= needed : arity == needed;
    });
}

bool Attributor::constrainExact(const Function& function, const Signature& signature) {
    const Signature& exact = *function.exact;
    const std::size_t skipped = signature.parameters.size() - exact.parameters.size();
    if (skipped == 1 && !relations_.isSubtypeUnchecked(signature.parameters.front(), function.site)) return false;
    for (std::size_t i = 0; i < exact.parameters.size(); ++i) {
        if (!relations_.isConvertible(signature.parameters[i + skipped], exact.parameters[i])) return false;
    }
    return signature.result->kind == TypeKind::Void || relations_.isConvertible(exact.result, pruned(signature.result));
}

/// `Type::method` is searched for twice: with all arguments, and with the first as the receiver.
Operand Attributor::callThroughType(const Function& function, Operands arguments) {
    const ast::Identifier& name = function.reference->name;
    const ClassSymbol& from = *function.scope.owner;
    std::vector<Signature> statics = referenced(function, function.site);
    std::erase_if(statics, [](const Signature& one) { return !one.method->isStatic; });
    if (const std::optional<Selection> found = select(statics, arguments, from, name.position)) {
        return invokeMethod(*found, {}, false, std::move(arguments), name.position);
    }
    if (arguments.empty() || !relations_.isSubtypeUnchecked(arguments.front().value()->type, function.site)) {
        if (classes_.isOpen()) return Operand::of(unknownMember({.type = function.site}, name, arguments));
        mismatch(name.position, fmt::format("no method {} in {} fits here", name.text, describe(function.site)));
    }
    Value receiver = *arguments.front().value();
    arguments.erase(arguments.begin());
    const Type* seen =
        classes_.isRaw(function.site) ? classes_.asSuper(receiver.type, *function.site->symbol) : nullptr;
    receiver.type = relations_.memberSite(seen ? seen : function.site);
    return callOn({receiver}, false, name, resolveTypeArguments(function.reference->typeArguments, function.scope),
                  std::move(arguments), from);
}

Operand Attributor::referencedCall(Function& function) {
    const Position position = function.position;
    const Scope& scope = function.scope;
    Operands arguments;
    for (const Local* parameter : function.parameters) {
        arguments.push_back(
            Operand::of({trees_.read(position, *parameter).tree, relations_.capture(parameter->genericType)}));
    }
    if (isUnbound(function)) return callThroughType(function, std::move(arguments));
    if (function.receiver) {
        const Tree self = captures_.instance(*scope.frame, *scope.frame, position).tree;
        const Value receiver{trees_.field(position, self, *function.receiverField).tree, function.site};
        return callOn({receiver}, isSuper(function), function.reference->name,
                      resolveTypeArguments(function.reference->typeArguments, scope), std::move(arguments),
                      *scope.owner);
    }
    if (function.site->kind == TypeKind::Array) {
        const Tree length = assign(arguments.front(), primitive(TypeKind::Int)).tree;
        return Operand::of(trees_.value(position, function.site, typed::NewArray{{length}}));
    }
    const ClassSymbol& symbol = *function.site->symbol;
    const bool infers = classes_.isRaw(function.site);
    const Type* type = infers ? diamondType(symbol, classes_.impliedOuter(symbol, scope)) : function.site;
    return construct(type, infers, std::nullopt, std::move(arguments), nullptr, position, scope);
}

/// The JVM links a method reference itself. It casts the result only as far as the erased interface needs, and takes a
/// number from any `Number`.
Tree Attributor::referencedResult(const Function& function, const Type* result, const Type* erasedResult) {
    const Operand& returned = function.results.front();
    if (const Value* given = returned.value(); given && result->isNumeric() && result->kind != TypeKind::Char) {
        const auto* call = std::get_if<typed::Call>(&given->tree->node);
        const bool isLinked = call && !call->method->isVariadic && !isSuper(function);
        if (isLinked && relations_.unboxed(given->type) && !relations_.unboxed(given->tree->type)) {
            if (!fits(*given, result, Conversion::Loose)) incompatible(returned.position, given->type, result);
            return callMethod(convert(*given, classes_.library("java.lang.Number").erased), describe(result) + "Value")
                .tree;
        }
    }
    // An exact reference is checked as a whole; its call has other captures than that check saw.
    const Value value = function.exact ? convert(standalone(returned), result) : assign(returned, result);
    const auto* cast = std::get_if<typed::Cast>(&value.tree->node);
    if (cast && cast->operand->type->isReference()) return trees_.value(value.position(), erasedResult, *cast).tree;
    return checkedAs(value.tree, erasedResult);
}

} // namespace jhorn::frontend::semantics
