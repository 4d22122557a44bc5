// The syntax tree of statements, switches and patterns.
#include "frontend/syntax/parser/tree_builder.hpp"

#include <variant>

namespace jhorn::frontend::syntax {

ast::Block TreeBuilder::build(Rules::BlockContext* block) {
    return {buildAll(block->list), position(block->stop)};
}

ast::Statement TreeBuilder::build(Rules::BlockStatementContext* statement) {
    if (statement->plain) return build(statement->plain);
    if (statement->declared) return {position(statement->start), buildVariables(statement->flags, statement->declared)};
    return {position(statement->start), ast::LocalClass{boxed(buildClass(statement->flags, statement->nested))}};
}

ast::Statement TreeBuilder::build(Rules::StatementContext* statement) {
    const Descent descent(*this, statement->start);
    return {position(statement->start), statement->keyword ? keywordStatement(statement) : statementNode(statement)};
}

TreeBuilder::StatementNode TreeBuilder::statementNode(Rules::StatementContext* statement) {
    if (statement->value) {
        wholeStatement_ = statement->value->rest.empty() ? statement->value->first : nullptr;
        return ast::ExpressionStatement{boxed(statementExpression(statement->value))};
    }
    if (statement->content) return build(statement->content);
    if (statement->loop && statement->loop->iterable) return forEachLoop(statement->loop);
    if (statement->loop) return forLoop(statement->loop);
    if (statement->attempt) return build(statement->attempt);
    if (statement->selection) return build(statement->selection);
    if (statement->label) return ast::Labeled{build(statement->label).text, buildBoxed(statement->inner)};
    return ast::Block{.end = position(statement->start)};
}

TreeBuilder::StatementNode TreeBuilder::keywordStatement(Rules::StatementContext* statement) {
    ast::ExpressionPtr value = buildBoxed(statement->value);
    ast::StatementPtr inner = buildBoxed(statement->inner);
    const std::string label = statement->label ? build(statement->label).text : "";
    switch (kindOf(statement->keyword)) {
    case TokenKind::If: return ast::If{std::move(value), std::move(inner), buildBoxed(statement->otherwise)};
    case TokenKind::While: return ast::While{std::move(value), std::move(inner)};
    case TokenKind::Do: return ast::DoWhile{std::move(inner), std::move(value)};
    case TokenKind::Break: return ast::Break{label};
    case TokenKind::Continue: return ast::Continue{label};
    case TokenKind::Return: return ast::Return{std::move(value)};
    case TokenKind::Throw: return ast::Throw{std::move(value)};
    case TokenKind::Yield: return ast::Yield{std::move(value)};
    case TokenKind::Assert: return ast::Assert{std::move(value), buildBoxed(statement->message)};
    default: return ast::Synchronized{std::move(value), build(statement->content)};
    }
}

ast::Expression TreeBuilder::statementExpression(Rules::ExpressionContext* expression) {
    ast::Expression result = build(expression);
    if (!canBeStatement(result)) fail(expression->start, "this is not a statement: its value would be thrown away");
    return result;
}

// Loops

ast::For TreeBuilder::forLoop(Rules::ForStatementContext* loop) {
    ast::For result;
    if (loop->declared) {
        result.initializers.push_back({position(loop->flags->start), buildVariables(loop->flags, loop->declared)});
    } else if (loop->initial) {
        for (auto* initial : loop->initial->list) {
            result.initializers.push_back(
                {position(initial->start), ast::ExpressionStatement{boxed(statementExpression(initial))}});
        }
    }
    result.condition = buildBoxed(loop->condition);
    if (loop->updates) {
        for (auto* update : loop->updates->list) result.updates.push_back(statementExpression(update));
    }
    result.body = buildBoxed(loop->inner);
    return result;
}

ast::ForEach TreeBuilder::forEachLoop(Rules::ForStatementContext* loop) {
    auto* const declarator = loop->declared && loop->declared->list.size() == 1 ? loop->declared->list[0] : nullptr;
    if (!declarator || declarator->value || declarator->elements) {
        fail(loop->start, "a for-each loop declares one variable, as in 'for (int x : values)'");
    }
    ast::Parameter variable{build(loop->flags), variableType(loop->declared->declared), build(declarator->name)};
    addBrackets(variable.type, declarator->brackets);
    return {boxed(std::move(variable)), buildBoxed(loop->iterable), buildBoxed(loop->inner)};
}

// Try

ast::Try TreeBuilder::build(Rules::TryStatementContext* attempt) {
    if (attempt->resources.empty() && attempt->catches.empty() && !attempt->cleanup) {
        fail(attempt->start, "a 'try' needs a 'catch', a 'finally' or a resource");
    }
    // Each resource stands for a `try` of its own, around the rest.
    const Descent descent(*this, attempt->start, attempt->resources.size());
    ast::Try result{buildAll(attempt->resources), build(attempt->content), buildAll(attempt->catches)};
    if (attempt->cleanup) result.finally = build(attempt->cleanup);
    return result;
}

ast::Statement TreeBuilder::build(Rules::ResourceContext* resource) {
    const ir::Position start = position(resource->start);
    if (resource->value) {
        ast::Expression value = build(resource->value);
        const auto& node = value.node;
        if (std::holds_alternative<ast::Name>(node) || std::holds_alternative<ast::Select>(node) ||
            std::holds_alternative<ast::This>(node)) {
            return {start, ast::ExpressionStatement{boxed(std::move(value))}};
        }
    } else if (resource->declared->list.size() == 1 && resource->declared->list[0]->value) {
        return {start, buildVariables(resource->flags, resource->declared)};
    }
    fail(resource->start, "a resource either names a variable, or declares one and gives it a value");
}

ast::Catch TreeBuilder::build(Rules::CatchClauseContext* clause) {
    return {buildAll(clause->types), build(clause->name), build(clause->content)};
}

// Switches and patterns

ast::Switch TreeBuilder::build(Rules::SwitchBlockContext* selection) {
    for (auto* switchCase : selection->cases) {
        if ((switchCase->isArrow == nullptr) != (selection->cases.front()->isArrow == nullptr)) {
            fail(switchCase->start, "a switch cannot mix cases with '->' and cases with ':'");
        }
    }
    return {buildBoxed(selection->selector), buildAll(selection->cases)};
}

ast::SwitchCase TreeBuilder::build(Rules::SwitchCaseContext* switchCase) {
    ast::SwitchCase result{.position = position(switchCase->start),
                           .constants = buildAll(switchCase->constants),
                           .guard = buildBoxed(switchCase->guard),
                           .isDefault = switchCase->isDefault != nullptr,
                           .isArrow = switchCase->isArrow != nullptr,
                           .body = buildAll(switchCase->list)};
    if (switchCase->matched) result.pattern = build(switchCase->matched);
    if (switchCase->content) {
        result.body.push_back({position(switchCase->content->start), build(switchCase->content)});
    } else if (switchCase->isThrow) {
        result.body.push_back({position(switchCase->isThrow), ast::Throw{buildBoxed(switchCase->value)}});
    } else if (switchCase->value) {
        result.body.push_back(
            {position(switchCase->value->start), ast::ExpressionStatement{buildBoxed(switchCase->value)}});
    }
    return result;
}

ast::Pattern TreeBuilder::build(Rules::PatternContext* pattern) {
    if (!pattern->name && !pattern->isRecord)
        source_.fail(tokenOf(pattern->stop).end, "expected a name after this type");
    return testedPattern(pattern);
}

/// After `instanceof`, a type alone will do.
ast::Pattern TreeBuilder::testedPattern(Rules::PatternContext* pattern) {
    const Descent descent(*this, pattern->start);
    return {tested(variableType(pattern->declared)), pattern->name ? build(pattern->name) : ast::Identifier{},
            pattern->isRecord != nullptr, buildAll(pattern->components)};
}

} // namespace jhorn::frontend::syntax
