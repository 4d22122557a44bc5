#include "frontend/harness/client_types.hpp"

#include "frontend/semantics/classes/class_table.hpp"
#include "frontend/semantics/classes/members.hpp"
#include "frontend/semantics/types/type_factory.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace jhorn::frontend::harness {
namespace {

/// Without a limit, a method such as `Box<Box<T>> wrap()` would lead to ever new types.
constexpr int maxTypeDepth = 4;

bool isLibraryInterface(const Type* type) {
    return type->kind == TypeKind::Class && type->symbol->isInterface() && !isUserClass(type);
}

} // namespace

ClientTypes::ClientTypes(semantics::Program& java, RelatedCode related, std::string package)
    : java_(java), related_(std::move(related)), subclasses_(byAncestor(related_.classes)),
      package_(std::move(package)) {}

ClientTypes::ClassesByAncestor ClientTypes::byAncestor(const ClassList& classes) {
    ClassesByAncestor found;
    for (const ClassSymbol* symbol : classes) {
        for (const ClassSymbol* ancestor : java_.ancestors(*symbol)) found[ancestor].push_back(symbol);
    }
    return found;
}

ClassList ClientTypes::subclassesWithLocal(const ClassSymbol* symbol) {
    if (!localSubclasses_) localSubclasses_ = byAncestor(localClassesIn(java_, related_.classes));
    ClassList all = subclasses(symbol);
    std::ranges::copy((*localSubclasses_)[symbol], std::back_inserter(all));
    return all;
}

const Type* ClientTypes::concrete(const Type* type, int depth) {
    if (depth > maxTypeDepth) throw Inexpressible("its type arguments nest too deeply");
    switch (type->kind) {
    case TypeKind::Class: return concreteClass(type, depth);
    case TypeKind::Array: return unique(java_.arrayOf(concrete(type->element, depth)));
    case TypeKind::Wildcard: return concrete(type->lower ? type->lower : java_.types().upperBound(type), depth);
    case TypeKind::Variable: return exampleOf(type);
    default: return type;
    }
}

const Type* ClientTypes::concreteClass(const Type* type, int depth) {
    if (type->arguments.empty()) return type->symbol->erased;
    const TypeList& parameters = java_.classes().typeParameters(*type->symbol);
    TypeList arguments;
    for (std::size_t i = 0; i < type->arguments.size(); ++i) {
        const Type* argument = concrete(type->arguments[i], depth + 1);
        // A wildcard may leave the parameter's bound unsaid.
        const bool fits = isErasedSubtype(argument, parameters[i]);
        arguments.push_back(fits ? argument : exampleOf(parameters[i]));
    }
    return unique(java_.types().classType(*type->symbol, std::move(arguments)));
}

/// The bound itself covers all its subtypes. But one that mentions type variables, like `Comparable<T>`, does not:
/// any two of its values need not go together.
const Type* ClientTypes::exampleOf(const Type* bound) {
    bound = java_.types().skipVariables(bound);
    const Type* const erased = java_.erasure(bound);
    const bool isSimple = bound->kind != TypeKind::Intersection;
    if (isSimple && bound->arguments.empty()) return erased;
    const TypeList parts = isSimple ? TypeList{bound} : bound->arguments;
    for (const Type* example : {library("java.lang.Integer"), library("java.lang.String")}) {
        const auto fits = [&](const Type* part) { return isErasedSubtype(example, part); };
        if (!std::ranges::all_of(parts, fits)) continue;
        sampledBounds_.insert(describe(bound));
        return example;
    }
    throw Inexpressible(fmt::format("the client has no type for the bound {}", describe(bound)));
}

const Type* ClientTypes::unique(const Type* type) {
    const auto known = std::ranges::find_if(parameterized_, [&](const Type* other) { return identical(type, other); });
    return known != parameterized_.end() ? *known : parameterized_.emplace_back(type);
}

const Type* ClientTypes::instanceOf(const ClassSymbol& symbol) {
    return concrete(java_.classes().thisType(symbol));
}

const Type* ClientTypes::library(std::string_view qualifiedName) {
    const ClassSymbol* symbol = java_.findClass(qualifiedName);
    if (!symbol) throw Inexpressible(fmt::format("{} has no model", qualifiedName));
    return symbol->erased;
}

const Type* ClientTypes::instanceBelow(const ClassSymbol& symbol, const Type* super) {
    if (!isErasedSubtype(symbol.erased, super)) return nullptr;
    const Type* generic = java_.classes().thisType(symbol);
    // Those of its type parameters that it hands straight up take the supertype's arguments.
    const TypeList& handedUp = java_.classes().asSuper(generic, *super->symbol)->arguments;
    TypeList arguments = generic->arguments;
    for (const Type*& argument : arguments) {
        const std::size_t index = std::ranges::find(handedUp, argument) - handedUp.begin();
        if (index < handedUp.size() && index < super->arguments.size()) argument = super->arguments[index];
    }
    const Type* instance = concrete(java_.types().substitute(generic, generic->arguments, arguments));
    return isSubtype(instance, super) ? instance : nullptr;
}

const Type* ClientTypes::supertype(const Type* type, const ClassSymbol& super) {
    const Type* found = java_.classes().asSuper(type, super);
    return found ? concrete(found) : nullptr;
}

const Type* ClientTypes::argument(const Type* type, std::size_t index) {
    return index < type->arguments.size() ? type->arguments[index] : java_.types().object();
}

Signature ClientTypes::signature(const Type* receiver, const Method& method) {
    const semantics::Signature generic = java_.members().signature(receiver, method);
    TypeList examples;
    for (const Type* bound : generic.bounds) {
        const bool isClosed = !mentions(bound, generic.typeParameters) && bound->kind != TypeKind::Intersection;
        examples.push_back(isClosed ? concrete(bound) : exampleOf(bound));
    }
    const auto instantiate = [&](const Type* type) {
        return concrete(java_.types().substitute(type, generic.typeParameters, examples));
    };
    Signature result{.result = method.isConstructor() ? receiver : instantiate(generic.result)};
    for (const Type* parameter : generic.parameters) result.parameters.push_back(instantiate(parameter));
    return result;
}

bool ClientTypes::isOnlyInstance(const Type* type) const {
    return std::ranges::count(parameterized_, type->symbol, &Type::symbol) == 1;
}

bool ClientTypes::isErasedSubtype(const Type* sub, const Type* super) {
    return java_.isSubtype(java_.erasure(sub), java_.erasure(super));
}

bool ClientTypes::isSubtype(const Type* sub, const Type* super) {
    if (!isErasedSubtype(sub, super)) return false;
    if (super->kind == TypeKind::Array) return isSubtype(sub->element, super->element);
    if (super->arguments.empty()) return true;
    const Type* const seenAsSuper = java_.classes().asSuper(sub, *super->symbol);
    for (std::size_t i = 0; i < super->arguments.size(); ++i) {
        if (!identical(argument(seenAsSuper, i), super->arguments[i])) return false;
    }
    return true;
}

bool ClientTypes::mayOverlap(const Type* one, const Type* other) {
    const auto isOther = [&](const ClassSymbol* symbol) { return isErasedSubtype(symbol->erased, other); };
    return isErasedSubtype(one, other) || isErasedSubtype(other, one) ||
           (isLibraryInterface(one) && isLibraryInterface(other)) ||
           std::ranges::any_of(subclasses(one->symbol), isOther) ||
           (localSubclasses_ && std::ranges::any_of((*localSubclasses_)[one->symbol], isOther));
}

std::string ClientTypes::name(const Type* type) {
    type = java_.erasure(type);
    if (type->kind == TypeKind::Array) return name(type->element) + "[]";
    if (type->kind != TypeKind::Class) return describe(type);
    const ClassSymbol& symbol = *type->symbol;
    if (symbol.owner) return name(symbol.owner->erased) + '.' + symbol.name;
    const bool isImported = symbol.package == "java.lang" && !java_.findClass(inPackage(symbol.name));
    return isImported || symbol.package == package_ ? symbol.name : qualifiedName(symbol);
}

std::string ClientTypes::inPackage(std::string_view simpleName) const {
    return fmt::format("{}{}{}", package_, package_.empty() ? "" : ".", simpleName);
}

bool isHidden(const ClassSymbol& symbol) {
    return symbol.access == semantics::Access::Private || (symbol.owner != nullptr && isHidden(*symbol.owner));
}

} // namespace jhorn::frontend::harness
