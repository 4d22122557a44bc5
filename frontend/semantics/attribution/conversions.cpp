// Completing operands against their targets, and the conversions that this makes explicit (JLS 5).

#include "frontend/semantics/attribution/attributor.hpp"
#include "frontend/semantics/constants.hpp"
#include "frontend/semantics/mistake.hpp"

#include <fmt/format.h>

namespace jhorn::frontend::semantics {

void Attributor::mismatch(Position position, const std::string& cause) {
    if (isDoubtful_) throw Undecided(fmt::format("the types on line {} cannot be inferred: {}", position.line, cause));
    classes_.fail(position, cause);
}

void Attributor::incompatible(Position position, const Type* from, const Type* to) {
    if (from->isNumeric() && to->isNumeric()) {
        mismatch(position, fmt::format("converting {} to {} may lose information, so it needs a cast", describe(from),
                                       describe(to)));
    }
    mismatch(position, fmt::format("{} cannot be converted to {}", describe(from), describe(to)));
}

const Type* Attributor::stringType() {
    if (!string_) string_ = classes_.library("java.lang.String").erased;
    return string_;
}

typed::Expression* Attributor::checkedAs(typed::Expression* tree, const Type* erased) {
    if (classes_.isErasedSubtype(tree->type, erased)) return tree;
    typed::Expression* cast = trees_.value(tree->position, erased, typed::Cast{tree}).tree;
    cast->extent = tree->extent;
    return cast;
}

Value Attributor::convertPrimitive(Value value, const Type* target) {
    if (value.type == target) return value;
    const Constant* constant = constantOf(value.tree);
    if (!constant) return trees_.value(value.position(), target, typed::Convert{value.tree});
    return trees_.folded(value.position(), target, foldConversion(*constant, target), overflowIn(value.tree));
}

Value Attributor::convert(Value value, const Type* target) {
    if (value.type->isReference() && target->isReference()) {
        return {checkedAs(value.tree, types_.erasure(target)), target};
    }
    if (value.type == target) return value;
    const ast::Extent extent = value.tree->extent;
    if (classes_.isUnknown(value.type)) {
        value = unknownAsPrimitive(value, target);
    } else if (value.type->isReference()) {
        const Type* held = relations_.unboxed(value.type) ? relations_.unboxed(value.type) : target;
        value = callMethod(convert(value, relations_.boxed(held)), describe(held) + "Value");
        value.tree->extent = extent;
    }
    if (target->isPrimitive()) {
        value = convertPrimitive(value, target);
    } else {
        if (const Type* held = relations_.unboxed(target)) value = convertPrimitive(value, held);
        value = {callStatic(relations_.boxed(value.type), "valueOf", {value}).tree, target};
    }
    value.tree->extent = extent;
    return value;
}

bool Attributor::fits(Value value, const Type* target, Conversion conversion) {
    if (conversion == Conversion::Strict && !classes_.isUnknown(value.type) &&
        value.type->isPrimitive() != target->isPrimitive())
        return false;
    if (relations_.isConvertible(value.type, target)) return true;
    const Constant* constant = constantOf(value.tree);
    if (conversion != Conversion::Assignment || !constant) return false;
    const Type* narrow = relations_.unboxed(target);
    return narrow && narrow->isIntegral() && narrow->kind < TypeKind::Int && fitsIn(*constant, narrow);
}

Value Attributor::standalone(const Operand& operand) {
    if (const Value* value = operand.value()) return *value;
    Value result;
    if (auto* invocation = operand.as<Invocation>()) {
        result = complete(*invocation, nullptr);
    } else if (const auto* choice = operand.as<Choice>()) {
        Values results;
        for (const Operand& branch : choice->results) {
            results.push_back(standalone(branch));
            if (results.back().type->kind == TypeKind::Void) mismatch(branch.position, "this gives no value");
        }
        const Type* type = commonType(results);
        for (Value& branch : results) branch = convert(branch, type);
        result = choice->build(results, relations_.capture(type));
    } else {
        mismatch(operand.position, "a lambda or method reference needs a functional interface as its target");
    }
    result.tree->extent = operand.extent;
    return result;
}

Value Attributor::assign(const Operand& operand, const Type* target) {
    if (const Value* value = operand.value()) {
        // Missing declarations leave type arguments and the values of constants in doubt.
        const bool mayFit = fits(*value, target, Conversion::Assignment) ||
                            (classes_.isOpen() && relations_.isCastable(value->type, target));
        if (!mayFit) incompatible(operand.position, value->type, target);
        return convert(*value, target);
    }
    Value result;
    if (auto* invocation = operand.as<Invocation>()) {
        result = complete(*invocation, target);
    } else if (auto* function = operand.as<Function>()) {
        result = complete(*function, target);
    } else {
        const Choice& choice = *operand.as<Choice>();
        Values results;
        for (const Operand& branch : choice.results) results.push_back(assign(branch, target));
        result = choice.build(results, target);
    }
    result.tree->extent = operand.extent;
    return convert(result, target);
}

} // namespace jhorn::frontend::semantics
