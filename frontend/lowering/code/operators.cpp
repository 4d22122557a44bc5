#include "frontend/lowering/code/method_lowering.hpp"
#include "frontend/lowering/code/overflow.hpp"
#include "frontend/lowering/context.hpp"
#include "frontend/lowering/linking/reflection.hpp"
#include "ir/arithmetic.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace jhorn::frontend::lowering {
namespace {

using ast::BinaryOperator;
using ir::Operand;
using ir::Operator;

/// `Foo.class` or `x.getClass()`.
bool namesClass(const typed::Expression& expression) {
    if (const auto* literal = std::get_if<typed::ClassLiteral>(&expression.node)) return literal->type->isReference();
    const auto* call = std::get_if<typed::Call>(&expression.node);
    return call != nullptr && call->method->name == "getClass" && call->method->owner->binaryName == "java.lang.Object";
}

/// Of an expression that names a class: whether that may be a lambda's, or one that is private to the JDK.
bool mayNameStandIn(const typed::Expression& expression) {
    const auto* call = std::get_if<typed::Call>(&expression.node);
    const ClassSymbol* symbol = call != nullptr ? call->receiver->type->symbol : nullptr;
    return symbol != nullptr && (symbol->isInterface() || symbol->origin == ir::Origin::Library);
}

/// Whether its type allows one of the objects that Native.hasUnknownIdentity is true of.
bool mayHaveUnknownIdentity(const Context& context, const typed::Expression& expression) {
    const ClassSymbol* symbol = expression.type->symbol;
    if (symbol == nullptr || symbol->origin != ir::Origin::Library) return false;
    return symbol->isInterface() || isSharedByJdk(context, *symbol) || symbol->binaryName == "java.lang.Object" ||
           symbol->binaryName == "java.lang.Number" || symbol->binaryName == "java.lang.String";
}

/// Whether a part of a concatenation is a `boolean`, `float` or `double`, which have texts in the string pool.
bool mayBePooledText(const typed::Expression* part) {
    const auto* call = std::get_if<typed::Call>(&part->node);
    if (call == nullptr || call->method->name != "valueOf" || call->arguments.size() != 1) return false;
    const ir::Type type = irType(call->arguments.front()->type);
    return type == ir::Type::Bool || ir::isFloating(type);
}

bool isNonEmptyLiteral(const typed::Expression* part) {
    const auto* literal = std::get_if<typed::Literal>(&part->node);
    const auto* text = literal != nullptr ? std::get_if<std::u16string>(&literal->value) : nullptr;
    return text != nullptr && !text->empty();
}

} // namespace

// Conditions

void MethodLowering::decide(const Expression* condition, Label& whenTrue, Label& whenFalse) {
    if (!code_.reachable()) return;
    const ir::Position outer = std::exchange(code_.position, condition->position);
    const auto* unary = std::get_if<typed::Unary>(&condition->node);
    const auto* binary = std::get_if<typed::Binary>(&condition->node);
    if (unary != nullptr) {
        decide(unary->operand, whenFalse, whenTrue);
    } else if (binary != nullptr && isShortCircuit(binary->op)) {
        const bool isAnd = binary->op == BinaryOperator::ConditionalAnd;
        Label undecided;
        decide(binary->left, isAnd ? undecided : whenTrue, isAnd ? whenFalse : undecided);
        code_.bind(undecided);
        decide(binary->right, whenTrue, whenFalse);
    } else if (binary != nullptr && binary->op == BinaryOperator::NotEqual) {
        code_.branch(compare(Operator::Equal, *binary), whenFalse, whenTrue);
    } else if (const auto* sequence = std::get_if<typed::Sequence>(&condition->node)) {
        executeWithin(*sequence);
        decide(sequence->value, whenTrue, whenFalse);
    } else {
        code_.branch(evaluate(condition), whenTrue, whenFalse);
    }
    code_.position = outer;
}

Operand MethodLowering::choose(const Expression* condition, ir::Type type, const std::function<Operand(bool)>& arm) {
    const Slot result = code_.addSlot(type);
    Label whenTrue;
    Label whenFalse;
    Label end;
    decide(condition, whenTrue, whenFalse);
    code_.bind(whenTrue);
    code_.write(result, arm(true));
    code_.jump(end);
    code_.bind(whenFalse);
    code_.write(result, arm(false));
    code_.bind(end);
    return code_.read(result);
}

Operand MethodLowering::evaluate(const typed::Conditional& node, const Expression& whole) {
    return choose(node.condition, irType(whole.type),
                  [&](bool holds) { return evaluate(holds ? node.whenTrue : node.whenFalse); });
}

Operand MethodLowering::compare(Operator op, const typed::Binary& node) {
    // Comparing classes needs no Class objects.
    const bool comparesClasses =
        namesClass(*node.left) && namesClass(*node.right) &&
        !(code_.origin() == ir::Origin::User && mayNameStandIn(*node.left) && mayNameStandIn(*node.right));
    const auto side = [&](const Expression* operand) {
        if (std::holds_alternative<typed::Null>(operand->node)) return ir::null;
        return comparesClasses ? classIdOf(*operand) : evaluate(operand);
    };
    Operand left = side(node.left);
    Operand right = side(node.right);
    if (left != ir::null && right != ir::null && mayHaveUnknownIdentity(context_, *node.left) &&
        mayHaveUnknownIdentity(context_, *node.right))
        code_.refuse("refuseUnknownIdentity", {left, right});
    if (node.op == BinaryOperator::Greater || node.op == BinaryOperator::GreaterEqual) std::swap(left, right);
    return code_.binary(op, left, right);
}

Operand MethodLowering::classIdOf(const Expression& expression) {
    if (const auto* literal = std::get_if<typed::ClassLiteral>(&expression.node)) return classIdOf(*literal);
    const Operand object = evaluateNotNull(std::get<typed::Call>(expression.node).receiver);
    return code_.intrinsic(ir::IntrinsicOp::ClassOf, ir::Type::Int, {object});
}

// Arithmetic

Operand MethodLowering::evaluate(const typed::Unary& node, const Expression& whole) {
    const Operand operand = evaluate(node.operand);
    const ir::Type type = irType(whole.type);
    if (node.op != ast::UnaryOperator::Negate)
        return code_.binary(Operator::Xor, operand, ir::constant(type, type == ir::Type::Bool ? 1 : -1));
    const Operand zero = ir::constant(type, ir::isFloating(type) ? ir::fromDouble(-0.0) : 0);
    return arithmetic(Operator::Subtract, zero, operand, whole);
}

Operand MethodLowering::evaluate(const typed::Binary& node, const Expression& whole) {
    if (isShortCircuit(node.op)) return choose(&whole, ir::Type::Bool, ir::boolean);
    const Operator op = semantics::irOperator(node.op);
    if (ir::isComparison(op)) return compare(op, node);
    const Operand left = evaluate(node.left);
    return arithmetic(op, left, evaluate(node.right), whole);
}

Operand MethodLowering::arithmetic(Operator op, Operand left, Operand right, const Expression& whole) {
    if (!ir::isIntegral(left.type)) return code_.binary(op, left, right);
    if (op == Operator::Divide || op == Operator::Remainder) code_.checkDivisor(right);
    if (context_.options.checkOverflow && mayOverflow(op) && code_.origin() == ir::Origin::User && isInSource(whole)) {
        const std::optional<Check> check = code_.enterCheck(CheckKind::Overflow);
        Label overflows;
        Label fits;
        testOverflow(code_, op, left, right, overflows, fits);
        code_.bind(overflows);
        code_.fail(ir::FailureKind::Overflow, showOperands(whole, left, right), check ? check->counts : ir::none);
        code_.bind(fits);
    }
    return code_.binary(op, left, right);
}

Operand MethodLowering::evaluate(const typed::Convert& node, const Expression& whole) {
    return code_.convert(evaluate(node.operand), irType(whole.type));
}

Operand MethodLowering::evaluate(const typed::Concatenate& node) {
    if (context_.isOpen) return callJvm("java.lang.String", "<concatenate>", evaluate(node.parts));
    if (code_.origin() == ir::Origin::User && std::ranges::any_of(node.parts, mayBePooledText) &&
        std::ranges::none_of(node.parts, isNonEmptyLiteral))
        context_.mayJoinToPooled = true;
    std::optional<Operand> text;
    for (const Expression* expression : node.parts) {
        Operand part = evaluate(expression);
        if (!code_.knownNotNull(part))
            part = code_.select(ir::Type::Ref, code_.isNull(part), context_.tables.string(u"null"), part);
        text = text ? code_.intrinsic(ir::IntrinsicOp::Concat, ir::Type::Ref, {*text, part}) : part;
    }
    return *text;
}

} // namespace jhorn::frontend::lowering
