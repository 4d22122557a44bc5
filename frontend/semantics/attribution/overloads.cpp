// Choosing among overloads (JLS 15.12.2): first without boxing, then with it, then with variable arity; and of
// those that apply, the most specific.

#include "frontend/semantics/attribution/attributor.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace jhorn::frontend::semantics {
namespace {

bool takes(const Signature& signature, std::size_t count, bool packs) {
    const std::size_t declared = signature.parameters.size();
    return packs ? signature.method->isVariadic && count + 1 >= declared : count == declared;
}

std::string describe(const Operand& operand) {
    if (const Value* value = operand.value()) return describe(value->type);
    if (const auto* invocation = operand.as<Invocation>()) return describe(invocation->selection.signature.result);
    if (const auto* choice = operand.as<Choice>()) return describe(choice->results.front());
    return operand.as<Function>()->lambda ? "a lambda" : "a method reference";
}

std::string describe(const Operands& operands) {
    std::vector<std::string> parts;
    for (const Operand& operand : operands) parts.push_back(describe(operand));
    return operands.empty() ? "no arguments" : fmt::format("({})", fmt::join(parts, ", "));
}

/// Whether all its results are primitive, or all are references, as asked.
bool yields(const Operand& result, bool primitives) {
    if (const auto* choice = result.as<Choice>()) {
        return std::ranges::all_of(choice->results, [&](const Operand& branch) { return yields(branch, primitives); });
    }
    return (result.value() && result.value()->type->isPrimitive()) == primitives;
}

} // namespace

std::vector<Signature> Attributor::signatures(const Type* site, const MethodList& methods,
                                              const TypeList& typeArguments) {
    std::vector<Signature> found;
    found.reserve(methods.size());
    for (const Method* method : methods) {
        Signature signature = members_.signature(site, *method);
        if (method->owner->erased == types_.object() && method->name == "getClass") {
            signature.result =
                types_.classType(*method->result->symbol, {types_.wildcard(types_.erasure(site), nullptr)});
        }
        if (!typeArguments.empty() && !signature.typeParameters.empty()) {
            if (typeArguments.size() != signature.typeParameters.size()) continue;
            fixTypeArguments(signature, typeArguments);
        }
        found.push_back(std::move(signature));
    }
    return found;
}

bool Attributor::isApplicable(Selection& selection, const Operands& arguments, Conversion conversion,
                              Constraints& constraints) {
    introduceUnknowns(selection.signature, constraints);
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (!constrain(arguments[i], selection.parameter(i), conversion, constraints)) return false;
    }
    return true;
}

bool Attributor::isPreferredResult(const Type* one, const Type* other, const Function& function) {
    if (other->kind == TypeKind::Void) return true;
    if (one->kind == TypeKind::Void) return false;
    if (one->isPrimitive() == other->isPrimitive()) return relations_.isSubtype(one, other);
    if (function.exact) return function.exact->result->isPrimitive() == one->isPrimitive();
    return !function.results.empty() && std::ranges::all_of(function.results, [&](const Operand& result) {
        return yields(result, one->isPrimitive());
    });
}

bool Attributor::isPreferred(const Type* one, const Type* other, const Operand& argument) {
    const auto* function = argument.as<Function>();
    if (function && !function->isImplicit() && one->symbol && other->symbol &&
        !classes_.isSubclass(*one->symbol, *other->symbol) && !classes_.isSubclass(*other->symbol, *one->symbol)) {
        const std::optional<FunctionType> first = functionType(one, *function);
        const std::optional<FunctionType> second = functionType(other, *function);
        const auto isSame = [&](const Type* left, const Type* right) { return relations_.isSame(left, right); };
        return first && second &&
               std::ranges::equal(first->signature.parameters, second->signature.parameters, isSame) &&
               isPreferredResult(first->signature.result, second->signature.result, *function);
    }
    return relations_.isSubtype(one, other);
}

bool Attributor::isAsSpecific(const Selection& one, Selection other, const Operands& arguments) {
    const Relations::Attempt attempt(relations_);
    Constraints constraints;
    introduceUnknowns(other.signature, constraints);
    const std::size_t count =
        std::max({arguments.size(), one.signature.parameters.size(), other.signature.parameters.size()});
    for (std::size_t i = 0; i < count; ++i) {
        const Operand& argument = i < arguments.size() ? arguments[i] : Operand{};
        if (!isPreferred(one.parameter(i), other.parameter(i), argument)) return false;
    }
    return true;
}

std::optional<Selection> Attributor::selectAmong(const std::vector<const Signature*>& candidates,
                                                 const Operands& arguments, Position position) {
    static constexpr std::array phases{std::pair{Conversion::Strict, false}, std::pair{Conversion::Loose, false},
                                       std::pair{Conversion::Loose, true}};
    std::vector<Selection> applicable;
    for (const auto& [conversion, packs] : phases) {
        for (const Signature* candidate : candidates) {
            if (!takes(*candidate, arguments.size(), packs)) continue;
            const Relations::Attempt attempt(relations_);
            Constraints constraints;
            Selection trial{*candidate, packs};
            if (isApplicable(trial, arguments, conversion, constraints)) applicable.push_back({*candidate, packs});
        }
        if (!applicable.empty()) break;
    }
    if (classes_.isOpen()) narrowOverloads(applicable, arguments);
    for (const Selection& one : applicable) {
        const auto beats = [&](const Selection& other) {
            return &one == &other || isAsSpecific(one, other, arguments);
        };
        if (std::ranges::all_of(applicable, beats)) return one;
    }
    if (applicable.empty() || classes_.isOpen()) return std::nullopt;
    mismatch(position,
             fmt::format("this call is ambiguous: it may mean {} or {}", describe(*applicable[0].signature.method),
                         describe(*applicable[1].signature.method)));
}

std::optional<Selection> Attributor::select(const std::vector<Signature>& candidates, const Operands& arguments,
                                            const ClassSymbol& from, Position position, bool inherits) {
    std::vector<const Signature*> accessible;
    std::vector<const Signature*> others;
    for (const Signature& candidate : candidates) {
        const Method& method = *candidate.method;
        const bool mayCall = method.isConstructor() && method.access == Access::Protected
                                 ? inherits || method.owner->package == from.package
                                 : members_.isAccessible(method, from);
        (mayCall ? accessible : others).push_back(&candidate);
    }
    if (std::optional<Selection> found = selectAmong(accessible, arguments, position)) return found;
    if (classes_.isOpen()) return std::nullopt;
    std::optional<Selection> hidden = selectAmong(others, arguments, position);
    if (hidden && from.origin == ir::Origin::User) {
        classes_.fail(position, describe(*hidden->signature.method) + " is not accessible from here");
    }
    return hidden;
}

std::optional<Selection> Attributor::selectOrFail(const std::vector<Signature>& candidates, const Operands& arguments,
                                                  const ClassSymbol& from, Position position, bool inherits) {
    if (std::optional<Selection> found = select(candidates, arguments, from, position, inherits);
        found || classes_.isOpen())
        return found;
    if (candidates.empty()) classes_.fail(position, "nothing here can be called in this way");
    const Method& first = *candidates.front().method;
    const std::string name = first.isConstructor() ? "constructor of " + first.owner->name : "method " + first.name;
    const std::string cause =
        candidates.size() == 1
            ? fmt::format("the {} takes {}, but is given {}", name,
                          first.parameters.empty() ? "no arguments" : '(' + describe(candidates[0].parameters) + ')',
                          describe(arguments))
            : fmt::format("no {} takes {}", name, describe(arguments));
    // With captures and nested inference, our rules may be weaker than a compiler's.
    const auto isGeneric = [&](const Signature& one) {
        return !one.typeParameters.empty() && takes(one, arguments.size(), one.method->isVariadic);
    };
    const auto isIntricate = [](const Operand& one) { return !one.value() || mentionsCapture(one.value()->type); };
    isDoubtful_ |= std::ranges::any_of(candidates, isGeneric) && std::ranges::any_of(arguments, isIntricate);
    mismatch(position, cause);
}

} // namespace jhorn::frontend::semantics
