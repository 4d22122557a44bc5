// Loops and jumps. Every jump becomes a break out of a labelled statement: `continue` leaves the loop's body.

#include "frontend/semantics/attribution/attributor.hpp"

#include <fmt/format.h>

namespace jhorn::frontend::semantics {

using Kind = JumpTarget::Kind;

void Attributor::enter(Kind kind, std::string_view name, Yields* yields) {
    routine_->targets.push_back({kind, name, {trees_.newLabel()}, {trees_.newLabel()}, yields});
}

Code Attributor::labeled(const Exit& exit, Code body) {
    if (!exit.isUsed) return body;
    return trees_.statement(body->position, typed::Labeled{exit.label, body}, body->completes || exit.count > 0);
}

Code Attributor::leaveTarget(Code statement) {
    const Exit end = routine_->targets.back().end;
    routine_->targets.pop_back();
    return labeled(end, statement);
}

Code Attributor::jump(Exit& exit, Position position) {
    exit.isUsed = true;
    ++exit.count;
    return trees_.statement(position, typed::Break{exit.label}, false);
}

std::size_t Attributor::findTarget(std::string_view label, bool isBreak, Position position) {
    for (std::size_t i = routine_->targets.size(); i-- > 0;) {
        const JumpTarget& target = routine_->targets[i];
        if (target.kind == Kind::SwitchExpression)
            classes_.fail(position, "only 'yield' can leave a switch expression");
        if (label.empty() ? target.kind == Kind::Loop || (isBreak && target.kind == Kind::Switch)
                          : target.name == label)
            return i;
    }
    if (!label.empty()) classes_.fail(position, fmt::format("cannot find label {}", label));
    classes_.fail(position, isBreak ? "'break' must be inside a loop or a switch" : "'continue' must be inside a loop");
}

Code Attributor::translate(const ast::Break& syntax, Position position, Scope& /*scope*/) {
    return jump(routine_->targets[findTarget(syntax.label, true, position)].end, position);
}

Code Attributor::translate(const ast::Continue& syntax, Position position, Scope& /*scope*/) {
    std::vector<JumpTarget>& targets = routine_->targets;
    std::size_t index = findTarget(syntax.label, false, position);
    while (index + 1 < targets.size() && targets[index].kind == Kind::Labeled) ++index;
    if (targets[index].kind != Kind::Loop) classes_.fail(position, syntax.label + " does not label a loop");
    return jump(targets[index].next, position);
}

Code Attributor::translate(const ast::Labeled& syntax, Position /*position*/, Scope& scope) {
    enter(Kind::Labeled, syntax.label);
    Scope inner = scope;
    typed::Statements body;
    statement(*syntax.body, inner, body);
    if (!routine_->targets.back().end.isUsed) scope = inner;
    return leaveTarget(body.front());
}

/// Enters the loop, which `loop` leaves.
Code Attributor::loopBody(const ast::Statement& body, const Scope& scope) {
    enter(Kind::Loop);
    const Code code = nested(body, scope);
    return labeled(routine_->targets.back().next, code);
}

Code Attributor::loop(Position position, const typed::Loop& parts, const Locals& afterwards, Scope& scope) {
    if (!routine_->targets.back().end.isUsed) scope = with(scope, afterwards);
    const bool completes = !isConstant(parts.condition, true) && (parts.testsFirst || parts.body->completes);
    return leaveTarget(trees_.statement(position, parts, completes));
}

Code Attributor::translate(const ast::While& syntax, Position position, Scope& scope) {
    const Condition test = condition(*syntax.condition, scope);
    const Code body = loopBody(*syntax.body, with(scope, test.whenTrue));
    return loop(position, {test.value.tree, body, nullptr, true}, test.whenFalse, scope);
}

Code Attributor::translate(const ast::DoWhile& syntax, Position position, Scope& scope) {
    const Code body = loopBody(*syntax.body, scope);
    const Condition test = condition(*syntax.condition, scope);
    return loop(position, {test.value.tree, body, nullptr, false}, test.whenFalse, scope);
}

Code Attributor::translate(const ast::For& syntax, Position position, Scope& scope) {
    Scope inner = scope;
    typed::Statements steps;
    for (const ast::Statement& initializer : syntax.initializers) statement(initializer, inner, steps);
    const Condition test =
        syntax.condition ? condition(*syntax.condition, inner) : Condition{trees_.truth(position, true)};
    inner = with(inner, test.whenTrue);
    typed::Statements updates;
    for (const ast::Expression& update : syntax.updates) {
        updates.push_back(trees_.evaluate(standalone(operand(update, inner)).tree));
    }
    const Code update = updates.empty() ? nullptr : trees_.block(position, std::move(updates));
    steps.push_back(
        loop(position, {test.value.tree, loopBody(*syntax.body, inner), update, true}, test.whenFalse, scope));
    return trees_.block(position, std::move(steps));
}

Attributor::Iteration Attributor::iterateArray(Value array, const Scope& scope, typed::Statements& out) {
    const Position position = array.position();
    const Type* integer = primitive(TypeKind::Int);
    const Local& elements = temporary(array, scope, out);
    const Local& index = temporary(trees_.integer(position, 0), scope, out);
    const auto read = [&](const Local& local) { return trees_.read(position, local); };
    const Value length = trees_.value(position, integer, typed::ArrayLength{read(elements).tree});
    const Value next = binaryOperation(ast::BinaryOperator::Add, read(index), trees_.integer(position, 1), position);
    return {trees_.test(ast::BinaryOperator::Less, read(index).tree, length.tree).tree,
            trees_.value(position, relations_.capture(array.type->element),
                         typed::ElementAccess{read(elements).tree, read(index).tree}),
            trees_.assign(read(index).tree, next.tree)};
}

Attributor::Iteration Attributor::iterate(Value source, const Scope& scope, typed::Statements& out) {
    source.type = relations_.memberSite(source.type);
    if (source.type->kind == TypeKind::Array) return iterateArray(source, scope, out);
    const Type* iterable = classes_.asSuper(source.type, classes_.library("java.lang.Iterable"));
    if (!iterable && classes_.isOpen()) iterable = source.type;
    if (!iterable) mismatch(source.position(), "this loop needs an array or an Iterable, not " + describe(source.type));
    const Local& iterator =
        temporary(callMethod(convert(convert(source, source.type), iterable), "iterator"), scope, out);
    return {convert(callMethod(trees_.read(source.position(), iterator), "hasNext"), primitive(TypeKind::Boolean)).tree,
            callMethod(trees_.read(source.position(), iterator), "next"), nullptr};
}

Code Attributor::translate(const ast::ForEach& syntax, Position position, Scope& scope) {
    typed::Statements steps;
    const Iteration iteration = iterate(value(*syntax.iterable, scope), scope, steps);
    const ast::Parameter& variable = *syntax.variable;
    const Type* type = variable.type.kind == ast::Type::Kind::Inferred
                           ? relations_.withoutCaptures(iteration.element.type)
                           : classes_.resolve(variable.type, scope);
    Scope inner = scope;
    Local& local = declareLocal(variable.name, type, inner);
    local.isFinal = variable.modifiers.has(ast::Modifier::Final);
    const Code element = trees_.declare(local, assign(Operand::of(iteration.element), type).tree);
    const Code body = trees_.block(position, {element, loopBody(*syntax.body, inner)});
    steps.push_back(loop(position, {iteration.hasMore, body, iteration.advance, true}, {}, scope));
    return trees_.block(position, std::move(steps));
}

} // namespace jhorn::frontend::semantics
