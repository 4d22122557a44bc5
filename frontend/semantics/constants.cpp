#include "frontend/semantics/constants.hpp"

#include "ir/arithmetic.hpp"
#include "ir/interpreter/java_text.hpp"

#include <array>

namespace jhorn::frontend::semantics {

using ast::BinaryOperator;

ir::Type irType(const Type* type) {
    using enum ir::Type;
    // In the order of `TypeKind`.
    static constexpr std::array table{Bool, Byte, Short, Char, Int, Long, Float, Double};
    return type->isPrimitive() ? table[static_cast<std::size_t>(type->kind)] : Ref;
}

ir::Operand toOperand(const Constant& value) {
    if (const auto* truth = std::get_if<bool>(&value)) return ir::boolean(*truth);
    if (const auto* number = std::get_if<std::int32_t>(&value)) return ir::constant(ir::Type::Int, *number);
    if (const auto* number = std::get_if<std::int64_t>(&value)) return ir::constant(ir::Type::Long, *number);
    if (const auto* real = std::get_if<float>(&value)) return ir::constant(ir::Type::Float, ir::fromDouble(*real));
    return ir::constant(ir::Type::Double, ir::fromDouble(std::get<double>(value)));
}

Constant fromBits(ir::Type type, ir::Bits bits) {
    switch (type) {
    case ir::Type::Bool: return bits != 0;
    case ir::Type::Long: return bits;
    case ir::Type::Float: return static_cast<float>(ir::toDouble(bits));
    case ir::Type::Double: return ir::toDouble(bits);
    default: return static_cast<std::int32_t>(bits);
    }
}

ir::Operator irOperator(BinaryOperator op) {
    using enum ir::Operator;
    // In the order of `BinaryOperator`.
    static constexpr std::array table{
        Add,       Subtract, Multiply, Divide, Remainder, ShiftLeft, ShiftRight, ShiftRightUnsigned,
        And,       Or,       Xor,      Equal,  NotEqual,  Less,      LessEqual,  Less,
        LessEqual, And,      Or};
    return table.at(static_cast<std::size_t>(op));
}

Constant foldConversion(const Constant& value, const Type* to) {
    const ir::Operand operand = toOperand(value);
    return fromBits(irType(to), ir::convert(operand.type, irType(to), operand.bits));
}

bool fitsIn(const Constant& value, const Type* type) {
    return std::holds_alternative<std::int32_t>(value) && foldConversion(value, type) == value;
}

Constant foldUnary(ast::UnaryOperator op, const Constant& operand) {
    const auto [type, variable, bits] = toOperand(operand);
    if (op == ast::UnaryOperator::Not) return bits == 0;
    if (op == ast::UnaryOperator::Complement) return fromBits(type, ~bits);
    if (ir::isFloating(type)) return fromBits(type, ir::fromDouble(-ir::toDouble(bits)));
    return fromBits(type, ir::evaluate(ir::Operator::Subtract, type, 0, bits));
}

std::optional<Constant> foldBinary(BinaryOperator op, const Constant& left, const Constant& right) {
    if (std::holds_alternative<std::u16string>(left)) return (left == right) == (op == BinaryOperator::Equal);
    ir::Operand a = toOperand(left);
    ir::Operand b = toOperand(right);
    if (op == BinaryOperator::Greater || op == BinaryOperator::GreaterEqual) std::swap(a, b);
    const bool divides = op == BinaryOperator::Divide || op == BinaryOperator::Remainder;
    if (divides && ir::isIntegral(a.type) && b.bits == 0) return std::nullopt;
    const ir::Operator operation = irOperator(op);
    return fromBits(ir::isComparison(operation) ? ir::Type::Bool : a.type,
                    ir::evaluate(operation, a.type, a.bits, b.bits));
}

bool overflows(BinaryOperator op, const Constant& left, const Constant& right) {
    if (!std::holds_alternative<std::int32_t>(left) && !std::holds_alternative<std::int64_t>(left)) return false;
    const ir::Operand a = toOperand(left);
    const ir::Operand b = toOperand(right);
    ir::Bits exact = 0;
    bool exceedsLong = false;
    switch (op) {
    case BinaryOperator::Add: exceedsLong = __builtin_add_overflow(a.bits, b.bits, &exact); break;
    case BinaryOperator::Subtract: exceedsLong = __builtin_sub_overflow(a.bits, b.bits, &exact); break;
    case BinaryOperator::Multiply: exceedsLong = __builtin_mul_overflow(a.bits, b.bits, &exact); break;
    case BinaryOperator::Divide: return b.bits == -1 && overflows(BinaryOperator::Multiply, left, right);
    default: return false;
    }
    return exceedsLong || ir::convert(ir::Type::Long, a.type, exact) != exact;
}

std::u16string foldToString(const Constant& value, TypeKind kind) {
    if (const auto* text = std::get_if<std::u16string>(&value)) return *text;
    const ir::Operand operand = toOperand(value);
    if (kind == TypeKind::Char) return {static_cast<char16_t>(operand.bits)};
    return ir::toUtf16(ir::printValue(operand.type, operand.bits));
}

bool mayBeConstant(const ast::Expression& expression) {
    const auto& node = expression.node;
    if (const auto* select = std::get_if<ast::Select>(&node)) return mayBeConstant(*select->target);
    if (const auto* unary = std::get_if<ast::Unary>(&node)) return mayBeConstant(*unary->operand);
    if (const auto* cast = std::get_if<ast::Cast>(&node)) return mayBeConstant(*cast->operand);
    if (const auto* binary = std::get_if<ast::Binary>(&node)) {
        return mayBeConstant(*binary->left) && mayBeConstant(*binary->right);
    }
    if (const auto* choice = std::get_if<ast::Conditional>(&node)) {
        return mayBeConstant(*choice->condition) && mayBeConstant(*choice->whenTrue) &&
               mayBeConstant(*choice->whenFalse);
    }
    return std::holds_alternative<ast::Literal>(node) || std::holds_alternative<ast::Name>(node);
}

} // namespace jhorn::frontend::semantics
