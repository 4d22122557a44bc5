// `throw` and `try`. Resources become plain `try` statements, as JLS 14.20.3 spells them out.

#include "frontend/semantics/attribution/attributor.hpp"
#include "frontend/semantics/mistake.hpp"

#include <algorithm>

namespace jhorn::frontend::semantics {

Code Attributor::translate(const ast::Throw& syntax, Position position, Scope& scope) {
    const Value exception = value(*syntax.exception, scope);
    const Type* throwable = classes_.library("java.lang.Throwable").erased;
    return trees_.raise(position, assign(Operand::of(convert(exception, exception.type)), throwable).tree);
}

typed::Catch Attributor::catchClause(const ast::Catch& syntax, Scope scope) {
    const TypeList types = resolveAll(syntax.types, scope);
    const ClassSymbol& throwable = classes_.library("java.lang.Throwable");
    typed::Catch clause{};
    for (std::size_t i = 0; i < types.size(); ++i) {
        if (!types[i]->symbol || !relations_.isSubtype(types[i], throwable.erased)) {
            classes_.fail(syntax.types[i].position, describe(types[i]) + " is no exception, so it cannot be caught");
        }
        clause.classes.push_back(types[i]->symbol);
    }
    clause.exception = &declareLocal(syntax.name, relations_.leastUpperBound(types), scope);
    clause.body = translate(syntax.body, syntax.name.position, scope);
    return clause;
}

typed::Catch Attributor::catchAll(Position position, const Scope& scope,
                                  const std::function<Code(const Local&)>& handle) {
    const ClassSymbol& throwable = classes_.library("java.lang.Throwable");
    const Local& caught = trees_.newLocal("", throwable.erased, position, *scope.frame);
    return {{&throwable}, &caught, handle(caught)};
}

/// `failure` holds the exception that is leaving the body, or null.
Code Attributor::closeResource(const Local& resource, const Local& failure, const Scope& scope) {
    const Position position = resource.position;
    const auto read = [&](const Local& local) { return trees_.read(position, local); };
    const auto isSet = [&](const Local& local) { return trees_.isNotNull(read(local).tree); };
    const auto close = [&] { return trees_.evaluate(callMethod(read(resource), "close").tree); };
    const typed::Catch suppress = catchAll(position, scope, [&](const Local& caught) {
        return trees_.evaluate(callMethod(read(failure), "addSuppressed", {read(caught)}).tree);
    });
    const Code quietly = trees_.statement(position, typed::Try{close(), {suppress}, nullptr});
    return trees_.branch(position, isSet(resource), trees_.branch(position, isSet(failure), quietly, close()));
}

Code Attributor::withResources(const ast::Try& syntax, std::size_t first, Position position, Scope scope) {
    if (first == syntax.resources.size()) return translate(syntax.body, position, scope);
    typed::Statements steps;
    const ast::Statement& written = syntax.resources[first];
    if (const auto* named = std::get_if<ast::ExpressionStatement>(&written.node)) {
        temporary(value(*named->expression, scope), scope, steps);
    } else {
        statement(written, scope, steps);
    }
    const Local& resource = *std::get<typed::Declare>(steps.back()->node).local;
    if (!relations_.isSubtype(resource.genericType, classes_.library("java.lang.AutoCloseable").erased)) {
        mismatch(written.position,
                 "a resource must be AutoCloseable, and " + describe(resource.genericType) + " is not");
    }
    const Value nothing{trees_.null(position).tree, classes_.library("java.lang.Throwable").erased};
    const Local& failure = temporary(nothing, scope, steps);
    const Code body = withResources(syntax, first + 1, position, scope);
    const typed::Catch note = catchAll(position, scope, [&](const Local& caught) {
        return trees_.block(position,
                            {trees_.assign(trees_.read(position, failure).tree, trees_.read(position, caught).tree),
                             trees_.raise(position, trees_.read(position, caught).tree)});
    });
    steps.push_back(
        trees_.statement(position, typed::Try{body, {note}, closeResource(resource, failure, scope)}, body->completes));
    return trees_.block(position, std::move(steps));
}

Code Attributor::translate(const ast::Try& syntax, Position position, Scope& scope) {
    const std::vector<JumpTarget> before = syntax.finally ? routine_->targets : std::vector<JumpTarget>{};
    typed::Try node{withResources(syntax, 0, position, scope), {}, nullptr};
    if (syntax.catches.empty() && !syntax.finally) return node.body;
    bool completes = node.body->completes;
    for (const ast::Catch& clause : syntax.catches)
        completes |= node.catches.emplace_back(catchClause(clause, scope)).body->completes;
    if (!syntax.finally) return trees_.statement(position, std::move(node), completes);

    const std::vector<JumpTarget> inside = routine_->targets;
    const std::size_t lambdas = functions_.size();
    node.finally = translate(*syntax.finally, position, scope);
    node.finallyHasLambda = functions_.size() > lambdas;
    for (std::size_t i = 0; node.finallyHasLambda && !classes_.isOpen() && i < before.size(); ++i) {
        // Where the switch is a condition, `javac` copies the block for each truth value.
        if (before[i].yields && inside[i].end.count > before[i].end.count)
            throw Undecided("the identity of a lambda in a 'finally' that 'yield' passes has no model");
    }
    // A `finally` that cannot complete cancels the jumps that pass through it.
    for (std::size_t i = 0; !node.finally->completes && i < before.size(); ++i) {
        routine_->targets[i].end.count -= inside[i].end.count - before[i].end.count;
        routine_->targets[i].next.count -= inside[i].next.count - before[i].next.count;
    }
    completes &= node.finally->completes;
    return trees_.statement(position, std::move(node), completes);
}

} // namespace jhorn::frontend::semantics
