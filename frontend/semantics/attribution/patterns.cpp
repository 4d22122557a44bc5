// Patterns (JLS 14.30) become plain tests: `x instanceof T t` is `x instanceof T && { T t = (T) x; true }`.

#include "frontend/semantics/attribution/attributor.hpp"

#include <fmt/format.h>

namespace jhorn::frontend::semantics {

using ast::BinaryOperator;

/// A record pattern without type arguments takes them from the subject's type (JLS 18.5.5).
const Type* Attributor::patternType(const ast::Pattern& pattern, const Type* subject, const Scope& scope) {
    if (pattern.type.kind == ast::Type::Kind::Inferred) return relations_.withoutCaptures(subject);
    const Type* type = classes_.resolve(pattern.type, scope);
    if (!pattern.isRecord || !classes_.isRaw(type)) return type;
    const TypeList unknowns = relations_.newUnknowns(classes_.typeParameters(*type->symbol));
    subject = relations_.memberSite(subject);
    const Type* seen =
        subject->symbol ? classes_.asSuper(types_.classType(*type->symbol, unknowns), *subject->symbol) : nullptr;
    if (seen && !subject->arguments.empty()) {
        Relations::Attempt attempt(relations_);
        attempt.keepIf(relations_.isSame(seen, subject));
    }
    TypeList arguments;
    for (const Type* unknown : unknowns) {
        arguments.push_back(isProper(unknown) ? types_.instantiate(unknown) : types_.wildcard(nullptr, nullptr));
    }
    return types_.classType(*type->symbol, std::move(arguments));
}

const Local& Attributor::readComponent(const Local& record, const std::string& name, const Scope& scope,
                                       typed::Statements& out) {
    const Position position = record.position;
    const Value component = callMethod(trees_.read(position, record), name);
    const auto* call = std::get_if<typed::Call>(&component.tree->node);
    if (!call || !call->method->declaration) return temporary(component, scope, out);

    // An accessor that is written out may throw, and the match then throws `MatchException`.
    const Local& result = trees_.newLocal("", component.type, position, *scope.frame);
    const typed::Catch wrap = catchAll(position, scope, [&](const Local& caught) {
        const Values arguments{callMethod(trees_.read(position, caught), "toString"), trees_.read(position, caught)};
        return trees_.raise(position, newLibraryObject("java.lang.MatchException", arguments, position, scope).tree);
    });
    const Code read = trees_.assign(trees_.read(position, result).tree, convert(component, component.type).tree);
    out.push_back(trees_.declare(result, nullptr));
    out.push_back(trees_.statement(position, typed::Try{read, {wrap}, nullptr}));
    return result;
}

Value Attributor::matchesComponents(const ast::Pattern& pattern, Value record, const Scope& scope, Locals& bound) {
    const Position position = pattern.type.position;
    const ClassSymbol* symbol = record.type->symbol;
    if (!symbol || symbol->kind != ast::ClassKind::Record)
        mismatch(position, describe(record.type) + " is not a record");
    const std::vector<ast::Parameter>& components = symbol->declaration->components;
    if (components.size() != pattern.components.size()) {
        classes_.fail(position, fmt::format("{} has {} components, not {}", symbol->name, components.size(),
                                            pattern.components.size()));
    }
    typed::Statements start;
    const Local& whole = temporary(record, scope, start);
    Value all = trees_.sequence(trees_.block(position, std::move(start)), trees_.truth(position, true));
    for (std::size_t i = 0; i < components.size(); ++i) {
        typed::Statements steps;
        const Local& part = readComponent(whole, components[i].name.text, scope, steps);
        const Value one = matches(pattern.components[i], part, true, scope, bound);
        all = trees_.test(BinaryOperator::ConditionalAnd, all.tree,
                          trees_.sequence(trees_.block(position, std::move(steps)), one).tree);
    }
    return all;
}

Value Attributor::matches(const ast::Pattern& pattern, const Local& subject, bool isNested, const Scope& scope,
                          Locals& bound) {
    const Position position = pattern.type.position;
    const Type* type = patternType(pattern, subject.genericType, scope);
    if (type->isReference() ? !subject.type->isReference() || !relations_.isCastable(subject.type, type)
                            : type != subject.type || !isNested) {
        mismatch(position,
                 fmt::format("a value of type {} cannot be a {}", describe(subject.genericType), describe(type)));
    }
    const Type* erased = types_.erasure(type);
    const Value test = trees_.value(position, primitive(TypeKind::Boolean),
                                    typed::InstanceOf{trees_.read(position, subject).tree, erased});
    const Value cast = convert(trees_.read(position, subject), type);
    if (pattern.isRecord) {
        return trees_.test(BinaryOperator::ConditionalAnd, test.tree,
                           matchesComponents(pattern, cast, scope, bound).tree);
    }
    Scope inner = with(scope, bound);
    const Local& local = declareLocal(pattern.name, type, inner);
    if (local.name != "_") bound.push_back(&local);
    const Value binding = trees_.sequence(trees_.declare(local, cast.tree), trees_.truth(position, true));
    if (isNested && classes_.isErasedSubtype(subject.type, erased)) return binding;
    return trees_.test(BinaryOperator::ConditionalAnd, test.tree, binding.tree);
}

Condition Attributor::instanceOf(const ast::InstanceOf& syntax, Position position, const Scope& scope) {
    Value subject = value(*syntax.operand, scope);
    const ast::Pattern& pattern = *syntax.pattern;
    if (!subject.type->isReference()) mismatch(position, "'instanceof' needs an object, not " + describe(subject.type));
    if (!pattern.isRecord && pattern.name.text.empty()) {
        const Type* type = classes_.resolve(pattern.type, scope);
        if (!type->isReference() || !relations_.isCastable(subject.type, type)) {
            mismatch(position,
                     fmt::format("a value of type {} cannot be a {}", describe(subject.type), describe(type)));
        }
        return {trees_.value(position, primitive(TypeKind::Boolean),
                             typed::InstanceOf{subject.tree, types_.erasure(type)})};
    }
    if (subject.type->kind == TypeKind::Null) subject.type = types_.object();
    // The subject is tested as the JVM knows it, with no cast to its generic type.
    Local& tested = trees_.newLocal("", subject.type, subject.position(), *scope.frame);
    if (subject.tree->type->kind != TypeKind::Null) tested.type = subject.tree->type;
    Condition result;
    const Value test = matches(pattern, tested, false, scope, result.whenTrue);
    result.value = trees_.sequence(trees_.declare(tested, subject.tree), test);
    return result;
}

} // namespace jhorn::frontend::semantics
