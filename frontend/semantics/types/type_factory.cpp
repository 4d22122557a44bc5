#include "frontend/semantics/types/type_factory.hpp"

#include <algorithm>
#include <utility>

namespace jhorn::frontend::semantics {
namespace {

template <typename Test>
bool anyPart(const Type& type, const Test& test) {
    for (const Type* part : {type.element, type.upper, type.lower}) {
        if (part && test(part)) return true;
    }
    return std::ranges::any_of(type.arguments, test);
}

} // namespace

const Type* pruned(const Type* type) {
    while (type->kind == TypeKind::Inference && type->variable->instance) type = type->variable->instance;
    return type;
}

void collectUnknowns(const Type* type, TypeList& unknowns) {
    type = pruned(type);
    if (!type->mentionsInference) return;
    if (type->kind == TypeKind::Inference) unknowns.push_back(type);
    if (type->kind == TypeKind::Variable) collectUnknowns(type->variable->captured, unknowns);
    anyPart(*type, [&](const Type* part) {
        collectUnknowns(part, unknowns);
        return false;
    });
}

bool isProper(const Type* type) {
    TypeList unknowns;
    collectUnknowns(type, unknowns);
    return unknowns.empty();
}

bool mentions(const Type* type, const TypeList& variables) {
    type = pruned(type);
    return std::ranges::find(variables, type) != variables.end() ||
           anyPart(*type, [&](const Type* part) { return mentions(part, variables); });
}

bool mentionsCapture(const Type* type) {
    return (type->variable && type->variable->captured) || anyPart(*type, mentionsCapture);
}

bool hasWildcards(const Type* type) {
    return type->kind == TypeKind::Class &&
           std::ranges::any_of(type->arguments, [](const Type* part) { return part->kind == TypeKind::Wildcard; });
}

bool identical(const Type* left, const Type* right) {
    if (!left || !right) return left == right;
    left = pruned(left);
    right = pruned(right);
    return left == right ||
           (left->kind == right->kind && left->symbol == right->symbol && left->variable == right->variable &&
            identical(left->element, right->element) && identical(left->upper, right->upper) &&
            identical(left->lower, right->lower) && std::ranges::equal(left->arguments, right->arguments, identical));
}

TypeFactory::TypeFactory() {
    for (std::size_t i = 0; i < primitives_.size(); ++i) primitives_[i].kind = static_cast<TypeKind>(i);
}

const Type* TypeFactory::store(Type type) {
    type.mentionsInference =
        type.kind == TypeKind::Inference || anyPart(type, [](const Type* part) { return part->mentionsInference; });
    return &types_.emplace_back(std::move(type));
}

const Type* TypeFactory::newErased(const ClassSymbol& symbol) {
    const Type* type = store({.kind = TypeKind::Class, .symbol = &symbol});
    if (symbol.binaryName == "java.lang.Object") object_ = type;
    return type;
}

const Type* TypeFactory::classType(const ClassSymbol& symbol, TypeList arguments) {
    if (arguments.empty()) return symbol.erased;
    return store({.kind = TypeKind::Class, .symbol = &symbol, .arguments = std::move(arguments)});
}

const Type* TypeFactory::arrayOf(const Type* element, int dimensions) {
    for (; dimensions > 0; --dimensions) {
        if (!element->array) element->array = store({.kind = TypeKind::Array, .element = element});
        element = element->array;
    }
    return element;
}

const Type* TypeFactory::wildcard(const Type* upper, const Type* lower) {
    return store({.kind = TypeKind::Wildcard, .upper = upper == object_ ? nullptr : upper, .lower = lower});
}

const Type* TypeFactory::intersection(TypeList parts) {
    if (parts.size() <= 1) return parts.empty() ? object_ : parts.front();
    return store({.kind = TypeKind::Intersection, .arguments = std::move(parts)});
}

const Type* TypeFactory::newVariable(TypeKind kind, std::string_view name) {
    TypeVariable& variable = variables_.emplace_back(TypeVariable{.name = std::string(name), .upper = object_});
    return store({.kind = kind, .variable = &variable});
}

const Type* TypeFactory::newCapture(const Type* wildcard) {
    TypeVariable& variable = variables_.emplace_back(
        TypeVariable{.upper = upperBound(wildcard), .lower = wildcard->lower, .captured = wildcard});
    return &types_.emplace_back(
        Type{.kind = TypeKind::Variable, .variable = &variable, .mentionsInference = wildcard->mentionsInference});
}

const Type* TypeFactory::mapParts(const Type* type, const std::function<const Type*(const Type*)>& change) {
    if (type->kind == TypeKind::Array) {
        const Type* element = change(type->element);
        return arrayOf(element->kind == TypeKind::Wildcard ? upperBound(element) : element);
    }
    if (type->kind == TypeKind::Wildcard) {
        const Type* upper = type->upper ? change(type->upper) : nullptr;
        const Type* lower = type->lower ? change(type->lower) : nullptr;
        if (upper && upper->kind == TypeKind::Wildcard) upper = upper->upper;
        if (lower && lower->kind == TypeKind::Wildcard) lower = lower->lower;
        return upper == type->upper && lower == type->lower ? type : wildcard(upper, lower);
    }
    TypeList arguments = type->arguments;
    for (const Type*& argument : arguments) argument = change(argument);
    if (arguments == type->arguments) return type;
    return store({.kind = type->kind, .symbol = type->symbol, .arguments = std::move(arguments)});
}

const Type* TypeFactory::substitute(const Type* type, const TypeList& variables, const TypeList& values) {
    if (variables.empty()) return type;
    if (type->kind == TypeKind::Variable) {
        const auto place = std::ranges::find(variables, type);
        return place == variables.end() ? type : values.at(place - variables.begin());
    }
    return mapParts(type, [&](const Type* part) { return substitute(part, variables, values); });
}

const Type* TypeFactory::instantiate(const Type* type) {
    type = pruned(type);
    return type->mentionsInference ? mapParts(type, [&](const Type* part) { return instantiate(part); }) : type;
}

const Type* TypeFactory::erasure(const Type* type) {
    type = pruned(type);
    switch (type->kind) {
    case TypeKind::Class: return type->symbol->erased;
    case TypeKind::Array: return arrayOf(erasure(type->element));
    case TypeKind::Intersection: return erasure(type->arguments.front());
    case TypeKind::Variable:
    case TypeKind::Wildcard: return erasure(upperBound(type));
    case TypeKind::Inference: return object_;
    default: return type;
    }
}

TypeList TypeFactory::erasure(const TypeList& types) {
    TypeList erased = types;
    for (const Type*& type : erased) type = erasure(type);
    return erased;
}

const Type* TypeFactory::upperBound(const Type* type) {
    if (type->kind == TypeKind::Variable) return instantiate(type->variable->upper);
    if (type->kind == TypeKind::Wildcard) return type->upper ? type->upper : object_;
    return type;
}

const Type* TypeFactory::skipVariables(const Type* type) {
    type = pruned(type);
    while (type->kind == TypeKind::Variable || type->kind == TypeKind::Wildcard) type = pruned(upperBound(type));
    return type;
}

} // namespace jhorn::frontend::semantics
