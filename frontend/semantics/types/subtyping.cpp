// Subtyping (JLS 4.10), containment of type arguments (4.5.1) and conversions (5).

#include "frontend/semantics/mistake.hpp"
#include "frontend/semantics/types/relations.hpp"

#include <algorithm>

namespace jhorn::frontend::semantics {
namespace {

constexpr int maximumDepth = 400;

constexpr std::array<std::string_view, 9> boxNames{"java.lang.Boolean",   "java.lang.Byte",    "java.lang.Short",
                                                   "java.lang.Character", "java.lang.Integer", "java.lang.Long",
                                                   "java.lang.Float",     "java.lang.Double",  "java.lang.Void"};

bool widens(const Type* from, const Type* to) {
    return from->isNumeric() && to->isNumeric() && from->kind < to->kind && to->kind != TypeKind::Char;
}

} // namespace

Relations::Descent::Descent(int& depth) : depth_(depth) {
    if (depth_ == maximumDepth) throw Undecided("these generic types are too deeply nested to compare");
    ++depth_;
}

bool Relations::isSubtype(const Type* sub, const Type* super) {
    sub = pruned(sub);
    super = pruned(super);
    if (!hasWildcards(sub) || super->arguments.empty()) return isSubtypeAsWritten(sub, super);
    // Capture is the last resort: each one is fresh, so a bound that mentions it fails when it is checked again.
    {
        Attempt attempt(*this);
        if (attempt.keepIf(isSubtypeAsWritten(sub, super))) return true;
    }
    return isSubtypeAsWritten(capture(sub), super);
}

bool Relations::isSubtypeAsWritten(const Type* sub, const Type* super) {
    sub = pruned(sub);
    super = pruned(super);
    if (sub == super) return true;
    if (!sub->isReference() || !super->isReference()) return widens(sub, super);
    if (sub->kind == TypeKind::Null || super == types_.object()) return true;
    const Descent descent(depth_);
    if (super->kind == TypeKind::Intersection) {
        return std::ranges::all_of(super->arguments, [&](const Type* part) { return isSubtype(sub, part); });
    }
    if (sub->kind == TypeKind::Inference) return addUpper(sub, super);
    if (super->kind == TypeKind::Inference) return addLower(super, sub);
    if (classes_.isUnknown(sub) || classes_.isUnknown(super)) return true;
    if (super->kind == TypeKind::Variable && super->variable->lower) {
        Attempt attempt(*this);
        if (attempt.keepIf(isSubtypeAsWritten(sub, super->variable->lower))) return true;
    }
    switch (sub->kind) {
    case TypeKind::Variable:
    case TypeKind::Wildcard: return isSubtype(types_.upperBound(sub), super);
    case TypeKind::Intersection:
        return std::ranges::any_of(sub->arguments, [&](const Type* part) {
            Attempt attempt(*this);
            return attempt.keepIf(isSubtype(part, super));
        });
    case TypeKind::Array:
        if (super->kind != TypeKind::Array) break;
        if (sub->element->isPrimitive() || super->element->isPrimitive()) return sub->element == super->element;
        return isSubtype(sub->element, super->element);
    default: break;
    }
    return super->kind == TypeKind::Class && isClassSubtype(sub, super);
}

bool Relations::isClassSubtype(const Type* sub, const Type* super) {
    if (super->arguments.empty())
        return classes_.isErasedSubtype(types_.erasure(sub), super) || classes_.mayBeSubtype(sub, super);
    const Type* seen = classes_.asSuper(sub, *super->symbol);
    if (!seen) return classes_.mayBeSubtype(sub, super);
    if (seen->arguments.size() != super->arguments.size()) return false;
    const TypeList& parameters = classes_.typeParameters(*super->symbol);
    for (std::size_t i = 0; i < seen->arguments.size(); ++i) {
        if (!isContained(pruned(seen->arguments[i]), super->arguments[i], parameters[i])) return false;
    }
    return true;
}

bool Relations::isContained(const Type* argument, const Type* container, const Type* parameter) {
    if (container->kind != TypeKind::Wildcard) return isSame(argument, container);
    if (argument == container || (argument->variable && argument->variable->captured == container)) return true;
    const bool isWildcard = argument->kind == TypeKind::Wildcard;
    if (container->lower) {
        const Type* lower = isWildcard ? argument->lower : argument;
        return lower && isSubtypeAsWritten(container->lower, lower);
    }
    if (!container->upper) return true;
    if (!isWildcard) return isSubtype(argument, container->upper);
    return isSubtype(argument->upper ? argument->upper : types_.erasure(parameter), container->upper);
}

bool Relations::isSame(const Type* left, const Type* right) {
    if (!left || !right) return left == right;
    left = pruned(left);
    right = pruned(right);
    if (left == right) return true;
    if (right->kind == TypeKind::Inference) std::swap(left, right);
    const Descent descent(depth_);
    if (left->kind == TypeKind::Inference) {
        return right->isReference() && right->kind != TypeKind::Wildcard && bind(left, right);
    }
    if (classes_.isUnknown(left) || classes_.isUnknown(right)) return true;
    if (left->kind != right->kind || left->symbol != right->symbol || left->variable != right->variable) return false;
    if (left->kind == TypeKind::Intersection) return isSubtype(left, right) && isSubtype(right, left);
    if (left->kind == TypeKind::Wildcard) {
        return isSame(types_.upperBound(left), types_.upperBound(right)) && isSame(left->lower, right->lower);
    }
    if (left->kind != TypeKind::Class) return isSame(left->element, right->element);
    return left->arguments.size() == right->arguments.size() && haveSameArguments(left, right);
}

/// `Enum<?>` and `Enum<? extends Enum<?>>` are one type: the second wildcard only repeats the declared bound.
bool Relations::haveSameArguments(const Type* left, const Type* right) {
    for (std::size_t i = 0; i < left->arguments.size(); ++i) {
        const auto saysNothing = [&](const Type* argument) {
            if (argument->kind != TypeKind::Wildcard || argument->lower) return false;
            const Type* bound = types_.erasure(classes_.typeParameters(*left->symbol)[i]);
            return !argument->upper ||
                   (argument->upper->symbol && types_.erasure(argument->upper) == bound && isProper(argument));
        };
        if (saysNothing(left->arguments[i]) && saysNothing(right->arguments[i])) continue;
        if (!isSame(left->arguments[i], right->arguments[i])) return false;
    }
    return true;
}

bool Relations::needsUncheckedConversion(const Type* from, const Type* to) {
    from = types_.skipVariables(from);
    to = pruned(to);
    if (from->kind == TypeKind::Array && to->kind == TypeKind::Array) {
        return needsUncheckedConversion(from->element, to->element);
    }
    if (to->kind != TypeKind::Class || to->arguments.empty()) return false;
    const Type* seen = classes_.asSuper(from, *to->symbol);
    return seen && seen->arguments.empty();
}

bool Relations::isSubtypeUnchecked(const Type* from, const Type* to) {
    return needsUncheckedConversion(from, to) || isSubtype(from, to);
}

bool Relations::isConvertible(const Type* from, const Type* to) {
    if (from->kind == TypeKind::Void || to->kind == TypeKind::Void) return false;
    if (from->isPrimitive() == to->isPrimitive()) return isSubtypeUnchecked(from, to);
    if (from->isPrimitive()) return isSubtype(boxed(from), to);
    if (pruned(from)->kind == TypeKind::Inference) return isSubtype(from, boxed(to));
    if (classes_.isUnknown(from)) return true;
    const Type* primitive = unboxed(from);
    return primitive && isSubtype(primitive, to);
}

bool Relations::isCastable(const Type* from, const Type* to) {
    if (from->kind == TypeKind::Void || to->kind == TypeKind::Void) return false;
    if (classes_.isUnknown(from) || classes_.isUnknown(to)) return true;
    if (from->isPrimitive()) return (from->isNumeric() && to->isNumeric()) || isConvertible(from, to);
    if (to->isPrimitive()) {
        return unboxed(from) ? isConvertible(from, to) : from->kind != TypeKind::Null && isCastable(from, boxed(to));
    }
    from = types_.erasure(from);
    to = types_.erasure(to);
    if (classes_.isErasedSubtype(from, to) || classes_.isErasedSubtype(to, from)) return true;
    if (classes_.mayBeSubtype(from, to) || classes_.mayBeSubtype(to, from)) return true;
    if (from->element && to->element) {
        return from->element->isReference() && to->element->isReference() && isCastable(from->element, to->element);
    }
    if (!from->symbol || !to->symbol) return false;
    // An anonymous class has no subclass, but the language does not call it final.
    const auto isFinal = [](const Type* type) { return type->symbol->isFinal && !type->symbol->name.empty(); };
    return (from->symbol->isInterface() && !isFinal(to)) || (to->symbol->isInterface() && !isFinal(from));
}

const Type* Relations::boxed(const Type* type) {
    if (type->isReference()) return type;
    const auto index = static_cast<std::size_t>(type->kind);
    if (!boxes_.at(index)) boxes_.at(index) = classes_.library(boxNames.at(index)).erased;
    return boxes_.at(index);
}

const Type* Relations::unboxed(const Type* type) {
    if (type->isPrimitive()) return type;
    const ClassSymbol* symbol = types_.erasure(type)->symbol;
    if (!symbol) return nullptr;
    const auto index = std::ranges::find(boxNames, symbol->binaryName) - boxNames.begin();
    return index < static_cast<int>(TypeKind::Void) ? types_.primitive(static_cast<TypeKind>(index)) : nullptr;
}

} // namespace jhorn::frontend::semantics
