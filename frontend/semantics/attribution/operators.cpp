// Unary and binary operators (JLS 15.15 to 15.24), with the scopes of pattern variables (6.3.1).

#include "frontend/semantics/attribution/attributor.hpp"
#include "frontend/semantics/constants.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace jhorn::frontend::semantics {
namespace {

using ast::BinaryOperator;
using ast::UnaryOperator;

bool isShift(BinaryOperator op) {
    return op >= BinaryOperator::ShiftLeft && op <= BinaryOperator::UnsignedShiftRight;
}

bool isBitwise(BinaryOperator op) {
    return op >= BinaryOperator::And && op <= BinaryOperator::Xor;
}

bool isEquality(BinaryOperator op) {
    return op == BinaryOperator::Equal || op == BinaryOperator::NotEqual;
}

const char* spelling(BinaryOperator op) {
    static constexpr std::array table{"+", "-",  "*",  "/", "%",  "<<", ">>", ">>>", "&", "|",
                                      "^", "==", "!=", "<", "<=", ">",  ">=", "&&",  "||"};
    return table.at(static_cast<std::size_t>(op));
}

Code firstOverflow(Tree left, Tree right) {
    return overflowIn(left) ? overflowIn(left) : overflowIn(right);
}

/// `-2147483648` is the way to write the least int, so the minus before a literal is no arithmetic.
bool negatesLiteral(const ast::Expression& syntax) {
    const auto* unary = std::get_if<ast::Unary>(&syntax.node);
    return unary && std::holds_alternative<ast::Literal>(unary->operand->node);
}

Code evaluateAs(TreeBuilder& trees, const ast::Expression& syntax, Value operation) {
    operation.tree->extent = syntax.extent;
    return trees.evaluate(operation.tree);
}

} // namespace

Condition Attributor::shortCircuit(const ast::Binary& syntax, Position position, const Scope& scope) {
    const bool isAnd = syntax.op == BinaryOperator::ConditionalAnd;
    Condition left = condition(*syntax.left, scope);
    Locals bound = std::move(isAnd ? left.whenTrue : left.whenFalse);
    const Condition right = condition(*syntax.right, with(scope, bound));
    const Locals& more = isAnd ? right.whenTrue : right.whenFalse;
    bound.insert(bound.end(), more.begin(), more.end());
    Condition result{binaryOperation(syntax.op, left.value, right.value, position)};
    (isAnd ? result.whenTrue : result.whenFalse) = std::move(bound);
    return result;
}

Condition Attributor::condition(const ast::Expression& syntax, const Scope& scope) {
    Condition result;
    const auto* binary = std::get_if<ast::Binary>(&syntax.node);
    const auto* unary = std::get_if<ast::Unary>(&syntax.node);
    if (binary && isShortCircuit(binary->op)) {
        result = shortCircuit(*binary, syntax.position, scope);
    } else if (unary && unary->op == UnaryOperator::Not) {
        Condition inner = condition(*unary->operand, scope);
        result = {unaryOperation(unary->op, inner.value, syntax.position), std::move(inner.whenFalse),
                  std::move(inner.whenTrue)};
    } else if (const auto* test = std::get_if<ast::InstanceOf>(&syntax.node)) {
        result = instanceOf(*test, syntax.position, scope);
    } else {
        result.value = valueAs(syntax, primitive(TypeKind::Boolean), scope);
    }
    result.value.tree->extent = syntax.extent;
    return result;
}

/// Binary numeric promotion; null unless both are numeric or unbox to it.
const Type* Attributor::promoted(const Type* left, const Type* right) {
    left = relations_.unboxed(left);
    right = relations_.unboxed(right);
    if (!left || !right || !left->isNumeric() || !right->isNumeric()) return nullptr;
    return primitive(std::max({left->kind, right->kind, TypeKind::Int}));
}

Value Attributor::unaryOperation(UnaryOperator op, Value operand, Position position) {
    const Type* type = op == UnaryOperator::Not ? operand.type : promoted(operand.type, operand.type);
    if (!type && classes_.isOpen() && operand.type->isReference())
        return unknownOperation(op == UnaryOperator::Complement ? "~" : "<sign>", {operand}, position);
    if (!type || (op == UnaryOperator::Complement && !type->isIntegral())) {
        mismatch(position, "this operator cannot be applied to " + describe(operand.type));
    }
    operand = convert(operand, type);
    if (op == UnaryOperator::Plus) return operand;
    const auto operation = [&] { return trees_.value(position, type, typed::Unary{op, operand.tree}); };
    const Constant* constant = constantOf(operand.tree);
    if (!constant) return operation();
    const bool wraps =
        op == UnaryOperator::Negate && overflows(BinaryOperator::Multiply, *constant, -1) && !negatesLiteral(*current_);
    return trees_.folded(position, type, foldUnary(op, *constant),
                         wraps ? evaluateAs(trees_, *current_, operation()) : overflowIn(operand.tree));
}

Value Attributor::attribute(const ast::Unary& unary, Position position, const Scope& scope) {
    using enum UnaryOperator;
    if (unary.op == Not) return unaryOperation(Not, condition(*unary.operand, scope).value, position);
    if (unary.op < PreIncrement) return unaryOperation(unary.op, value(*unary.operand, scope), position);
    const bool adds = unary.op == PreIncrement || unary.op == PostIncrement;
    return update(*unary.operand, adds ? BinaryOperator::Add : BinaryOperator::Subtract, nullptr,
                  unary.op >= PostIncrement, position, scope);
}

/// The type to which the left operand is converted; null if the operator does not apply.
const Type* Attributor::operandType(BinaryOperator op, const Type* left, const Type* right) {
    if (isEquality(op) && left->isReference() && right->isReference()) {
        return relations_.isCastable(left, right) ? types_.object() : nullptr;
    }
    const Type* boolean = primitive(TypeKind::Boolean);
    if (relations_.unboxed(left) == boolean && relations_.unboxed(right) == boolean) {
        return isEquality(op) || isBitwise(op) || isShortCircuit(op) ? boolean : nullptr;
    }
    const Type* type = promoted(left, right);
    if (!type || ((isShift(op) || isBitwise(op)) && !type->isIntegral())) return nullptr;
    return isShift(op) ? promoted(left, left) : type;
}

Value Attributor::binaryOperation(BinaryOperator op, Value left, Value right, Position position) {
    if (op == BinaryOperator::Add &&
        (types_.skipVariables(left.type) == stringType() || types_.skipVariables(right.type) == stringType())) {
        return concatenate(left, right, position);
    }
    const Type* type = operandType(op, left.type, right.type);
    const Type* boolean = op >= BinaryOperator::Equal ? primitive(TypeKind::Boolean) : nullptr;
    if (!type && classes_.isOpen() && (left.type->isReference() || right.type->isReference()))
        return unknownOperation(spelling(op), {left, right}, position, boolean);
    if (!type) {
        mismatch(position, fmt::format("'{}' cannot be applied to {} and {}", spelling(op), describe(left.type),
                                       describe(right.type)));
    }
    left = convert(left, type);
    right = convert(right, isShift(op) ? primitive(TypeKind::Int) : type);
    const Type* result = boolean ? boolean : type;
    const auto operation = [&] { return trees_.value(position, result, typed::Binary{op, left.tree, right.tree}); };
    const Constant* first = constantOf(left.tree);
    const Constant* second = constantOf(right.tree);
    std::optional<Constant> folded = first && second ? foldBinary(op, *first, *second) : std::nullopt;
    if (!folded) return operation();
    const bool skipsRight = isShortCircuit(op) && isConstant(left.tree, op == BinaryOperator::ConditionalOr);
    Code overflow = skipsRight ? overflowIn(left.tree) : firstOverflow(left.tree, right.tree);
    if (!overflow && overflows(op, *first, *second)) overflow = evaluateAs(trees_, *current_, operation());
    return trees_.folded(position, result, std::move(*folded), overflow);
}

Value Attributor::attribute(const ast::Binary& syntax, Position position, const Scope& scope) {
    if (isShortCircuit(syntax.op)) return shortCircuit(syntax, position, scope).value;
    const Value left = value(*syntax.left, scope);
    return binaryOperation(syntax.op, left, value(*syntax.right, scope), position);
}

Tree Attributor::stringPart(Value value) {
    if (classes_.isOpen() && !constantOf(value.tree)) return value.tree;
    if (value.type == stringType() || value.type->kind == TypeKind::Null) return convert(value, stringType()).tree;
    if (const Constant* constant = constantOf(value.tree)) {
        std::u16string text = foldToString(*constant, value.type->kind);
        return trees_.folded(value.position(), stringType(), std::move(text), overflowIn(value.tree)).tree;
    }
    return callStatic(stringType(), "valueOf", {value.type->isPrimitive() ? value : convert(value, types_.object())})
        .tree;
}

/// A long chain grows its left operand in place, which keeps the time linear.
Value Attributor::concatenate(Value left, Value right, Position position) {
    const Tree last = stringPart(right);
    if (auto* chain = std::get_if<typed::Concatenate>(&left.tree->node)) {
        chain->parts.push_back(last);
        return {left.tree, stringType()};
    }
    if (!constantOf(left.tree) || !constantOf(last)) {
        return trees_.value(position, stringType(), typed::Concatenate{{stringPart(left), last}});
    }
    auto* literal = std::get_if<typed::Literal>(&left.tree->node);
    auto* start = literal ? std::get_if<std::u16string>(&literal->value) : nullptr;
    std::u16string whole = start ? std::move(*start) : foldToString(*constantOf(left.tree), left.type->kind);
    whole += std::get<std::u16string>(*constantOf(last));
    return trees_.folded(position, stringType(), std::move(whole), firstOverflow(left.tree, last));
}

} // namespace jhorn::frontend::semantics
