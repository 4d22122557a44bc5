#include "frontend/harness/planner.hpp"

#include "frontend/semantics/mistake.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace jhorn::frontend::harness {
namespace {

/// Generic classes can lead to very many instances.
constexpr std::size_t maxTypes = 2000;

constexpr std::string_view clientRules = "The client neither subclasses nor assigns fields.";
constexpr std::string_view throwRule =
    "A throw in the checked code is part of its API: the client may catch it and go on.";

std::string namesOf(const ClassList& classes) {
    std::vector<std::string> names;
    for (const ClassSymbol* symbol : classes) names.push_back(qualifiedName(*symbol));
    return fmt::format("{}", fmt::join(names, ", "));
}

// These go into a string literal of the harness, so their quotes are escaped.

std::string classObject(ClientTypes& types, const Type* type) {
    if (type->kind == TypeKind::Array) return classObject(types, type->element) + ".arrayType()";
    if (type->isPrimitive() || !isHidden(*type->symbol)) return types.name(type) + ".class";
    return fmt::format(R"(java.lang.Class.forName(\"{}\"))", type->symbol->binaryName);
}

/// A method handle, unlike `Method.invoke`, does not wrap what the method throws. A replay imports `MethodHandles`.
std::string reflectiveCall(ClientTypes& types, const Method& method, std::size_t arguments) {
    std::string parameters;
    for (const Type* parameter : method.parameters) parameters += ", " + classObject(types, parameter);
    std::vector<std::string> passed(arguments);
    for (std::size_t i = 0; i < arguments; ++i) passed[i] = fmt::format("${}", i);
    return fmt::format(R"(privateLookupIn({0}, lookup()).unreflect({0}.getDeclaredMethod(\"{1}\"{2})).invoke({3}))",
                       classObject(types, method.owner->erased), method.name, parameters, fmt::join(passed, ", "));
}

} // namespace

bool feeds(ClientTypes& types, const Type* type, const Type* pool) {
    if (types.isSubtype(type, pool)) return true;
    // The JVM cannot test type arguments, so a downcast must keep them or have no others to mistake.
    const Type* element = pool;
    while (element->kind == TypeKind::Array) element = element->element;
    if (!types.mayOverlap(type, pool)) return false;
    return element->arguments.empty() || types.isOnlyInstance(element) ||
           (!type->arguments.empty() && types.isSubtype(pool, type));
}

Plan Planner::forClasses(const ClassList& checked) {
    assume(fmt::format("A client calls the non-private constructors and methods of {}, in any order, on any number of "
                       "objects.",
                       namesOf(checked)));
    assume(clientRules);
    assume(throwRule);
    for (const ClassSymbol* symbol : checked) {
        attempt(qualifiedName(*symbol), [&] { cast(types_.instanceOf(*symbol), Role::Checked); });
    }
    return finish();
}

Plan Planner::forMethod(const ClassSymbol& owner, const std::vector<const Method*>& overloads) {
    assume(fmt::format("{}.{} is called once. Before that, a client calls other methods only to build its receiver and "
                       "arguments, and their failures do not count.",
                       qualifiedName(owner), overloads.front()->name));
    assume(clientRules);
    assume("A throw in the checked code is part of its API, and no failure.");
    entryMethods_ = overloads;
    for (const Method* method : overloads) {
        attempt(describe(*method), [&] {
            Step step = call(method->isStatic ? owner.erased : types_.instanceOf(owner), *method);
            if (!method->isStatic) step.arguments.front().source = Argument::Source::Any;
            step.result = nullptr;
            if (method->access == semantics::Access::Private || isHidden(*method->owner))
                step.byReflection = reflectiveCall(types_, *method, step.arguments.size());
            followTypes(step);
            require(step, describe(*method));
            plan_.lastSteps.push_back(std::move(step));
        });
    }
    return finish();
}

Plan Planner::finish() {
    for (; !pending_.empty(); pending_.pop_front()) {
        const auto [type, role] = pending_.front();
        attempt(describe(type), [&] {
            if (role == Role::Held) {
                if (type->kind == TypeKind::Array) return holdArray(type);
                return isUserClass(type) ? holdUserObject(type) : holdLibraryObject(type);
            }
            if (role == Role::Handed) return receive(type);
            if (isUserClass(type)) buildUserObject(type, role);
            if (role == Role::Passed) {
                std::vector<Maker> makers = makersOf(type);
                supplyOf(type).makers = std::move(makers);
            }
        });
    }
    for (const std::string& bound : types_.sampledBounds()) {
        giveUp(fmt::format("of all the types within the bound {}, the client tries only one", bound));
    }
    reportUncheckedDowncasts();
    reportUnknownObjects();
    reportUnbuildable();
    return std::move(plan_);
}

void Planner::cast(const Type* type, Role role) {
    if (!type->isReference() || cast_.contains({type, role})) return;
    if (cast_.size() > maxTypes) throw Inexpressible("the client would need too many types");
    cast_.emplace(type, role);
    pending_.emplace_back(type, role);
    if (role == Role::Held) held_.push_back(type);
    cast(type, Role::Held);
}

void Planner::add(Step step) {
    if (!added_.insert(step).second) return;
    followTypes(step);
    if (step.result && !step.pattern.starts_with("new ")) cast(step.result, Role::Handed);
    // Of a class that it cannot name, the client can still call the methods of Object.
    if (step.result && isUserClass(step.result) && isHidden(*step.result->symbol))
        cast(types_.library("java.lang.Object"), Role::Handed);
    plan_.steps.push_back(std::move(step));
}

void Planner::require(const Step& step, std::string what) {
    required_.emplace_back(step, std::move(what));
}

void Planner::followTypes(const Step& step) {
    for (const Argument& argument : step.arguments) {
        if (!argument.type->isReference()) continue;
        supplyOf(argument.type);
        if (argument.source == Argument::Source::Held) continue;
        cast(argument.type, Role::Passed);
        assume("Reference arguments may alias each other and the receiver, and are null only where marked @Nullable.");
    }
    if (step.result) cast(step.result, Role::Held);
}

void Planner::attempt(const std::string& what, const std::function<void()>& work) {
    const auto explain = [&](const std::exception& cause) {
        giveUp(fmt::format("the client cannot use {}: {}", what, cause.what()));
    };
    try {
        work();
    } catch (const Inexpressible& cause) {
        explain(cause);
    } catch (const semantics::Undecided& cause) {
        explain(cause);
    }
}

void Planner::giveUp(std::string reason) {
    add({.unsupported = std::move(reason)});
}

void Planner::giveUpOnHolding(const Type* type, std::string reason, std::string guard) {
    add({.arguments = {{type, Argument::Source::Held}}, .guard = std::move(guard), .unsupported = std::move(reason)});
}

void Planner::assume(std::string_view sentence) {
    if (std::ranges::count(plan_.assumptions, sentence) == 0) plan_.assumptions.emplace_back(sentence);
}

Supply& Planner::supplyOf(const Type* type) {
    const auto known = std::ranges::find(plan_.supplies, type, &Supply::type);
    return known != plan_.supplies.end() ? *known : plan_.supplies.emplace_back(Supply{type});
}

/// A method whose receiver or argument never exists would be proved without ever running.
void Planner::reportUnbuildable() {
    std::set<const Type*> available;
    const auto isMissing = [&](const Argument& argument) {
        return argument.type->isReference() && !available.contains(argument.type);
    };
    const auto isPossible = [&](const Step& step) {
        return std::ranges::none_of(step.arguments, [&](const Argument& argument) {
            return isMissing(argument) && argument.source != Argument::Source::Nullable;
        });
    };
    for (std::size_t before = -1; before != available.size();) {
        before = available.size();
        for (const Supply& supply : plan_.supplies) {
            const auto makes = [&](const Maker& maker) {
                return !maker.fill ||
                       std::ranges::none_of(maker.fill->arguments.begin() + 1, maker.fill->arguments.end(), isMissing);
            };
            const auto gives = [&](const Step& step) {
                return step.result && isPossible(step) && feeds(types_, step.result, supply.type);
            };
            if (available.contains(supply.type)) continue;
            if (std::ranges::any_of(supply.makers, makes) || std::ranges::any_of(plan_.steps, gives)) {
                available.insert(supply.type);
            }
        }
    }
    for (const auto& [step, method] : required_) {
        const auto missing = std::ranges::find_if(step.arguments, isMissing);
        if (missing != step.arguments.end()) {
            giveUp(fmt::format("the client cannot build the {} that {} needs", describe(missing->type), method));
        }
    }
}

} // namespace jhorn::frontend::harness
