#include "frontend/lowering/building/folding_builder.hpp"

#include "ir/arithmetic.hpp"

namespace jhorn::frontend::lowering {

using ir::Operand;
using ir::Operator;
using ir::Type;

FoldingBuilder::Comparison FoldingBuilder::comparisonOf(Operator op, Operand left, Operand right) {
    if (op == Operator::Equal && left.isConstant()) std::swap(left, right);
    return {op, left.variable, left.bits, right.variable, right.bits};
}

FoldingBuilder::Comparison FoldingBuilder::comparisonBehind(Operand condition) const {
    const auto found = comparisons_.find(condition.variable);
    return found != comparisons_.end() ? found->second : comparisonOf(Operator::Equal, condition, ir::boolean(true));
}

std::optional<Operand> FoldingBuilder::outcome(const Comparison& comparison) const {
    const auto found = outcomes_.find(comparison);
    if (found == outcomes_.end() || !dominates(found->second.from, currentBlock())) return std::nullopt;
    return found->second.value;
}

Operand FoldingBuilder::binary(Operator op, Operand left, Operand right) {
    const Type type = ir::isComparison(op) ? Type::Bool : ir::promoted(left.type);
    if (!reachable()) return ir::constant(type, 0);
    if (left.isConstant() && right.isConstant())
        return ir::constant(type, ir::evaluate(op, left.type, left.bits, right.bits));
    if (!ir::isComparison(op)) return emit<ir::Binary>(type, op, left, right);

    const Comparison comparison = comparisonOf(op, left, right);
    if (const std::optional<Operand> known = outcome(comparison)) return *known;
    const Operand result = emit<ir::Binary>(type, op, left, right);
    comparisons_.emplace(result.variable, comparison);
    return result;
}

Operand FoldingBuilder::either(Operand one, Operand other) {
    if (one.isConstant()) std::swap(one, other);
    if (other.isConstant()) return other.bits != 0 ? other : one;
    return binary(Operator::Or, one, other);
}

Operand FoldingBuilder::convert(Operand value, Type type) {
    if (value.type == type) return value;
    if (value.isConstant()) return ir::constant(type, ir::convert(value.type, type, value.bits));
    return ir::promoted(value.type) == type ? value : emit<ir::Convert>(type, value);
}

Operand FoldingBuilder::select(Type type, Operand condition, Operand whenTrue, Operand whenFalse) {
    if (condition.isConstant()) return condition.bits != 0 ? whenTrue : whenFalse;
    return emit<ir::Select>(type, condition, whenTrue, whenFalse);
}

Operand FoldingBuilder::allocate(ir::ClassId type, std::optional<Operand> length) {
    if (!reachable()) return ir::null;
    const Operand object = emit<ir::New>(Type::Ref, type, length);
    allocations_.emplace(object.variable, type);
    if (length) lengths_.emplace(object.variable, Fact{currentBlock(), *length});
    return assumeNotNull(object);
}

Operand FoldingBuilder::length(Operand object) {
    const auto known = lengths_.find(object.variable);
    if (known != lengths_.end() && dominates(known->second.from, currentBlock())) return known->second.value;
    const Operand result = emit<ir::Length>(Type::Int, object);
    if (reachable() && !object.isConstant()) lengths_.insert_or_assign(object.variable, Fact{currentBlock(), result});
    return result;
}

Operand FoldingBuilder::instanceOf(Operand object, ir::ClassId type, bool exact) {
    if (object == ir::null) return ir::boolean(false);
    if (allocatedClass(object) == type) return ir::boolean(true);
    return emit<ir::InstanceOf>(Type::Bool, object, type, exact);
}

Operand FoldingBuilder::intrinsic(ir::IntrinsicOp op, std::optional<Type> result, std::vector<Operand> arguments) {
    if (!result) {
        append(ir::Intrinsic{ir::none, op, std::move(arguments)});
        return {};
    }
    const Operand value = emit<ir::Intrinsic>(*result, op, std::move(arguments));
    return *result == Type::Ref ? assumeNotNull(value) : value;
}

ir::ClassId FoldingBuilder::allocatedClass(Operand object) const {
    const auto found = allocations_.find(object.variable);
    return found == allocations_.end() ? ir::none : found->second;
}

bool FoldingBuilder::knownNotNull(Operand reference) const {
    if (reference.isConstant()) return reference != ir::null;
    return outcome(comparisonOf(Operator::Equal, reference, ir::null)) == ir::boolean(false);
}

Operand FoldingBuilder::assumeNotNull(Operand reference) {
    if (reachable() && !reference.isConstant() && !knownNotNull(reference))
        outcomes_.insert_or_assign(comparisonOf(Operator::Equal, reference, ir::null),
                                   Fact{currentBlock(), ir::boolean(false)});
    return reference;
}

void FoldingBuilder::branch(Operand condition, Label& whenTrue, Label& whenFalse) {
    if (!condition.isConstant()) condition = outcome(comparisonBehind(condition)).value_or(condition);
    if (condition.isConstant())
        jump(condition.bits != 0 ? whenTrue : whenFalse);
    else
        endWithBranch(condition, whenTrue, whenFalse);
}

void FoldingBuilder::bind(Label& label) {
    jump(label);
    const std::optional<Label::Source> only =
        label.sources.size() == 1 ? std::optional(label.sources.front()) : std::nullopt;
    resumeAt(label);
    if (!only) return;
    if (const auto* branch = std::get_if<ir::Branch>(&terminatorOf(only->block)))
        outcomes_.insert_or_assign(comparisonBehind(branch->condition),
                                   Fact{currentBlock(), ir::boolean(only->whenTrue)});
}

} // namespace jhorn::frontend::lowering
