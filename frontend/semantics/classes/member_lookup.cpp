// Inheritance of fields and methods (JLS 8.3, 8.4.8), and their types as members of a parameterised type (4.5.2).

#include "frontend/semantics/classes/members.hpp"

#include <algorithm>

namespace jhorn::frontend::semantics {
namespace {

/// These classes trust their callers.
bool isInternal(const ClassSymbol& symbol) {
    return symbol.package.starts_with("jhorn.internal");
}

/// The user's own class in a package of the JDK takes the place of a model.
bool mayBeModel(const ClassSymbol& symbol) {
    return symbol.origin != ir::Origin::User || symbol.package.starts_with("jhorn") || jdk::hasPackage(symbol.package);
}

} // namespace

const Field* Members::findField(const ClassSymbol& symbol, std::string_view name) {
    return cached(symbol.details->memberFields, name, [&]() -> const Field* {
        if (const Field* declared = declaredField(symbol, name)) return declared;
        for (const ClassSymbol* super : classes_.direct(symbol).all) {
            const Field* field = findField(*super, name);
            if (!field || !isInherited(*field, symbol)) continue;
            // An instance has no room for the fields of a superclass that its model leaves out.
            if (field->isStatic || !field->isModelled || super == classes_.direct(symbol).superclass) return field;
        }
        return nullptr;
    });
}

bool Members::sameSignature(const Type* site, const Method& one, const Method& other) {
    if (one.parameters.size() != other.parameters.size()) return false;
    if (one.parameters == other.parameters) return true;
    const auto erasedParameters = [&](const Method& method) {
        const Signature seen = signature(site, method);
        TypeList bounds = seen.bounds;
        for (const Type*& bound : bounds) bound = types_.substitute(bound, seen.typeParameters, seen.bounds);
        TypeList parameters = seen.parameters;
        for (const Type*& type : parameters)
            type = types_.erasure(types_.substitute(type, seen.typeParameters, bounds));
        return parameters;
    };
    return erasedParameters(one) == erasedParameters(other);
}

void Members::addUnlessOverridden(const Type* site, const Method& method, MethodList& methods) {
    for (const Method*& known : methods) {
        if (known == &method) return;
        if (known->owner == method.owner) continue;
        const bool isBelow = classes_.isSubclass(*known->owner, *method.owner);
        // Between a class and its ancestor, overriding is decided where the subclass is declared.
        if (!sameSignature(isBelow ? classes_.thisType(*known->owner) : site, *known, method)) continue;
        if (isBelow) return;
        const Type* result = types_.erasure(signature(site, method).result);
        const Type* knownResult = types_.erasure(signature(site, *known).result);
        if (classes_.isSubclass(*method.owner, *known->owner) ||
            (result != knownResult && classes_.isErasedSubtype(result, knownResult))) {
            known = &method;
        }
        return;
    }
    methods.push_back(&method);
}

const MethodList& Members::findMethods(const ClassSymbol& symbol, std::string_view name) {
    return cached(symbol.details->memberMethods, name, [&] {
        MethodList methods;
        for (const ClassSymbol* ancestor : classes_.ancestors(symbol)) {
            for (const Method* method : declaredMethods(*ancestor, name)) {
                const bool isPassedOn = isInherited(*method, symbol) && !(method->isStatic && ancestor->isInterface());
                if (ancestor == &symbol || isPassedOn) addUnlessOverridden(classes_.thisType(symbol), *method, methods);
            }
        }
        return methods;
    });
}

MethodList Members::findMethods(const Type* type, std::string_view name) {
    const ClassList parts = classes_.classesOf(type);
    if (parts.size() == 1) return findMethods(*parts.front(), name);
    MethodList methods;
    for (const ClassSymbol* part : parts) {
        for (const Method* method : findMethods(*part, name)) addUnlessOverridden(type, *method, methods);
    }
    return methods;
}

const Type* Members::fieldType(const Type* site, const Field& field) {
    if (field.isStatic || field.genericType == field.type) return field.genericType;
    const Type* owner = classes_.asSuper(site, *field.owner);
    if (classes_.isRaw(owner)) return field.type;
    return types_.substitute(field.genericType, classes_.typeParameters(*field.owner), owner->arguments);
}

Signature Members::signature(const Type* site, const Method& method) {
    Signature seen{&method, method.typeParameters, {}, method.genericParameters, method.genericResult};
    for (const Type* parameter : method.typeParameters) seen.bounds.push_back(parameter->variable->upper);
    const TypeList& variables = classes_.typeParameters(*method.owner);
    if (method.isStatic || variables.empty()) return seen;
    const Type* owner = classes_.asSuper(site, *method.owner);
    if (!owner || owner->arguments.empty()) return {&method, {}, {}, method.parameters, method.result};
    for (const Type*& bound : seen.bounds) bound = types_.substitute(bound, variables, owner->arguments);
    for (const Type*& parameter : seen.parameters)
        parameter = types_.substitute(parameter, variables, owner->arguments);
    seen.result = types_.substitute(seen.result, variables, owner->arguments);
    return seen;
}

std::vector<std::string_view> Members::abstractMethodNames(const ClassSymbol& symbol) {
    std::vector<std::string_view> names;
    for (const ClassSymbol* ancestor : classes_.ancestors(symbol)) {
        for (const std::string_view name : jdk::abstractMethodNames(ancestor->details->jdkEntry)) names.push_back(name);
        if (!ancestor->declaration) continue;
        for (const ast::Method& method : ancestor->declaration->methods) {
            if (!method.hasBody) names.emplace_back(method.name.text);
        }
    }
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

const Method* Members::functionalMethod(const ClassSymbol& symbol) {
    std::optional<const Method*>& known = symbol.details->functionalMethod;
    if (known) return *known;
    if (!symbol.isInterface()) return nullptr;
    MethodList found;
    for (const std::string_view name : abstractMethodNames(symbol)) {
        for (const Method* method : findMethods(symbol, name)) {
            const auto isSame = [&](const Method* other) {
                return other->access == Access::Public && other->parameters == method->parameters;
            };
            if (method->isAbstract && std::ranges::none_of(declaredMethods(*types_.object()->symbol, name), isSame)) {
                found.push_back(method);
            }
        }
    }
    return known.emplace(found.size() == 1 ? found.front() : nullptr);
}

bool Members::isAccessible(const Symbol& member, const ClassSymbol& from) {
    if (member.access == Access::Public) return !isInternal(*member.owner) || mayBeModel(from);
    if (member.access == Access::Private) return &topLevelOf(*member.owner) == &topLevelOf(from);
    if (member.owner->package == from.package) return true;
    for (const ClassSymbol* symbol = &from; symbol && member.access == Access::Protected; symbol = symbol->owner) {
        if (classes_.isSubclass(*symbol, *member.owner)) return true;
    }
    return false;
}

bool Members::isProtectedFrom(const Method& method, const Type* receiver, const ClassSymbol& from) {
    if (method.access != Access::Protected || method.isStatic || method.owner->package == from.package) return false;
    for (const ClassSymbol* symbol = &from; symbol; symbol = symbol->owner)
        if (classes_.isSubclass(*symbol, *method.owner) && classes_.asSuper(receiver, *symbol)) return false;
    return true;
}

} // namespace jhorn::frontend::semantics
