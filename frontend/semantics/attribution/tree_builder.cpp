#include "frontend/semantics/attribution/tree_builder.hpp"

#include <algorithm>
#include <utility>

namespace jhorn::frontend::semantics {

Code overflowIn(Tree constant) {
    const auto* sequence = std::get_if<typed::Sequence>(&constant->node);
    const auto* first = sequence ? std::get_if<typed::Evaluate>(&sequence->first->node) : nullptr;
    if (!first) return nullptr;
    // Only `folded` evaluates an operator and drops its value.
    const auto& node = first->expression->node;
    const bool isOperator = std::holds_alternative<typed::Binary>(node) || std::holds_alternative<typed::Unary>(node);
    return isOperator ? sequence->first : nullptr;
}

const Constant* constantOf(Tree tree) {
    if (overflowIn(tree)) tree = std::get<typed::Sequence>(tree->node).value;
    const auto* literal = std::get_if<typed::Literal>(&tree->node);
    return literal ? &literal->value : nullptr;
}

bool isConstant(Tree tree, bool truth) {
    const bool* value = std::get_if<bool>(constantOf(tree));
    return value && *value == truth;
}

std::vector<const Local*> declaredIn(Code block) {
    std::vector<const Local*> locals;
    const auto* node = std::get_if<typed::Block>(&block->node);
    if (!node) return locals;
    for (const Code code : node->statements) {
        const auto* declare = std::get_if<typed::Declare>(&code->node);
        if (declare && !declare->local->name.empty()) locals.push_back(declare->local);
    }
    return locals;
}

Value TreeBuilder::value(Position position, const Type* type, ExpressionNode node) {
    return {&expressions_.emplace_back(types_.erasure(type), position, ast::Extent{}, std::move(node)), type};
}

Value TreeBuilder::literal(Position position, const Type* type, Constant constant) {
    return value(position, type, typed::Literal{std::move(constant)});
}

Value TreeBuilder::folded(Position position, const Type* type, Constant constant, Code overflow) {
    const Value result = literal(position, type, std::move(constant));
    return overflow ? sequence(overflow, result) : result;
}

Value TreeBuilder::integer(Position position, int number) {
    return literal(position, types_.primitive(TypeKind::Int), number);
}

Value TreeBuilder::truth(Position position, bool holds) {
    return literal(position, types_.primitive(TypeKind::Boolean), holds);
}

Value TreeBuilder::null(Position position) {
    return value(position, types_.primitive(TypeKind::Null), typed::Null{});
}

Value TreeBuilder::read(Position position, const Local& local) {
    return {value(position, local.type, typed::LocalAccess{&local}).tree, local.genericType};
}

Value TreeBuilder::field(Position position, Tree object, const Field& field) {
    return value(position, field.genericType, typed::FieldAccess{object, &field});
}

Value TreeBuilder::test(ast::BinaryOperator op, Tree left, Tree right) {
    return value(right->position, types_.primitive(TypeKind::Boolean), typed::Binary{op, left, right});
}

Tree TreeBuilder::isNull(Tree reference) {
    return test(ast::BinaryOperator::Equal, reference, null(reference->position).tree).tree;
}

Tree TreeBuilder::isNotNull(Tree reference) {
    return test(ast::BinaryOperator::NotEqual, reference, null(reference->position).tree).tree;
}

Value TreeBuilder::checkNotNull(Position position, Value reference) {
    return value(position, reference.type, typed::NullCheck{reference.tree});
}

Value TreeBuilder::sequence(Code first, Value then) {
    return {value(then.position(), then.tree->type, typed::Sequence{first, then.tree}).tree, then.type};
}

Value TreeBuilder::unsupported(Position position, const Type* type, typed::Expressions operands, std::string reason) {
    const Value gap = value(position, type, typed::Unsupported{std::move(operands), std::move(reason)});
    gaps_.push_back(gap.tree);
    return gap;
}

Local& TreeBuilder::newLocal(std::string_view name, const Type* type, Position position, const ClassSymbol& frame) {
    return locals_.emplace_back(Local{.name = std::string(name),
                                      .type = types_.erasure(type),
                                      .position = position,
                                      .genericType = type,
                                      .owner = &frame});
}

typed::Statement* TreeBuilder::statement(Position position, StatementNode node, bool completes) {
    return &statements_.emplace_back(position, std::move(node), completes);
}

Code TreeBuilder::block(Position position, typed::Statements statements) {
    const bool completes = std::ranges::all_of(statements, &typed::Statement::completes);
    return statement(position, typed::Block{std::move(statements)}, completes);
}

Code TreeBuilder::evaluate(Tree expression) {
    return statement(expression->position, typed::Evaluate{expression});
}

Code TreeBuilder::declare(const Local& local, Tree value) {
    return statement(local.position, typed::Declare{&local, value});
}

Code TreeBuilder::assign(Tree target, Tree assigned) {
    if (const auto* access = std::get_if<typed::LocalAccess>(&target->node)) access->local->isReassigned = true;
    return evaluate(value(target->position, target->type, typed::Assign{target, assigned}).tree);
}

Code TreeBuilder::branch(Position position, Tree condition, Code whenTrue, Code whenFalse) {
    return statement(position, typed::If{condition, whenTrue, whenFalse},
                     !whenFalse || whenTrue->completes || whenFalse->completes);
}

Code TreeBuilder::raise(Position position, Tree exception) {
    return statement(position, typed::Throw{exception}, false);
}

Code TreeBuilder::leave(Position position, Tree value) {
    return statement(position, typed::Return{value}, false);
}

} // namespace jhorn::frontend::semantics
