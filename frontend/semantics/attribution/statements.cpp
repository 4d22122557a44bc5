// The way into statements; blocks, local variables and classes, and the statements that need no file of their own.

#include "frontend/semantics/attribution/attributor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <type_traits>

namespace jhorn::frontend::semantics {

void Attributor::statement(const ast::Statement& syntax, Scope& scope, typed::Statements& out) {
    if (!out.empty() && !out.back()->completes) classes_.fail(syntax.position, "this statement is unreachable");
    const Changed doubt(isDoubtful_, false);
    const auto translateNode = [&]<typename Node>(const Node& node) {
        if constexpr (std::is_same_v<Node, ast::Variables>) {
            for (const ast::Declarator& declarator : node.declarators)
                out.push_back(localVariable(node, declarator, scope));
        } else {
            out.push_back(translate(node, syntax.position, scope));
        }
    };
    std::visit(translateNode, syntax.node);
}

Code Attributor::statements(std::span<const ast::Statement> list, Position position, Scope scope) {
    typed::Statements out;
    out.reserve(list.size());
    for (const ast::Statement& syntax : list) statement(syntax, scope, out);
    return trees_.block(position, std::move(out));
}

Code Attributor::nested(const ast::Statement& syntax, Scope scope) {
    typed::Statements out;
    statement(syntax, scope, out);
    return out.size() == 1 ? out.front() : trees_.block(syntax.position, std::move(out));
}

Local& Attributor::declareLocal(const ast::Identifier& name, const Type* type, Scope& scope) {
    if (Binding<Local>::find(scope.locals, name.text)) {
        classes_.fail(name.position, fmt::format("variable {} is already defined", name.text));
    }
    Local& local = trees_.newLocal(name.text, type, name.position, *scope.frame);
    local.isInferred = isDoubtful_;
    if (name.text != "_") scope = with(scope, {&local});
    return local;
}

Scope Attributor::with(Scope scope, const Locals& locals) {
    for (const Local* local : locals) scope.locals = Binding<Local>::with(scope.locals, local->name, local, bindings_);
    return scope;
}

const Local& Attributor::temporary(Value value, const Scope& scope, typed::Statements& out) {
    const Local& local = trees_.newLocal("", value.type, value.position(), *scope.frame);
    out.push_back(trees_.declare(local, convert(value, value.type).tree));
    return local;
}

Code Attributor::localVariable(const ast::Variables& group, const ast::Declarator& declarator, Scope& scope) {
    const bool isInferred = group.type.kind == ast::Type::Kind::Inferred;
    // A `var` is void until its initialiser is typed.
    const Type* type = isInferred ? primitive(TypeKind::Void)
                                  : types_.arrayOf(classes_.resolve(group.type, scope), declarator.dimensions);
    Local& local = declareLocal(declarator.name, type, scope);
    local.isFinal = group.modifiers.has(ast::Modifier::Final);
    local.startsAssigned = declarator.initializer != nullptr;
    Tree initial = nullptr;
    if (declarator.initializer && isInferred) {
        const Value given = value(*declarator.initializer, scope);
        local.genericType = relations_.withoutCaptures(given.type);
        local.type = types_.erasure(local.genericType);
        local.isInferred = isDoubtful_;
        initial = convert(given, local.type).tree;
    } else if (declarator.initializer) {
        initial = valueAs(*declarator.initializer, type, scope).tree;
    }
    if (local.type->kind == TypeKind::Void || local.type->kind == TypeKind::Null) {
        classes_.fail(local.position, fmt::format("{} needs a type that has values", local.name));
    }
    if (local.isFinal && initial && (local.type->isPrimitive() || local.genericType == stringType())) {
        local.constant = constantOf(initial);
    }
    return trees_.declare(local, initial);
}

Code Attributor::translate(const ast::Block& block, Position position, Scope& scope) {
    return statements(block.statements, position, scope);
}

Code Attributor::translate(const ast::LocalClass& local, Position position, Scope& scope) {
    const ClassSymbol& symbol = classes_.declareLocal(*local.declaration, scope);
    attributeAllOf(symbol);
    captureThisFor(symbol, scope);
    return trees_.block(position, {});
}

Code Attributor::translate(const ast::ExpressionStatement& syntax, Position position, Scope& scope) {
    return trees_.statement(position, typed::Evaluate{standalone(operand(*syntax.expression, scope)).tree});
}

Code Attributor::translate(const ast::If& syntax, Position position, Scope& scope) {
    const Condition test = condition(*syntax.condition, scope);
    const Code whenTrue = nested(*syntax.whenTrue, with(scope, test.whenTrue));
    const Code whenFalse = syntax.whenFalse ? nested(*syntax.whenFalse, with(scope, test.whenFalse)) : nullptr;
    const bool elseCompletes = !whenFalse || whenFalse->completes;
    if (whenTrue->completes != elseCompletes) scope = with(scope, elseCompletes ? test.whenFalse : test.whenTrue);
    return trees_.branch(position, test.value.tree, whenTrue, whenFalse);
}

Code Attributor::translate(const ast::Return& syntax, Position position, Scope& scope) {
    const auto isExpression = [](const JumpTarget& target) { return target.yields != nullptr; };
    if (std::ranges::any_of(routine_->targets, isExpression))
        classes_.fail(position, "'return' cannot leave a switch expression");
    if (Function* lambda = routine_->lambda) {
        typed::Statement* leave = trees_.statement(position, typed::Return{}, false);
        if (!syntax.value && !lambda->mayBeVoid) classes_.fail(position, "this lambda must return a value");
        if (!syntax.value) return leave;
        lambda->results.push_back(operand(*syntax.value, scope));
        lambda->returns.push_back(&std::get<typed::Return>(leave->node));
        return leave;
    }
    const Type* result = routine_->result;
    if (!result) classes_.fail(position, "'return' is not allowed here");
    if (result->kind == TypeKind::Void) {
        if (syntax.value) classes_.fail(syntax.value->position, "a void method or a constructor cannot return a value");
        return trees_.leave(position, nullptr);
    }
    if (!syntax.value) classes_.fail(position, "this method must return a value of type " + describe(result));
    return trees_.leave(position, valueAs(*syntax.value, result, scope).tree);
}

Code Attributor::translate(const ast::Assert& syntax, Position position, Scope& scope) {
    const Tree test = condition(*syntax.condition, scope).value.tree;
    const Values message = syntax.message ? Values{value(*syntax.message, scope)} : Values{};
    return trees_.statement(
        position, typed::Assert{test, newLibraryObject("java.lang.AssertionError", message, position, scope).tree});
}

/// On one thread, a lock is only checked for null.
Code Attributor::translate(const ast::Synchronized& syntax, Position position, Scope& scope) {
    const Value monitor = value(*syntax.monitor, scope);
    if (!monitor.type->isReference())
        mismatch(monitor.position(), "'synchronized' needs an object, not " + describe(monitor.type));
    const Code check = trees_.evaluate(trees_.checkNotNull(position, convert(monitor, monitor.type)).tree);
    return trees_.block(position, {check, translate(syntax.body, position, scope)});
}

} // namespace jhorn::frontend::semantics
