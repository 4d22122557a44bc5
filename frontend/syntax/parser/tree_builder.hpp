#pragma once

#include "frontend/syntax/ast.hpp"
#include "frontend/syntax/lexer/source_text.hpp"
#include "frontend/syntax/lexer/token.hpp"

#include <JavaParser.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

namespace jhorn::frontend::syntax {

using Rules = grammar::JavaParser;
using grammar::tokenOf;

template <typename Node>
std::unique_ptr<Node> boxed(Node node) {
    return std::make_unique<Node>(std::move(node));
}

/// Turns the rule contexts of the generated parser into the syntax tree. `build` is overloaded on the rule.
class TreeBuilder {
public:
    explicit TreeBuilder(const SourceText& source) : source_(source) {}

    ast::CompilationUnit build(Rules::CompilationUnitContext* unit);
    ast::Block build(Rules::BlockContext* block);
    ast::MethodDefinition buildDefinition(Rules::ModifiersContext* modifiers, Rules::MethodContext* method);

private:
    using Handle = const antlr4::Token*;

    /// Counts levels of the tree against the limit while it lives.
    class Descent {
    public:
        Descent(TreeBuilder& builder, Handle where, std::size_t levels = 1);
        Descent(const Descent&) = delete;
        Descent& operator=(const Descent&) = delete;
        ~Descent() { builder_.height_ -= levels_; }

    private:
        TreeBuilder& builder_;
        std::size_t levels_;
    };

    template <typename Context>
    auto buildAll(const std::vector<Context*>& contexts) {
        std::vector<decltype(build(contexts.front()))> nodes;
        nodes.reserve(contexts.size());
        for (Context* context : contexts) nodes.push_back(build(context));
        return nodes;
    }

    /// The `list` of a rule that may be absent.
    template <typename Context>
    auto buildList(Context* context) {
        return context ? buildAll(context->list) : decltype(buildAll(context->list)){};
    }

    template <typename Context>
    auto buildBoxed(Context* context) {
        return context ? boxed(build(context)) : nullptr;
    }

    static TokenKind kindOf(Handle token) { return tokenOf(token).kind; }
    [[nodiscard]] ir::Position position(Handle token) const { return source_.position(tokenOf(token).begin); }
    [[noreturn]] void fail(Handle token, std::string_view cause) const { source_.fail(tokenOf(token).begin, cause); }

    // build_declarations.cpp
    ast::Identifier build(Handle name);
    ast::Import build(Rules::ImportDeclarationContext* import);
    ast::Modifiers build(Rules::ModifiersContext* modifiers);
    ast::Type build(Rules::TypeContext* type);
    ast::Type build(Rules::TypeArgumentContext* argument);
    ast::TypeParameter build(Rules::TypeParameterContext* parameter);
    ast::Type anyType(Rules::TypeContext* type);
    ast::Type tested(ast::Type type);
    ast::Type variableType(Rules::TypeContext* type);
    std::uint8_t countDimensions(Handle where, std::size_t count) const;
    void addBrackets(ast::Type& type, Rules::TrailingBracketsContext* brackets) const;
    ast::ClassDeclaration buildClass(Rules::ModifiersContext* modifiers, Rules::ClassDeclarationContext* declaration);
    void addSupertypes(ast::ClassDeclaration& result, Rules::ClassDeclarationContext* declaration);
    ast::ClassDeclaration build(Rules::ClassBodyContext* anonymous);
    ast::EnumConstant build(Rules::EnumConstantContext* constant);
    void addMembers(ast::ClassDeclaration& owner, const std::vector<Rules::MemberContext*>& members);
    ast::Method buildMethod(const ast::ClassDeclaration& owner, Rules::MemberContext* member);
    ast::Method deferredMethod(const ast::ClassDeclaration& owner, const Token& method);
    ast::Body build(Rules::BodyContext* body);
    std::vector<ast::Parameter> build(Rules::ParametersContext* parameters);
    ast::Parameter build(Rules::ParameterContext* parameter);
    ast::Variables buildVariables(Rules::ModifiersContext* modifiers, Rules::VariablesContext* variables);
    ast::Declarator build(Rules::DeclaratorContext* declarator);

    // build_statements.cpp
    using StatementNode = decltype(ast::Statement::node);
    ast::Statement build(Rules::BlockStatementContext* statement);
    ast::Statement build(Rules::StatementContext* statement);
    StatementNode statementNode(Rules::StatementContext* statement);
    StatementNode keywordStatement(Rules::StatementContext* statement);
    ast::Expression statementExpression(Rules::ExpressionContext* expression);
    ast::For forLoop(Rules::ForStatementContext* loop);
    ast::ForEach forEachLoop(Rules::ForStatementContext* loop);
    ast::Try build(Rules::TryStatementContext* attempt);
    ast::Statement build(Rules::ResourceContext* resource);
    ast::Catch build(Rules::CatchClauseContext* clause);
    ast::Switch build(Rules::SwitchBlockContext* selection);
    ast::SwitchCase build(Rules::SwitchCaseContext* switchCase);
    ast::Pattern build(Rules::PatternContext* pattern);
    ast::Pattern testedPattern(Rules::PatternContext* pattern);

    // build_expressions.cpp
    using ExpressionNode = decltype(ast::Expression::node);
    struct Chain;
    ast::Expression make(Handle at, Handle first, Handle last, ExpressionNode node) const;
    ast::Expression build(Rules::ExpressionContext* expression);
    ast::Expression climb(Chain& chain, Rules::OperandContext* first, int weakest);
    ExpressionNode apply(Chain& chain, Rules::OperationContext* operation, ast::Expression left);
    ast::Expression build(Rules::OperandContext* operand, bool negated = false);
    ExpressionNode prefixed(Rules::OperandContext* operand);
    ast::Expression head(Rules::OperandContext* operand, bool negated);
    ExpressionNode named(Rules::OperandContext* operand);
    ExpressionNode build(Rules::PrimaryContext* primary);
    ExpressionNode suffixed(ast::Expression target, Rules::SuffixContext* suffix);
    ExpressionNode selected(ast::Expression target, Rules::SuffixContext* suffix);
    ExpressionNode build(Rules::CreationContext* creation, ast::ExpressionPtr outer);
    ast::NewArray newArray(Rules::CreationContext* creation);
    ast::Expression build(Rules::ArrayInitializerContext* initializer);
    ast::Expression build(Rules::ArrayElementContext* element);
    ast::Lambda build(Rules::LambdaContext* lambda);
    ast::QualifiedName asName(ast::Expression expression, Handle where) const;
    ast::ExpressionPtr asVariable(ast::Expression expression, Handle where) const;
    void checkUse(const ast::Expression& expression, Rules::OperandContext* operand, Rules::SuffixContext* next) const;

    const SourceText& source_;
    std::size_t height_ = 0;
    std::vector<ast::Type> testedTypes_;
    /// The one operand that may be `this(...)` or `super(...)`: that which makes up the current statement.
    const Rules::OperandContext* wholeStatement_ = nullptr;
};

} // namespace jhorn::frontend::syntax
