#pragma once

#include "frontend/semantics/symbols.hpp"
#include "frontend/semantics/typed_tree.hpp"
#include "frontend/semantics/types/type_factory.hpp"

#include <deque>
#include <string_view>

namespace jhorn::frontend::semantics {

using ir::Position;
using Tree = const typed::Expression*;
using Code = const typed::Statement*;

/// A typed expression. Its tree has the type that the JVM knows, which erasure may have made less than `type`.
struct Value {
    typed::Expression* tree = nullptr;
    const Type* type = nullptr;

    [[nodiscard]] Position position() const { return tree->position; }
};

/// Null unless the tree is a constant expression.
const Constant* constantOf(Tree tree);
bool isConstant(Tree tree, bool truth);
/// The first operation that overflowed while this constant expression was folded; null if none did.
Code overflowIn(Tree constant);
/// The named variables that a block itself declares.
std::vector<const Local*> declaredIn(Code block);

/// Makes and owns the nodes of typed trees. It checks nothing, but works out whether a statement can complete.
class TreeBuilder {
public:
    using ExpressionNode = decltype(typed::Expression::node);
    using StatementNode = decltype(typed::Statement::node);

    explicit TreeBuilder(TypeFactory& types) : types_(types) {}

    Value value(Position position, const Type* type, ExpressionNode node);
    Value literal(Position position, const Type* type, Constant constant);
    /// A constant. The operation that overflowed, if any, is evaluated before it, for the overflow check to see.
    Value folded(Position position, const Type* type, Constant constant, Code overflow);
    Value integer(Position position, int number);
    Value truth(Position position, bool holds);
    Value null(Position position);
    Value read(Position position, const Local& local);
    Value field(Position position, Tree object, const Field& field);
    /// A comparison or a logical operator, on operands that need no conversion.
    Value test(ast::BinaryOperator op, Tree left, Tree right);
    Tree isNull(Tree reference);
    Tree isNotNull(Tree reference);
    /// The value, or a `NullPointerException` at this position.
    Value checkNotNull(Position position, Value reference);
    Value sequence(Code first, Value then);
    Value unsupported(Position position, const Type* type, typed::Expressions operands, std::string reason);
    [[nodiscard]] const typed::Expressions& gaps() const { return gaps_; }

    Local& newLocal(std::string_view name, const Type* type, Position position, const ClassSymbol& frame);
    typed::Label newLabel() { return labels_++; }

    typed::Statement* statement(Position position, StatementNode node, bool completes = true);
    Code block(Position position, typed::Statements statements);
    Code evaluate(Tree expression);
    /// The value may be null.
    Code declare(const Local& local, Tree value);
    Code assign(Tree target, Tree value);
    /// The second statement may be null.
    Code branch(Position position, Tree condition, Code whenTrue, Code whenFalse = nullptr);
    Code raise(Position position, Tree exception);
    /// The value may be null.
    Code leave(Position position, Tree value);

private:
    TypeFactory& types_;
    std::deque<typed::Expression> expressions_;
    std::deque<typed::Statement> statements_;
    std::deque<Local> locals_;
    typed::Expressions gaps_;
    typed::Label labels_ = 0;
};

} // namespace jhorn::frontend::semantics
