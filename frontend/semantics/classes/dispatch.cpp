// Which method a virtual call runs (JLS 15.12.4.4): the lowest override among the receiver's classes, else the most
// specific default method. Only the supertypes that a model declares supply code. Where the JDK overrides a method
// of `Object` and the model does not, `Object`'s code would be wrong, so the answer is the method that has no model.

#include "frontend/semantics/classes/members.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace jhorn::frontend::semantics {

bool Members::overrides(const ClassSymbol& receiver, const Method& method, const Method& overridden) {
    if (&method == &overridden) return true;
    if (method.isStatic || method.access == Access::Private || !isInherited(overridden, *method.owner)) return false;
    if (method.owner == overridden.owner) return false;
    const bool isBelow = classes_.isSubclass(*method.owner, *overridden.owner);
    return sameSignature(classes_.thisType(isBelow ? *method.owner : receiver), method, overridden);
}

/// A method that was meant to override but cannot must not be passed over in silence.
void Members::checkOverride(const Method& method, const Method& overridden) {
    if (method.owner->origin != ir::Origin::User || method.parameters != overridden.parameters) return;
    if (method.access >= overridden.access && !method.isStatic) return;
    if (!classes_.isSubclass(*method.owner, *overridden.owner) || !isInherited(overridden, *method.owner)) return;
    classes_.fail(method.position, fmt::format("this method overrides {}, so it cannot be {}", describe(overridden),
                                               method.isStatic ? "static" : "less visible"));
}

const Method* Members::fromClasses(const ClassSymbol& receiver, const Method& method) {
    ClassList chain;
    for (const ClassSymbol* symbol = &receiver; symbol; symbol = classes_.direct(*symbol).superclass) {
        if (!symbol->isInterface()) chain.push_back(symbol);
    }
    // From the top down, since overriding is transitive: it can leave a package by way of a public override.
    const Method* found = nullptr;
    for (auto symbol = chain.rbegin(); symbol != chain.rend(); ++symbol) {
        const Method* above = found;
        for (const Method* candidate : declaredMethods(**symbol, method.name)) {
            if (!candidate->isModelled && (*symbol)->isModelled) continue;
            checkOverride(*candidate, method);
            if (candidate->access < Access::Public && method.owner->isInterface()) continue;
            if (overrides(receiver, *candidate, method) || (above && overrides(receiver, *candidate, *above))) {
                found = candidate;
            }
        }
    }
    return found;
}

const Method* Members::fromInterfaces(const ClassSymbol& receiver, const Method& method) {
    ClassList supertypes{&receiver};
    const Method* found = nullptr;
    for (std::size_t i = 0; i < supertypes.size(); ++i) {
        const ClassSymbol& symbol = *supertypes[i];
        const DirectSupertypes& direct = classes_.direct(symbol);
        if (direct.superclass) supertypes.push_back(direct.superclass);
        for (const ClassSymbol* super : direct.interfaces) {
            if (!contains(supertypes, super)) supertypes.push_back(super);
        }
        if (!symbol.isInterface()) continue;
        for (const Method* candidate : declaredMethods(symbol, method.name)) {
            if (candidate->isAbstract || (!candidate->isModelled && symbol.isModelled)) continue;
            if (!overrides(receiver, *candidate, method)) continue;
            if (!found || classes_.isSubclass(symbol, *found->owner)) found = candidate;
        }
    }
    return found;
}

const Method* Members::missingOverride(const ClassSymbol& receiver, const Method& method) {
    for (const ClassSymbol* ancestor : classes_.ancestors(receiver)) {
        if (ancestor->isInterface() || ancestor->details->jdkEntry.empty()) continue;
        for (const Method* candidate : declaredMethods(*ancestor, method.name)) {
            if (!candidate->isModelled && candidate->parameters == method.parameters) return candidate;
        }
    }
    return nullptr;
}

const Method* Members::select(const ClassSymbol& receiver, const Method& method) {
    const Method* found = fromClasses(receiver, method);
    if (found && found->owner->erased == types_.object()) {
        if (const Method* missing = missingOverride(receiver, method)) return missing;
    }
    if (!found) found = fromInterfaces(receiver, method);
    if (found && !found->isAbstract) return found;
    if (!method.isModelled || classes_.isOpen()) return &method;
    const auto isUsers = [&](const ClassSymbol* symbol) {
        return symbol->origin == ir::Origin::User || symbol->isInterface() || symbol->erased == types_.object();
    };
    if (!receiver.isAbstract && std::ranges::all_of(classes_.ancestors(receiver), isUsers)) {
        classes_.fail(receiver.position, fmt::format("{} is not abstract and does not implement {}",
                                                     describe(receiver.erased), describe(method)));
    }
    Method& missing = newMethod(receiver, method.name, method.parameters, method.result);
    missing.isModelled = false;
    return &missing;
}

const Method& Members::bridge(const Method& target, const Method& method) {
    if (target.result != method.result && !(target.result->isReference() && method.result->isReference())) {
        classes_.fail(target.position, fmt::format("this method overrides {}, so it must return {}", describe(method),
                                                   describe(method.genericResult)));
    }
    const Type* result = classes_.isErasedSubtype(target.result, method.result) ? target.result : method.result;
    TypeList descriptor = method.parameters;
    descriptor.push_back(result);
    const Method*& known = bridges_[{&target, descriptor}];
    if (!known) {
        Method& made = newMethod(*target.owner, target.name, method.parameters, result);
        made.position = target.position;
        made.isSynthetic = true;
        bridgeTargets_[&made] = &target;
        known = &made;
    }
    return *known;
}

const Method& Members::implementation(const ClassSymbol& receiver, const Method& method) {
    if (const auto known = implementations_.find({&receiver, &method}); known != implementations_.end()) {
        return *known->second;
    }
    const Method* found = method.access == Access::Private ? &method : select(receiver, method);
    if (found->isModelled &&
        (found->parameters != method.parameters || !classes_.isErasedSubtype(found->result, method.result))) {
        found = &bridge(*found, method);
    }
    return *(implementations_[{&receiver, &method}] = found);
}

const Method* Members::bridged(const Method& method) const {
    const auto known = bridgeTargets_.find(&method);
    return known == bridgeTargets_.end() ? nullptr : known->second;
}

} // namespace jhorn::frontend::semantics
