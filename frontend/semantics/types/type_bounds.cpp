// Capture (JLS 5.1.10), greatest lower and least upper bounds (4.10.4), and projection (4.10.5).

#include "frontend/semantics/types/relations.hpp"

#include <algorithm>
#include <utility>

namespace jhorn::frontend::semantics {
namespace {

/// The bound of `Integer` and `String` is `Comparable<? extends Comparable<? extends ...>>` without end.
constexpr int maximumArgumentDepth = 2;

bool isInterface(const Type* type) {
    return type->symbol && type->symbol->isInterface();
}

} // namespace

const Type* Relations::capture(const Type* type) {
    if (type->kind == TypeKind::Intersection && std::ranges::any_of(type->arguments, hasWildcards)) {
        TypeList parts = type->arguments;
        for (const Type*& part : parts) part = capture(part);
        return types_.intersection(std::move(parts));
    }
    if (!hasWildcards(type)) return type;
    const TypeList& parameters = classes_.typeParameters(*type->symbol);
    TypeList arguments = type->arguments;
    for (const Type*& argument : arguments) {
        if (argument->kind == TypeKind::Wildcard) argument = types_.newCapture(argument);
    }
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const Type* declared = parameters[i]->variable->upper;
        if (arguments[i] == type->arguments[i] || declared == types_.object()) continue;
        TypeVariable& captured = *arguments[i]->variable;
        captured.upper = greatestLowerBound({captured.upper, types_.substitute(declared, parameters, arguments)});
    }
    return types_.classType(*type->symbol, std::move(arguments));
}

const Type* Relations::greatestLowerBound(const TypeList& types) {
    // Erasures decide which parts are redundant, so that nothing is inferred here.
    const auto makesRedundant = [&](const Type* part, const Type* other) {
        if (identical(part, other)) return true;
        if (other->kind == TypeKind::Array)
            return classes_.isErasedSubtype(types_.erasure(part), types_.erasure(other));
        if (other->kind != TypeKind::Class) return isProper(part) && isProper(other) && isSubtype(part, other);
        return other == types_.object() || classes_.asSuper(part, *other->symbol) != nullptr;
    };
    const auto isTighter = [&](const Type* part, const Type* other) {
        return makesRedundant(part, other) &&
               (!makesRedundant(other, part) || (isProper(part) && isProper(other) && isSubtype(part, other)));
    };
    TypeList parts;
    for (const Type* type : types) {
        type = pruned(type);
        for (const Type* part : type->kind == TypeKind::Intersection ? type->arguments : TypeList{type}) {
            std::erase_if(parts, [&](const Type* known) { return isTighter(part, known); });
            if (std::ranges::none_of(parts, [&](const Type* known) { return makesRedundant(known, part); })) {
                parts.push_back(part);
            }
        }
    }
    std::stable_partition(parts.begin(), parts.end(), [](const Type* part) { return !isInterface(part); });
    return types_.intersection(std::move(parts));
}

ClassList Relations::commonClasses(const TypeList& types) {
    ClassList starts = classes_.classesOf(types.front());
    if (types_.skipVariables(types.front())->kind == TypeKind::Array) {
        starts = {&classes_.library("java.io.Serializable"), &classes_.library("java.lang.Cloneable")};
    }
    ClassList minimal;
    for (const ClassSymbol* start : starts) {
        for (const ClassSymbol* symbol : classes_.ancestors(*start)) {
            if (std::ranges::any_of(minimal, [&](auto* known) { return classes_.isSubclass(*known, *symbol); }))
                continue;
            if (!std::ranges::all_of(types, [&](const Type* type) { return classes_.asSuper(type, *symbol); }))
                continue;
            std::erase_if(minimal, [&](const ClassSymbol* known) { return classes_.isSubclass(*symbol, *known); });
            minimal.push_back(symbol);
        }
    }
    return minimal;
}

const Type* Relations::commonArgument(const Type* left, const Type* right) {
    if (identical(left, right)) return left;
    if (left->kind == TypeKind::Wildcard && isContained(right, left, types_.object())) return left;
    if (right->kind == TypeKind::Wildcard && isContained(left, right, types_.object())) return right;
    if (argumentDepth_ == maximumArgumentDepth) return types_.wildcard(nullptr, nullptr);
    const Descent descent(argumentDepth_);
    const auto upper = [&](const Type* type) {
        return type->kind == TypeKind::Wildcard ? types_.upperBound(type) : type;
    };
    return types_.wildcard(leastUpperBound({upper(left), upper(right)}), nullptr);
}

const Type* Relations::commonParameterization(const ClassSymbol& symbol, const TypeList& types) {
    TypeList arguments = classes_.asSuper(types.front(), symbol)->arguments;
    for (const Type* type : types) {
        const TypeList& others = classes_.asSuper(type, symbol)->arguments;
        if (others.size() != arguments.size()) return symbol.erased;
        for (std::size_t i = 0; i < others.size(); ++i) arguments[i] = commonArgument(arguments[i], others[i]);
    }
    return types_.classType(symbol, std::move(arguments));
}

/// Where `javac` puts a part of a least upper bound: the class, then the deepest interfaces. It breaks ties by the
/// order in which it met the names, and it knows that of `Serializable` from the start.
std::tuple<bool, int, bool> Relations::placeOf(const ClassSymbol& part) {
    return {part.isInterface(), -classes_.depth(part), part.binaryName != "java.io.Serializable"};
}

bool Relations::hasCertainErasure(const Type* type) {
    while (type->element) type = type->element;
    if (type->kind != TypeKind::Intersection) return true;
    const ClassSymbol* first = type->arguments[0]->symbol;
    const ClassSymbol* second = type->arguments[1]->symbol;
    return !first || !second || placeOf(*first) != placeOf(*second);
}

const Type* Relations::leastUpperBound(const TypeList& types) {
    TypeList candidates = types;
    for (const Type* type = types.front(); type->kind == TypeKind::Variable;) {
        type = types_.upperBound(type);
        if (type->kind == TypeKind::Variable) candidates.push_back(type);
    }
    for (const Type* candidate : candidates) {
        if (std::ranges::all_of(types, [&](const Type* type) { return isSubtype(type, candidate); })) return candidate;
    }
    TypeList objects;
    TypeList elements;
    for (const Type* type : types) {
        if (type->kind == TypeKind::Null) continue;
        objects.push_back(type);
        const Type* element = types_.skipVariables(type)->element;
        if (element && element->isReference()) elements.push_back(element);
    }
    if (elements.size() == objects.size()) return types_.arrayOf(leastUpperBound(elements));
    TypeList parts;
    for (const ClassSymbol* symbol : commonClasses(objects)) parts.push_back(commonParameterization(*symbol, objects));
    std::ranges::stable_sort(parts, {}, [&](const Type* part) { return placeOf(*part->symbol); });
    return types_.intersection(std::move(parts));
}

const Type* Relations::withoutCaptures(const Type* type) {
    if (!mentionsCapture(type)) return type;
    if (type->kind == TypeKind::Variable) return withoutCaptures(types_.upperBound(type));
    if (type->kind == TypeKind::Array) return types_.arrayOf(withoutCaptures(type->element));
    TypeList arguments = type->arguments;
    if (type->kind == TypeKind::Intersection) {
        for (const Type*& part : arguments) part = withoutCaptures(part);
        return types_.intersection(std::move(arguments));
    }
    for (const Type*& argument : arguments) {
        if (!mentionsCapture(argument)) continue;
        // The wildcard rather than the capture's own bound, which may mention the capture.
        const Type* wildcard = argument->variable ? types_.instantiate(argument->variable->captured) : argument;
        if (wildcard->kind != TypeKind::Wildcard) wildcard = types_.wildcard(argument, nullptr);
        const Type* lower = wildcard->lower;
        while (lower && lower->variable && lower->variable->captured) lower = lower->variable->lower;
        const Descent descent(argumentDepth_);
        const bool goesOn = wildcard->upper && argumentDepth_ <= maximumArgumentDepth * 2;
        argument = types_.wildcard(goesOn ? withoutCaptures(wildcard->upper) : nullptr,
                                   lower && mentionsCapture(lower) ? nullptr : lower);
    }
    return types_.classType(*type->symbol, std::move(arguments));
}

} // namespace jhorn::frontend::semantics
