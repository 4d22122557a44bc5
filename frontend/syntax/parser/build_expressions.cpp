// The syntax tree of expressions. The grammar gives a flat chain, which is folded here by precedence climbing.
#include "frontend/syntax/lexer/literals.hpp"
#include "frontend/syntax/parser/tree_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <variant>

namespace jhorn::frontend::syntax {
namespace {

constexpr int assignmentPrecedence = 0;
constexpr int conditionalPrecedence = 1;

int precedence(TokenKind kind) {
    using enum TokenKind;
    if (isOneOf(kind, Star, Slash, Percent)) return 11;
    if (isOneOf(kind, Plus, Minus)) return 10;
    if (isOneOf(kind, ShiftLeft, ShiftRight, UnsignedShiftRight)) return 9;
    if (isOneOf(kind, Less, LessEqual, Greater, GreaterEqual, Instanceof)) return 8;
    if (isOneOf(kind, Equal, NotEqual)) return 7;
    if (kind == And) return 6;
    if (kind == Caret) return 5;
    if (kind == Or) return 4;
    if (kind == AndAnd) return 3;
    if (kind == OrOr) return 2;
    return kind == Question ? conditionalPrecedence : assignmentPrecedence;
}

template <typename Node>
bool is(const ast::Expression& expression) {
    return std::holds_alternative<Node>(expression.node);
}

ast::Type typeNamed(ast::QualifiedName name) {
    ast::Type type{.kind = ast::Type::Kind::Named, .position = name.front().position};
    for (ast::Identifier& part : name) type.segments.push_back({std::move(part)});
    return type;
}

} // namespace

/// The operations of an expression that are still to be applied.
struct TreeBuilder::Chain {
    const std::vector<Rules::OperationContext*>& operations;
    std::size_t applied = 0;
};

ast::Expression TreeBuilder::make(Handle at, Handle first, Handle last, ExpressionNode node) const {
    const ast::Extent extent{source_.fileOffset(tokenOf(first).begin), source_.fileOffset(tokenOf(last).end)};
    return {position(at), extent, std::move(node)};
}

// Infix operators

ast::Expression TreeBuilder::build(Rules::ExpressionContext* expression) {
    if (expression->rest.empty()) return build(expression->first);
    const Descent descent(*this, expression->start, expression->rest.size());
    Chain chain{expression->rest};
    return climb(chain, expression->first, assignmentPrecedence);
}

/// Applies to `first` all the next operations that bind at least as tightly as `weakest`.
ast::Expression TreeBuilder::climb(Chain& chain, Rules::OperandContext* first, int weakest) {
    ast::Expression left = build(first);
    while (chain.applied < chain.operations.size()) {
        auto* const operation = chain.operations[chain.applied];
        if (precedence(kindOf(operation->start)) < weakest) break;
        ++chain.applied;
        ExpressionNode node = apply(chain, operation, std::move(left));
        left = make(operation->start, first->start, chain.operations[chain.applied - 1]->stop, std::move(node));
    }
    return left;
}

TreeBuilder::ExpressionNode TreeBuilder::apply(Chain& chain, Rules::OperationContext* operation, ast::Expression left) {
    const TokenKind kind = kindOf(operation->start);
    const int strength = precedence(kind);
    const auto right = [&](int weakest) { return boxed(climb(chain, operation->right, weakest)); };
    if (operation->matched) return ast::InstanceOf{boxed(std::move(left)), boxed(testedPattern(operation->matched))};
    if (strength == conditionalPrecedence) {
        return ast::Conditional{boxed(std::move(left)), buildBoxed(operation->middle), right(strength)};
    }
    if (strength == assignmentPrecedence) {
        ast::Assignment assignment{{}, asVariable(std::move(left), operation->start), right(strength)};
        if (kind != TokenKind::Assign) assignment.op = counterpart<ast::BinaryOperator>(kind, TokenKind::PlusAssign);
        return assignment;
    }
    return ast::Binary{counterpart<ast::BinaryOperator>(kind, TokenKind::Plus), boxed(std::move(left)),
                       right(strength + 1)};
}

// Operands

ast::Expression TreeBuilder::build(Rules::OperandContext* operand, bool negated) {
    const Descent descent(*this, operand->start, 1 + operand->suffixes.size());
    if (operand->inner || operand->function) {
        return make(operand->start, operand->start, operand->stop, prefixed(operand));
    }
    const bool isWholeStatement = operand == wholeStatement_;
    ast::Expression result = head(operand, negated);
    for (auto* suffix : operand->suffixes) {
        checkUse(result, operand, suffix);
        const bool isMember = suffix->name != nullptr && kindOf(suffix->name) == TokenKind::Identifier &&
                              kindOf(suffix->start) != TokenKind::DoubleColon;
        result = make(isMember ? suffix->name : operand->start, operand->start, suffix->stop,
                      suffixed(std::move(result), suffix));
    }
    if (!isWholeStatement || !is<ast::ConstructorCall>(result)) checkUse(result, operand, nullptr);
    return result;
}

/// Some nodes are no values, and make sense only before certain suffixes.
void TreeBuilder::checkUse(const ast::Expression& expression, Rules::OperandContext* operand,
                           Rules::SuffixContext* next) const {
    const bool referenced = next != nullptr && kindOf(next->start) == TokenKind::DoubleColon;
    const auto selects = [&](TokenKind kind) { return next && next->name && kindOf(next->name) == kind; };
    if (is<ast::ConstructorCall>(expression)) {
        fail(operand->start, "a call of 'this' or 'super' must be a statement of its own");
    }
    if (is<ast::Super>(expression) && !referenced && !selects(TokenKind::Identifier)) {
        fail(operand->start, "'super' must be followed by a field, a method or arguments");
    }
    if (is<ast::TypeExpression>(expression) && !referenced && !selects(TokenKind::Class)) {
        fail(operand->start, "expected an expression but found a type");
    }
}

TreeBuilder::ExpressionNode TreeBuilder::prefixed(Rules::OperandContext* operand) {
    if (operand->function) return build(operand->function);
    if (operand->cast) return ast::Cast{buildList(operand->cast), buildBoxed(operand->inner)};
    const TokenKind kind = kindOf(operand->start);
    ast::Expression inner = build(operand->inner, kind == TokenKind::Minus);
    using enum ast::UnaryOperator;
    switch (kind) {
    case TokenKind::Plus: return ast::Unary{Plus, boxed(std::move(inner))};
    case TokenKind::Minus: return ast::Unary{Negate, boxed(std::move(inner))};
    case TokenKind::Bang: return ast::Unary{Not, boxed(std::move(inner))};
    case TokenKind::Tilde: return ast::Unary{Complement, boxed(std::move(inner))};
    case TokenKind::Increment: return ast::Unary{PreIncrement, asVariable(std::move(inner), operand->start)};
    default: return ast::Unary{PreDecrement, asVariable(std::move(inner), operand->start)};
    }
}

/// The operand without its suffixes.
ast::Expression TreeBuilder::head(Rules::OperandContext* operand, bool negated) {
    const Handle first = operand->start;
    if (operand->literal) return make(first, first, first, readLiteral(source_, tokenOf(first), negated));
    if (operand->name) return make(first, first, operand->passed ? operand->passed->stop : first, named(operand));
    if (!operand->enclosed) return make(first, first, operand->other->stop, build(operand->other));
    ast::Expression enclosed = build(operand->enclosed);
    enclosed.isParenthesized = true;
    return enclosed;
}

TreeBuilder::ExpressionNode TreeBuilder::named(Rules::OperandContext* operand) {
    const TokenKind kind = kindOf(operand->name);
    if (kind == TokenKind::Identifier) {
        if (!operand->passed) return ast::Name{build(operand->name).text};
        return ast::Call{.name = build(operand->name), .arguments = buildList(operand->passed)};
    }
    if (operand->passed) return ast::ConstructorCall{kind == TokenKind::Super, nullptr, buildList(operand->passed)};
    if (kind == TokenKind::Super) return ast::Super{};
    return ast::This{};
}

TreeBuilder::ExpressionNode TreeBuilder::build(Rules::PrimaryContext* primary) {
    if (primary->created) return build(primary->created, nullptr);
    if (primary->selection) return build(primary->selection);
    if (primary->named) return ast::TypeExpression{build(primary->named)};
    if (primary->constructor) {
        return ast::ConstructorCall{kindOf(primary->constructor) == TokenKind::Super, nullptr,
                                    buildList(primary->passed)};
    }
    return ast::TypeExpression{{.kind = ast::Type::Kind::Primitive,
                                .primitive = counterpart<ast::Primitive>(kindOf(primary->start), TokenKind::Boolean),
                                .dimensions = countDimensions(primary->start, primary->dimensions.size()),
                                .position = position(primary->start)}};
}

// Suffixes

TreeBuilder::ExpressionNode TreeBuilder::suffixed(ast::Expression target, Rules::SuffixContext* suffix) {
    using enum ast::UnaryOperator;
    switch (kindOf(suffix->start)) {
    case TokenKind::LeftBracket: return ast::Index{boxed(std::move(target)), buildBoxed(suffix->index)};
    case TokenKind::Increment: return ast::Unary{PostIncrement, asVariable(std::move(target), suffix->start)};
    case TokenKind::Decrement: return ast::Unary{PostDecrement, asVariable(std::move(target), suffix->start)};
    case TokenKind::DoubleColon:
        return ast::MethodReference{boxed(std::move(target)), buildList(suffix->generics), build(suffix->name)};
    default:
        if (suffix->created) return build(suffix->created, boxed(std::move(target)));
        return selected(std::move(target), suffix);
    }
}

TreeBuilder::ExpressionNode TreeBuilder::selected(ast::Expression target, Rules::SuffixContext* suffix) {
    switch (kindOf(suffix->name)) {
    case TokenKind::Class:
        if (auto* type = std::get_if<ast::TypeExpression>(&target.node))
            return ast::ClassLiteral{tested(std::move(type->type))};
        return ast::ClassLiteral{tested(typeNamed(asName(std::move(target), suffix->name)))};
    case TokenKind::This: return ast::This{asName(std::move(target), suffix->name)};
    case TokenKind::Super:
        if (!suffix->passed) return ast::Super{asName(std::move(target), suffix->name)};
        return ast::ConstructorCall{true, boxed(std::move(target)), buildList(suffix->passed)};
    default:
        if (!suffix->passed) return ast::Select{boxed(std::move(target)), build(suffix->name)};
        return ast::Call{boxed(std::move(target)), buildList(suffix->generics), build(suffix->name),
                         buildList(suffix->passed)};
    }
}

ast::QualifiedName TreeBuilder::asName(ast::Expression expression, Handle where) const {
    ast::QualifiedName name;
    ast::Expression* rest = &expression;
    while (auto* select = std::get_if<ast::Select>(&rest->node)) {
        name.push_back(std::move(select->name));
        rest = select->target.get();
    }
    auto* const first = std::get_if<ast::Name>(&rest->node);
    if (!first) fail(where, fmt::format("only the name of a class can stand before '.{}'", spelling(kindOf(where))));
    name.push_back({std::move(first->text), rest->position});
    std::ranges::reverse(name);
    return name;
}

ast::ExpressionPtr TreeBuilder::asVariable(ast::Expression expression, Handle where) const {
    if (!is<ast::Name>(expression) && !is<ast::Select>(expression) && !is<ast::Index>(expression)) {
        fail(where, fmt::format("'{}' needs a variable, a field or an array element", spelling(kindOf(where))));
    }
    return boxed(std::move(expression));
}

// Objects, arrays and lambdas

TreeBuilder::ExpressionNode TreeBuilder::build(Rules::CreationContext* creation, ast::ExpressionPtr outer) {
    if (!creation->passed) {
        if (outer) fail(creation->start, "an array has no enclosing object");
        return newArray(creation);
    }
    if (creation->made->primitive || !creation->made->dimensions.empty()) {
        fail(creation->passed->start, "only a class has a constructor; an array's length goes in '[' and ']'");
    }
    return ast::New{std::move(outer), anyType(creation->made), buildList(creation->passed),
                    buildBoxed(creation->content)};
}

ast::NewArray TreeBuilder::newArray(Rules::CreationContext* creation) {
    ast::NewArray result{build(creation->made), buildAll(creation->lengths), buildBoxed(creation->elements)};
    if (creation->elements) {
        if (result.type.dimensions == 0) fail(creation->elements->start, "expected '(' or '[' but found '{'");
        return result;
    }
    const Handle lastLength = creation->lengths.back()->start;
    const auto& empty = creation->dimensions;
    if (result.type.dimensions > 0 || (!empty.empty() && tokenOf(empty.front()).begin < tokenOf(lastLength).begin)) {
        fail(lastLength, "a length cannot follow an empty '[]'");
    }
    result.type.dimensions = countDimensions(creation->start, creation->lengths.size() + empty.size());
    return result;
}

ast::Expression TreeBuilder::build(Rules::ArrayInitializerContext* initializer) {
    const Descent descent(*this, initializer->start);
    return make(initializer->start, initializer->start, initializer->stop,
                ast::ArrayInitializer{buildAll(initializer->list)});
}

ast::Expression TreeBuilder::build(Rules::ArrayElementContext* element) {
    return element->value ? build(element->value) : build(element->elements);
}

ast::Lambda TreeBuilder::build(Rules::LambdaContext* lambda) {
    ast::Lambda result{build(lambda->formals), buildBoxed(lambda->value)};
    for (Handle name : lambda->names) {
        result.parameters.push_back({.type = {.position = position(name)}, .name = build(name)});
    }
    if (lambda->content) result.body = build(lambda->content);
    return result;
}

} // namespace jhorn::frontend::syntax
