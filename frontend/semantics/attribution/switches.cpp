// Switch statements and expressions (JLS 14.11, 15.28). The selector goes into a variable and each label becomes a
// test of it. A switch expression is a switch statement that assigns its result to a variable.

#include "frontend/semantics/attribution/attributor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

namespace jhorn::frontend::semantics {
namespace {

using ast::BinaryOperator;

bool isNull(const ast::Expression& label) {
    const auto* literal = std::get_if<ast::Literal>(&label.node);
    return literal && std::holds_alternative<std::nullptr_t>(literal->value);
}

bool hasNullLabel(const ast::Switch& syntax) {
    return std::ranges::any_of(syntax.cases,
                               [](const auto& label) { return std::ranges::any_of(label.constants, isNull); });
}

bool hasPattern(const ast::Switch& syntax) {
    return std::ranges::any_of(syntax.cases, [](const ast::SwitchCase& label) { return label.pattern.has_value(); });
}

bool isEnum(const Type* type) {
    return type->symbol && type->symbol->kind == ast::ClassKind::Enum;
}

/// The name of an enum constant, qualified or not; empty for any other label.
std::string_view constantName(const ast::Expression& label) {
    if (const auto* name = std::get_if<ast::Name>(&label.node)) return name->text;
    const auto* selection = std::get_if<ast::Select>(&label.node);
    return selection ? std::string_view(selection->name.text) : "";
}

bool onlyReturnsName(const ast::Method& accessor) {
    const std::vector<ast::Statement>& statements = accessor.definition.get().body.get().statements;
    const auto* exit = statements.size() == 1 ? std::get_if<ast::Return>(&statements.front().node) : nullptr;
    if (!exit || !exit->value) return false;
    const auto* selection = std::get_if<ast::Select>(&exit->value->node);
    return selection ? std::holds_alternative<ast::This>(selection->target->node)
                     : std::holds_alternative<ast::Name>(exit->value->node);
}

/// Whether a program might notice how often the record's accessors are called.
bool hasBusyAccessor(const ast::ClassDeclaration& record) {
    return std::ranges::any_of(record.methods, [&](const ast::Method& method) {
        const auto isNamesake = [&](const ast::Parameter& one) { return one.name.text == method.name.text; };
        return method.hasBody && std::ranges::any_of(record.components, isNamesake) &&
               method.definition.get().parameters.empty() && !onlyReturnsName(method);
    });
}

bool callsBusyAccessor(const ast::Pattern& pattern, ClassTable& classes, const Scope& scope) {
    if (!pattern.isRecord) return false;
    const ast::ClassDeclaration* record = classes.resolveClass(pattern.type, scope).declaration;
    return (record && hasBusyAccessor(*record)) ||
           std::ranges::any_of(pattern.components,
                               [&](const ast::Pattern& part) { return callsBusyAccessor(part, classes, scope); });
}

/// The test, unless the subject is of the record's class.
Tree refusing(const ClassSymbol& record, const Local& subject, Tree test, TreeBuilder& trees) {
    const ir::Position position = test->position;
    const typed::InstanceOf isRecord{trees.read(position, subject).tree, record.erased};
    const Value stop = trees.unsupported(position, test->type, {},
                                         "how often a switch calls the accessors of " + record.name + " has no model");
    const Value refusal =
        trees.test(BinaryOperator::ConditionalAnd, trees.value(position, test->type, isRecord).tree, stop.tree);
    return trees.test(BinaryOperator::ConditionalOr, refusal.tree, test).tree;
}

} // namespace

/// An int where that is enough, which for an enum is the ordinal; else the selector itself.
const Local& Attributor::switchSubject(const ast::Switch& syntax, Value selector, const Scope& scope,
                                       typed::Statements& out) {
    const Position position = selector.position();
    const Type* held = relations_.unboxed(selector.type);
    const bool isSimple = !hasNullLabel(syntax) && !hasPattern(syntax);
    const bool isSmall = held && held->isIntegral() && held->kind != TypeKind::Long;
    if (selector.type->isPrimitive() && !(isSmall && isSimple)) {
        mismatch(position, "this switch cannot select on " + describe(selector.type));
    }
    selector = convert(selector, selector.type);
    if (isSimple && isSmall) {
        selector = convert(selector, primitive(TypeKind::Int));
    } else if (isSimple && isEnum(selector.type) && selector.type->symbol->isModelled && !classes_.isOpen()) {
        useSwitchTable(*selector.type->symbol, position, scope, out);
        selector = trees_.field(position, selector.tree, enumField("ordinal"));
    } else if (!hasNullLabel(syntax)) {
        selector = trees_.checkNotNull(position, selector);
    }
    return temporary(selector, scope, out);
}

const Field& Attributor::enumLabel(const ast::Expression& label, const Type* enumeration) {
    const Field* constant = members_.declaredField(*enumeration->symbol, constantName(label));
    if (!constant || (constant->isModelled && constant->ordinal < 0))
        classes_.fail(label.position, "this is no constant of the enum " + describe(enumeration));
    return *constant;
}

/// A label does not initialise its enum, so a whole program does not read the constant.
Tree Attributor::enumTest(const Local& subject, const Field& constant, Position position) {
    const auto read = [&] { return trees_.read(position, subject).tree; };
    if (classes_.isOpen() || !constant.isModelled)
        return trees_.test(BinaryOperator::Equal, read(), fieldOf({}, constant, position).tree).tree;
    const Value isOfEnum =
        trees_.value(position, primitive(TypeKind::Boolean), typed::InstanceOf{read(), constant.type});
    const Value hasOrdinal =
        trees_.test(BinaryOperator::Equal, trees_.field(position, read(), enumField("ordinal")).tree,
                    trees_.integer(position, constant.ordinal).tree);
    return trees_.test(BinaryOperator::ConditionalAnd, isOfEnum.tree, hasOrdinal.tree).tree;
}

Tree Attributor::constantTest(const ast::Expression& label, const Local& subject, const Type* selector,
                              const Scope& scope) {
    const Position position = label.position;
    const Value read = trees_.read(position, subject);
    const auto equals = [&](Value left, Value right) {
        return trees_.test(BinaryOperator::Equal, left.tree, right.tree).tree;
    };
    if (isNull(label)) return trees_.isNull(read.tree);
    if (isEnum(selector)) {
        const Field& constant = enumLabel(label, selector);
        if (!subject.type->isPrimitive()) return enumTest(subject, constant, position);
        // No value has the ordinal of a constant that its model leaves out.
        return equals(read, trees_.integer(position, constant.ordinal));
    }
    const Value constant = value(label, scope);
    if (isMissing(constant.type) || (isMissing(selector) && constant.type != stringType()))
        return unknownOperation("case", {read, constant}, position, primitive(TypeKind::Boolean)).tree;
    if (isEnum(constant.type) && selector->isReference()) {
        if (!fits(constant, selector, Conversion::Assignment)) incompatible(position, constant.type, selector);
        return enumTest(subject, enumLabel(label, constant.type), position);
    }
    // In an open world, a constant may be computed from one that is missing.
    if (!classes_.isOpen()) {
        if (!constantOf(constant.tree)) mismatch(position, "a case label must be a constant");
        if (!fits(constant, selector, Conversion::Assignment)) incompatible(position, constant.type, selector);
    }
    if (constant.type == stringType()) return callMethod(constant, "equals", {read}).tree;
    const Type* integer = primitive(TypeKind::Int);
    const Tree test = equals(convert(read, integer), convert(constant, integer));
    if (subject.type->isPrimitive()) return test;
    return trees_.test(BinaryOperator::ConditionalAnd, trees_.isNotNull(trees_.read(position, subject).tree), test)
        .tree;
}

/// Null for the default. Adds the pattern's variables to the scope.
Tree Attributor::caseTest(const ast::SwitchCase& label, const Local& subject, const Type* selector, Scope& scope) {
    if (label.isDefault) return nullptr;
    Tree test = nullptr;
    if (label.pattern) {
        Locals bound;
        test = matches(*label.pattern, subject, false, scope, bound).tree;
        scope = with(scope, bound);
    }
    for (const ast::Expression& constant : label.constants) {
        const Tree one = constantTest(constant, subject, selector, scope);
        test = test ? trees_.test(BinaryOperator::ConditionalOr, test, one).tree : one;
    }
    if (!label.guard) return test;
    const Condition guard = condition(*label.guard, scope);
    scope = with(scope, guard.whenTrue);
    return trees_.test(BinaryOperator::ConditionalAnd, test, guard.value.tree).tree;
}

Code Attributor::yield(const ast::Expression& result, const Scope& scope) {
    Operand given = operand(result, scope);
    // Unlike a branch of `?:`, it is cast to its own type even where the target needs less.
    if (const Value* own = given.value(); own && own->type->kind != TypeKind::Null)
        given.form = convert(*own, own->type);
    std::vector<JumpTarget>& targets = routine_->targets;
    const auto target = std::find_if(targets.rbegin(), targets.rend(), [](auto& one) { return one.yields != nullptr; });
    if (target == targets.rend()) classes_.fail(result.position, "'yield' must be inside a switch expression");
    typed::Statement* assignment = trees_.statement(result.position, typed::Block{});
    target->yields->results.push_back(given);
    target->yields->assignments.push_back(assignment);
    return trees_.block(result.position, {assignment, jump(target->end, result.position)});
}

Code Attributor::translate(const ast::Yield& syntax, Position /*position*/, Scope& scope) {
    return yield(*syntax.value, scope);
}

Code Attributor::caseBody(const ast::SwitchCase& label, const Scope& scope, Yields* yields) {
    if (!label.isArrow) return statements(label.body, label.position, scope);
    const auto* result = std::get_if<ast::ExpressionStatement>(&label.body.front().node);
    if (yields && result) return yield(*result->expression, scope);
    const Code body = nested(label.body.front(), scope);
    if (!body->completes) return body;
    if (yields) classes_.fail(label.position, "this case can end without yielding a value");
    return trees_.block(label.position, {body, jump(routine_->targets.back().end, label.position)});
}

/// Only where it is plain: patterns that miss a value throw `MatchException` when they run.
void Attributor::checkCoverage(const ast::Switch& syntax, const Type* selector, Position position) {
    if (hasPattern(syntax)) return;
    if (relations_.unboxed(selector) || selector == stringType()) mismatch(position, "this switch needs a default");
    if (!isEnum(selector) || !selector->symbol->declaration) return;
    std::unordered_set<std::string_view> covered;
    for (const ast::SwitchCase& label : syntax.cases) {
        for (const ast::Expression& constant : label.constants) covered.insert(constantName(constant));
    }
    for (const ast::EnumConstant& constant : selector->symbol->declaration->constants) {
        if (!covered.contains(constant.name.text))
            classes_.fail(position, "this switch does not cover " + constant.name.text);
    }
}

Code Attributor::switchOn(const ast::Switch& syntax, Position position, Scope scope, Yields* yields) {
    typed::Statements steps;
    Value selector = value(*syntax.selector, scope);
    selector.type = types_.skipVariables(selector.type);
    const Local& subject = switchSubject(syntax, selector, scope, steps);
    const bool isClassic = !hasPattern(syntax) && !hasNullLabel(syntax) &&
                           (subject.type->isPrimitive() || selector.type == stringType() || isEnum(selector.type) ||
                            isMissing(selector.type));
    bool hasDefault = std::ranges::any_of(syntax.cases, &ast::SwitchCase::isDefault);
    typed::Switch node;
    if (!hasDefault && (yields || !isClassic)) {
        checkCoverage(syntax, selector.type, position);
        const Values nothing{trees_.null(position), trees_.null(position)};
        const Value error = newLibraryObject("java.lang.MatchException", nothing, position, scope);
        node.cases.push_back({nullptr, trees_.raise(position, error.tree)});
        hasDefault = true;
    }
    enter(yields ? JumpTarget::Kind::SwitchExpression : JumpTarget::Kind::Switch, {}, yields);
    std::unordered_set<const ClassSymbol*> busyRecords;
    for (const ast::SwitchCase& label : syntax.cases) {
        Scope inner = scope;
        Tree test = caseTest(label, subject, selector.type, inner);
        if (label.pattern && callsBusyAccessor(*label.pattern, classes_, scope)) {
            // `javac` shares some calls between cases, and the language does not say which.
            const ClassSymbol& record = classes_.resolveClass(label.pattern->type, scope);
            if (!busyRecords.insert(&record).second) test = refusing(record, subject, test, trees_);
        }
        const Code body = caseBody(label, inner, yields);
        node.cases.push_back({test, body});
        if (!label.isArrow) scope = with(scope, declaredIn(body));
    }
    const bool completes = !hasDefault || node.cases.back().body->completes;
    if (yields && completes) classes_.fail(position, "this switch can end without yielding a value");
    steps.push_back(leaveTarget(trees_.statement(position, std::move(node), completes)));
    return trees_.block(position, std::move(steps));
}

Code Attributor::translate(const ast::Switch& syntax, Position position, Scope& scope) {
    return switchOn(syntax, position, scope, nullptr);
}

Operand Attributor::attribute(const ast::Switch& syntax, Position position, const Scope& scope) {
    Yields yields;
    const Code code = switchOn(syntax, position, scope, &yields);
    if (yields.results.empty()) classes_.fail(position, "this switch expression yields no value");
    const auto build = [=, this, frame = scope.frame, assignments = yields.assignments](const Values& results,
                                                                                        const Type* type) {
        const Local& result = trees_.newLocal("", type, position, *frame);
        for (std::size_t i = 0; i < results.size(); ++i) {
            assignments[i]->node = trees_.assign(trees_.read(position, result).tree, results[i].tree)->node;
        }
        return trees_.sequence(trees_.block(position, {trees_.declare(result, nullptr), code}),
                               trees_.read(position, result));
    };
    return {&choices_.emplace_back(std::move(yields.results), build)};
}

} // namespace jhorn::frontend::semantics
