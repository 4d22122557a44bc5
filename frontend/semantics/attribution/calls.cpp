// Method calls (JLS 15.12): where to look for the method, and what the call becomes once it is chosen.

#include "frontend/semantics/attribution/attributor.hpp"

#include <fmt/format.h>

namespace jhorn::frontend::semantics {
namespace {

bool needsDispatch(const Method& method) {
    return method.access != Access::Private && (!method.isModelled || !(method.isFinal || method.owner->isFinal));
}

} // namespace

TypeList Attributor::resolveAll(const std::vector<ast::Type>& written, const Scope& scope) {
    TypeList resolved;
    for (const ast::Type& type : written) resolved.push_back(classes_.resolve(type, scope));
    return resolved;
}

TypeList Attributor::resolveTypeArguments(const std::vector<ast::Type>& written, const Scope& scope) {
    TypeList resolved = resolveAll(written, scope);
    for (std::size_t i = 0; i < resolved.size(); ++i) {
        if (!resolved[i]->isReference() || resolved[i]->kind == TypeKind::Wildcard)
            classes_.fail(written[i].position, "a method's type argument cannot be " + describe(resolved[i]));
    }
    return resolved;
}

Value Attributor::makeCall(const Method& method, Tree receiver, typed::Expressions arguments, bool isVirtual,
                           Position position) {
    if (isVirtual || method.isModelled || classes_.isOpen()) {
        return trees_.value(position, method.result, typed::Call{&method, receiver, std::move(arguments), isVirtual});
    }
    if (receiver) arguments.insert(arguments.begin(), receiver);
    return trees_.unsupported(position, method.result, std::move(arguments), missingModel(method));
}

Operand Attributor::invokeMethod(const Selection& selection, const Qualifier& target, bool isSuper, Operands arguments,
                                 Position position) {
    const Method* method = selection.signature.method;
    if (!method->isStatic && !target.value)
        mismatch(position, describe(*method) + " is not static, so it needs an object");
    if (isSuper && !method->isStatic) {
        // An interface may repeat a method of `Object`, but every class has the code for it.
        const bool hasCode = method->owner->isInterface() && !target.value->type->symbol->isInterface() &&
                             !members_.declaredMethods(*types_.object()->symbol, method->name).empty();
        if (method->isAbstract && !hasCode)
            classes_.fail(position, describe(*method) + " is abstract, so 'super' cannot call it");
        method = &members_.implementation(*target.value->type->symbol, *method);
    }
    Tree receiver = nullptr;
    if (target.value) receiver = checkedAs(convert(*target.value, target.value->type).tree, method->owner->erased);
    const auto build = [=, this](typed::Expressions converted, const Type* type) -> Value {
        const bool isVirtual = !method->isStatic && !isSuper && needsDispatch(*method);
        Value call =
            makeCall(*method, method->isStatic ? nullptr : receiver, std::move(converted), isVirtual, position);
        call.type = type;
        return method->isStatic && receiver ? trees_.sequence(trees_.evaluate(receiver), call) : call;
    };
    return invoke(selection, std::move(arguments), position, build);
}

Operand Attributor::callOn(const Qualifier& target, bool isSuper, const ast::Identifier& name,
                           const TypeList& typeArguments, Operands arguments, const ClassSymbol& from) {
    const Type* site = target.value ? target.value->type : target.type;
    if (target.value && site->kind == TypeKind::Array && name.text == "clone" && arguments.empty()) {
        const Tree array = convert(*target.value, site).tree;
        return Operand::of(trees_.value(name.position, site, typed::ArrayClone{array}));
    }
    MethodList methods = members_.findMethods(site, name.text);
    if (methods.size() > 1 && !isSuper && from.origin == ir::Origin::User)
        std::erase_if(methods, [&](const Method* method) { return members_.isProtectedFrom(*method, site, from); });
    if (methods.empty() && !classes_.isOpen())
        mismatch(name.position, fmt::format("cannot find method {} in {}", name.text, describe(site)));
    const auto selection = selectOrFail(signatures(site, methods, typeArguments), arguments, from, name.position);
    if (!selection) return Operand::of(unknownMember(target, name, arguments));
    return invokeMethod(*selection, target, isSuper, std::move(arguments), name.position);
}

Operand Attributor::unqualifiedCall(const ast::Call& call, Operands arguments, const Scope& scope) {
    const auto& [name, position] = call.name;
    const Type* site = nullptr;
    MethodList methods;
    for (const ClassSymbol* owner = scope.owner; owner && methods.empty(); owner = owner->owner) {
        methods = members_.findMethods(*owner, name);
        site = classes_.thisType(*owner);
    }
    for (const bool onDemand : {false, true}) {
        if (!methods.empty()) break;
        for (const ClassSymbol* owner : classes_.staticImports(*scope.unit, name, onDemand)) {
            for (const Method* method : members_.findMethods(*owner, name)) {
                if (method->isStatic && !contains(methods, method)) methods.push_back(method);
            }
        }
    }
    if (methods.empty() && !classes_.isOpen()) classes_.fail(position, "cannot find method " + name);
    const auto selection = selectOrFail(signatures(site, methods, {}), arguments, *scope.owner, position);
    if (!selection) return Operand::of(unknownUnqualifiedCall(call.name, arguments, scope));
    Qualifier target;
    if (!selection->signature.method->isStatic) target.value = enclosingInstance(*site->symbol, name, position, scope);
    return invokeMethod(*selection, target, false, std::move(arguments), position);
}

Operand Attributor::attribute(const ast::Call& call, Position /*position*/, const Scope& scope) {
    if (!call.target) return unqualifiedCall(call, operands(call.arguments, scope), scope);
    const Qualifier target = requireKnown(qualifier(*call.target, scope));
    return callOn(target, std::holds_alternative<ast::Super>(call.target->node), call.name,
                  resolveTypeArguments(call.typeArguments, scope), operands(call.arguments, scope), *scope.owner);
}

Value Attributor::callMethod(Value receiver, std::string_view name, const Values& arguments) {
    receiver.type = relations_.memberSite(receiver.type);
    return standalone(callOn({receiver}, false, {std::string(name), receiver.position()}, {}, operandsOf(arguments),
                             *types_.object()->symbol));
}

Value Attributor::callStatic(const Type* owner, std::string_view name, const Values& arguments) {
    return standalone(callOn({.type = owner}, false, {std::string(name), arguments.front().position()}, {},
                             operandsOf(arguments), *types_.object()->symbol));
}

Value Attributor::newLibraryObject(std::string_view className, const Values& arguments, Position position,
                                   const Scope& scope) {
    const Type* type = classes_.library(className).erased;
    return standalone(construct(type, false, std::nullopt, operandsOf(arguments), nullptr, position, scope));
}

} // namespace jhorn::frontend::semantics
