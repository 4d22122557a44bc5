// Inferring the type arguments of a call (JLS 18.5).
//
// A generic call whose result mentions its type parameters stays open. When it is an argument of another generic
// call, its variables join that call's; when it meets a proper target, or none, the whole nest is solved at once.
// Solving opens the deferred functions one by one, each as soon as its parameters' types can be fixed without waiting
// for another's result, and then resolves the remaining variables.

#include "frontend/semantics/attribution/attributor.hpp"

#include <algorithm>

namespace jhorn::frontend::semantics {
namespace {

template <typename Item>
void append(std::vector<Item>& items, const std::vector<Item>& more) {
    items.insert(items.end(), more.begin(), more.end());
}

void absorb(Invocation& invocation, Constraints& constraints) {
    append(constraints.unknowns, invocation.constraints.unknowns);
    append(constraints.deferred, invocation.constraints.deferred);
    append(constraints.nested, invocation.constraints.nested);
    constraints.nested.push_back(&invocation);
}

} // namespace

void Attributor::fixTypeArguments(Signature& signature, const TypeList& typeArguments) {
    for (const Type*& type : signature.parameters)
        type = types_.substitute(type, signature.typeParameters, typeArguments);
    signature.result = types_.substitute(signature.result, signature.typeParameters, typeArguments);
    signature.typeParameters.clear();
    signature.bounds.clear();
}

void Attributor::introduceUnknowns(Signature& signature, Constraints& constraints) {
    if (signature.typeParameters.empty()) return;
    const TypeList unknowns = relations_.newUnknowns(signature.typeParameters, signature.bounds);
    fixTypeArguments(signature, unknowns);
    append(constraints.unknowns, unknowns);
}

Operand Attributor::invoke(Selection selection, Operands arguments, Position position, Invocation::Build build) {
    Signature& signature = selection.signature;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const Value* value = arguments[i].value();
        if (!value || !relations_.needsUncheckedConversion(value->type, selection.parameter(i))) continue;
        // A raw argument erases the result (JLS 15.12.2.6); a constructor's written type arguments stay.
        if (!signature.method->isConstructor()) signature.result = signature.method->result;
        if (mentions(signature.result, signature.typeParameters)) signature.result = types_.erasure(signature.result);
    }
    const bool isGeneric = !signature.typeParameters.empty();
    const bool staysOpen = isGeneric && mentions(signature.result, signature.typeParameters);
    Invocation invocation{std::move(selection), std::move(arguments), std::move(build), {}, position, !isGeneric};
    if (isGeneric &&
        !isApplicable(invocation.selection, invocation.arguments, Conversion::Loose, invocation.constraints)) {
        if (!classes_.isOpen()) mismatch(position, "the type arguments of this call cannot be inferred");
        abandonInference(invocation.constraints);
    }
    if (!staysOpen) return {complete(invocation, nullptr), position};
    return {&invocations_.emplace_back(std::move(invocation)), position};
}

bool Attributor::resolve(const TypeList& unknowns) {
    const int before = relations_.guesses();
    const bool succeeded = relations_.resolve(unknowns);
    isDoubtful_ |= relations_.guesses() != before;
    return succeeded;
}

bool Attributor::constrain(const Operand& operand, const Type* target, Conversion conversion,
                           Constraints& constraints) {
    if (const Value* value = operand.value()) return fits(*value, pruned(target), conversion);
    if (auto* function = operand.as<Function>()) return constrainFunction(*function, pruned(target), constraints);
    if (auto* invocation = operand.as<Invocation>()) {
        absorb(*invocation, constraints);
        return !(conversion == Conversion::Strict && target->isPrimitive()) &&
               constrainResult(*invocation, pruned(target));
    }
    return std::ranges::all_of(operand.as<Choice>()->results, [&](const Operand& result) {
        return constrain(result, target, conversion, constraints);
    });
}

bool Attributor::constrainResult(const Invocation& invocation, const Type* target) {
    const Type* result = pruned(invocation.selection.signature.result);
    if (result->kind == TypeKind::Inference) {
        // Boxing, capture and unchecked conversion apply to a type, not to a bound: so fix it first (JLS 18.5.2.1).
        const auto needsConversion = [&](const Type* bound) {
            if (target->isPrimitive()) return relations_.unboxed(bound) != nullptr;
            return target->symbol && !target->arguments.empty() &&
                   ((hasWildcards(pruned(bound)) && !hasWildcards(target)) ||
                    relations_.needsUncheckedConversion(bound, target));
        };
        const TypeVariable& variable = *result->variable;
        const bool isFixedFirst = std::ranges::any_of(variable.lowers, needsConversion) ||
                                  (target->isPrimitive() && std::ranges::any_of(variable.uppers, needsConversion));
        if (isFixedFirst && !resolve({result})) return false;
    }
    return relations_.isConvertible(relations_.capture(pruned(result)), target);
}

bool Attributor::constrainFunction(Function& function, const Type* target, Constraints& constraints) {
    if (isMissing(target)) return true;
    if (target->kind != TypeKind::Inference) {
        const std::optional<FunctionType> type = functionType(target, function);
        if (!type || !hasShape(function, type->signature)) return false;
        if (function.isExplicit && !relations_.isSubtype(type->type, target)) return false;
        if (!function.isImplicit()) return constrainBody(function, type->signature, constraints);
    }
    constraints.deferred.push_back({&function, target});
    return true;
}

bool Attributor::constrainBody(const Function& function, const Signature& signature, Constraints& constraints) {
    if (function.exact) return constrainExact(function, signature);
    for (std::size_t i = 0; function.isExplicit && i < signature.parameters.size(); ++i) {
        if (!relations_.isSame(function.parameters[i]->genericType, signature.parameters[i])) return false;
    }
    if (signature.result->kind == TypeKind::Void) return true;
    return std::ranges::all_of(function.results, [&](const Operand& result) {
        return constrain(result, signature.result, Conversion::Assignment, constraints);
    });
}

/// The variables that must be resolved before the function can be checked.
TypeList Attributor::inputsOf(const Constraints::Deferred& deferred) {
    const Type* target = pruned(deferred.target);
    if (target->kind == TypeKind::Inference) return {target};
    TypeList inputs;
    if (!deferred.function->isImplicit()) return inputs;
    if (const std::optional<FunctionType> type = functionType(target, *deferred.function)) {
        for (const Type* parameter : type->signature.parameters) collectUnknowns(parameter, inputs);
    }
    return inputs;
}

std::size_t Attributor::nextDeferred(const Constraints& constraints) {
    const std::size_t count = constraints.deferred.size();
    for (std::size_t i = 0; count > 1 && i < count; ++i) {
        const TypeList needed = Relations::withDependencies(inputsOf(constraints.deferred[i]));
        const auto isAwaited = [&](const Constraints::Deferred& other) {
            if (&other == &constraints.deferred[i] || needed.empty()) return false;
            TypeList outputs;
            collectUnknowns(other.target, outputs);
            const TypeList inputs = inputsOf(other);
            return std::ranges::any_of(outputs,
                                       [&](auto* one) { return contains(needed, one) && !contains(inputs, one); });
        };
        if (std::ranges::none_of(constraints.deferred, isAwaited)) return i;
    }
    return 0;
}

void Attributor::solve(Invocation& invocation, const Type* target) {
    Constraints constraints;
    absorb(invocation, constraints);
    if (target && !constrainResult(invocation, target)) {
        if (classes_.isOpen()) return abandonInference(constraints);
        incompatible(invocation.position, invocation.selection.signature.result, target);
    }
    while (!constraints.deferred.empty()) {
        const auto next = constraints.deferred.begin() + static_cast<std::ptrdiff_t>(nextDeferred(constraints));
        const Constraints::Deferred deferred = *next;
        constraints.deferred.erase(next);
        if (!solveDeferred(deferred, constraints)) {
            if (classes_.isOpen()) return abandonInference(constraints);
            mismatch(deferred.function->position, "this function does not fit " + describe(deferred.target));
        }
    }
    if (!resolve(constraints.unknowns)) {
        if (classes_.isOpen()) return abandonInference(constraints);
        mismatch(invocation.position, "the type arguments of this call cannot be inferred");
    }
    for (Invocation* nested : constraints.nested) nested->isSolved = true;
}

bool Attributor::solveDeferred(const Constraints::Deferred& deferred, Constraints& constraints) {
    Function& function = *deferred.function;
    for (TypeList inputs = inputsOf(deferred); !inputs.empty(); inputs = inputsOf(deferred)) {
        if (!resolve(inputs)) return false;
    }
    const std::optional<FunctionType> type = functionType(deferred.target, function);
    if (!type || !hasShape(function, type->signature)) return false;
    if (function.isImplicit()) {
        open(function, type->signature.parameters);
        // Against a proper type the results are checked later, each with its own message.
        if (isProper(type->signature.result)) return true;
    }
    return constrainBody(function, type->signature, constraints);
}

/// The array of a call with variable arity. The user's code can tell its class, by a cast or a store.
Tree Attributor::pack(const Signature& signature, typed::Expressions elements, Position position) {
    const Method& method = *signature.method;
    const Type* inferred = types_.instantiate(signature.parameters.back());
    const Type* array = types_.erasure(inferred);
    if (!classes_.isErasedSubtype(array, method.parameters.back())) array = method.parameters.back();
    // Of the JDK's methods only this one keeps the array and stores into it.
    const bool showsArray = method.owner->origin == ir::Origin::User ||
                            (method.owner->binaryName == "java.util.Arrays" && method.name == "asList");
    if (showsArray && !classes_.isOpen() && !relations_.hasCertainErasure(inferred)) {
        const std::string reason =
            "the class that javac gives an array of " + describe(inferred->element) + " has no model";
        return trees_.unsupported(position, array, std::move(elements), reason).tree;
    }
    return trees_.value(position, array, typed::ArrayLiteral{std::move(elements)}).tree;
}

Value Attributor::complete(Invocation& invocation, const Type* target) {
    if (!invocation.isSolved) solve(invocation, target);
    const Selection& selection = invocation.selection;
    const Method& method = *selection.signature.method;
    const std::size_t unpacked = method.parameters.size() - (selection.packs ? 1 : 0);
    typed::Expressions arguments;
    typed::Expressions packed;
    for (std::size_t i = 0; i < invocation.arguments.size(); ++i) {
        const Operand& given = invocation.arguments[i];
        const Type* parameter = types_.instantiate(selection.parameter(i));
        const Value argument = given.value() ? convert(*given.value(), parameter) : assign(given, parameter);
        if (i < unpacked) {
            arguments.push_back(checkedAs(argument.tree, method.parameters[i]));
        } else {
            packed.push_back(argument.tree);
        }
    }
    if (selection.packs) arguments.push_back(pack(selection.signature, std::move(packed), invocation.position));
    const Type* result = types_.instantiate(selection.signature.result);
    return invocation.build(std::move(arguments), method.isConstructor() ? result : relations_.capture(result));
}

} // namespace jhorn::frontend::semantics
