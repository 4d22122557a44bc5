// The way into expressions, and those that need no file of their own: literals, arrays, casts and conditionals.

#include "frontend/semantics/attribution/attributor.hpp"
#include "frontend/semantics/constants.hpp"
#include "ir/interpreter/java_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <type_traits>

namespace jhorn::frontend::semantics {

Operand Attributor::operand(const ast::Expression& syntax, const Scope& scope) {
    const Changed current(current_, &syntax);
    const auto attributeNode = [&]<typename Node>(const Node& node) -> Operand {
        if constexpr (std::is_same_v<Node, ast::InstanceOf>) {
            return {instanceOf(node, syntax.position, scope).value};
        } else if constexpr (std::is_same_v<Node, ast::ConstructorCall>) {
            classes_.fail(syntax.position, "this call must be the first statement of a constructor");
        } else if constexpr (std::is_same_v<Node, ast::ArrayInitializer>) {
            classes_.fail(syntax.position, "an array initialiser needs an array type: write 'new' and the type");
        } else if constexpr (std::is_same_v<Node, ast::Super> || std::is_same_v<Node, ast::TypeExpression>) {
            classes_.fail(syntax.position, "a value is expected here");
        } else {
            return {attribute(node, syntax.position, scope)};
        }
    };
    Operand result = std::visit(attributeNode, syntax.node);
    result.position = syntax.position;
    result.extent = syntax.extent;
    if (auto* value = std::get_if<Value>(&result.form)) {
        value->tree->extent = syntax.extent;
        value->type = relations_.capture(value->type);
    }
    return result;
}

Operands Attributor::operands(const std::vector<ast::Expression>& list, const Scope& scope) {
    Operands results;
    results.reserve(list.size());
    for (const ast::Expression& syntax : list) results.push_back(operand(syntax, scope));
    return results;
}

Value Attributor::value(const ast::Expression& syntax, const Scope& scope) {
    const Value result = standalone(operand(syntax, scope));
    if (result.type->kind == TypeKind::Void) mismatch(syntax.position, "this gives no value");
    return result;
}

Value Attributor::valueAs(const ast::Expression& syntax, const Type* target, const Scope& scope) {
    const auto* initializer = std::get_if<ast::ArrayInitializer>(&syntax.node);
    if (!initializer) return assign(operand(syntax, scope), target);
    if (target->kind != TypeKind::Array) {
        classes_.fail(syntax.position, "an array initialiser cannot give a value of type " + describe(target));
    }
    typed::Expressions elements;
    elements.reserve(initializer->elements.size());
    for (const ast::Expression& element : initializer->elements) {
        elements.push_back(valueAs(element, target->element, scope).tree);
    }
    return trees_.value(syntax.position, target, typed::ArrayLiteral{std::move(elements)});
}

Value Attributor::text(Position position, std::string_view utf8) {
    return trees_.literal(position, stringType(), ir::toUtf16(utf8));
}

Value Attributor::attribute(const ast::Literal& literal, Position position, const Scope& /*scope*/) {
    using enum TypeKind;
    static constexpr std::array kinds{Null, Boolean, Char, Int, Long, Float, Double};
    const auto make = [&]<typename Held>(const Held& held) {
        if constexpr (std::is_null_pointer_v<Held>) {
            return trees_.null(position);
        } else if constexpr (std::is_same_v<Held, std::u16string>) {
            return trees_.literal(position, stringType(), held);
        } else {
            using Stored = std::conditional_t<std::is_same_v<Held, char16_t>, std::int32_t, Held>;
            return trees_.literal(position, primitive(kinds.at(literal.value.index())), static_cast<Stored>(held));
        }
    };
    return std::visit(make, literal.value);
}

Value Attributor::attribute(const ast::ClassLiteral& literal, Position position, const Scope& scope) {
    const Type* type = types_.erasure(classes_.resolve(literal.type, scope));
    const Type* result = types_.classType(classes_.library("java.lang.Class"), {relations_.boxed(type)});
    return trees_.value(position, result, typed::ClassLiteral{type});
}

Value Attributor::attribute(const ast::Index& index, Position position, const Scope& scope) {
    const Value array = value(*index.array, scope);
    const Type* type = types_.skipVariables(array.type);
    if (type->kind != TypeKind::Array && classes_.isOpen())
        return unknownMember({array}, {"[]", position}, {operand(*index.index, scope)});
    if (type->kind != TypeKind::Array) mismatch(position, "an array is needed here, not " + describe(array.type));
    const Tree elements = convert(array, type).tree;
    const Tree offset = valueAs(*index.index, primitive(TypeKind::Int), scope).tree;
    const Type* stored = elements->type->element ? elements->type->element : type->element;
    return {trees_.value(position, stored, typed::ElementAccess{elements, offset}).tree, type->element};
}

Value Attributor::attribute(const ast::NewArray& syntax, Position position, const Scope& scope) {
    const Type* type = classes_.resolve(syntax.type, scope);
    if (syntax.initializer) return valueAs(*syntax.initializer, type, scope);
    typed::Expressions lengths;
    for (const ast::Expression& length : syntax.lengths) {
        lengths.push_back(valueAs(length, primitive(TypeKind::Int), scope).tree);
    }
    return trees_.value(position, type, typed::NewArray{std::move(lengths)});
}

Value Attributor::attribute(const ast::Cast& cast, Position position, const Scope& scope) {
    const TypeList parts = resolveAll(cast.types, scope);
    const Type* target = types_.intersection(parts);
    const Operand source = operand(*cast.operand, scope);
    if (source.as<Function>()) return assign(source, target);
    Value result = standalone(source);
    for (const Type* part : parts) {
        if (!relations_.isCastable(result.type, part)) {
            mismatch(position, fmt::format("{} cannot be cast to {}", describe(result.type), describe(part)));
        }
    }
    const Tree before = result.tree;
    for (std::size_t i = parts.size(); i-- > 0;) result = convert(result, parts[i]);
    if (result.tree != before) result.tree->position = position;
    // `(Object) "a"` is no constant expression.
    if (constantOf(result.tree) && target->isReference() && target != stringType()) {
        result = trees_.sequence(trees_.block(position, {}), result);
    }
    return {result.tree, target};
}

bool Attributor::isPrimitiveLike(const Operand& operand) {
    if (const auto* choice = operand.as<Choice>()) {
        return std::ranges::all_of(choice->results, [&](const Operand& result) { return isPrimitiveLike(result); });
    }
    const Value* value = operand.value();
    return value && !value->type->variable && (value->type->kind == TypeKind::Null || relations_.unboxed(value->type));
}

const Type* Attributor::commonPrimitive(const Values& results) {
    for (const Value& result : results) {
        if (!relations_.unboxed(result.type)) return nullptr;
    }
    using enum TypeKind;
    for (const TypeKind kind : {Boolean, Byte, Char, Short, Int, Long, Float, Double}) {
        const Type* candidate = primitive(kind);
        const auto has = [&](const Value& result) { return relations_.unboxed(result.type) == candidate; };
        const auto fitsCandidate = [&](const Value& result) {
            return result.type->kind == Int ? fits(result, candidate, Conversion::Assignment)
                                            : relations_.isSubtype(relations_.unboxed(result.type), candidate);
        };
        if ((kind >= Int || std::ranges::any_of(results, has)) && std::ranges::all_of(results, fitsCandidate)) {
            return candidate;
        }
    }
    return nullptr;
}

/// The type of a conditional or switch expression that has no target (JLS 15.25, 15.28.1).
const Type* Attributor::commonType(const Values& results) {
    const Type* first = results.front().type;
    if (std::ranges::all_of(results, [&](const Value& result) { return identical(result.type, first); })) return first;
    if (const Type* type = commonPrimitive(results)) return type;
    TypeList boxes;
    for (const Value& result : results) {
        if (classes_.isUnknown(result.type)) return result.type;
        if (!contains(boxes, relations_.boxed(result.type))) boxes.push_back(relations_.boxed(result.type));
    }
    return relations_.leastUpperBound(boxes);
}

Operand Attributor::attribute(const ast::Conditional& syntax, Position position, const Scope& scope) {
    const Condition test = condition(*syntax.condition, scope);
    Choice& choice = choices_.emplace_back();
    choice.results.push_back(operand(*syntax.whenTrue, with(scope, test.whenTrue)));
    choice.results.push_back(operand(*syntax.whenFalse, with(scope, test.whenFalse)));
    choice.build = [this, position, tree = test.value.tree](const Values& results, const Type* type) -> Value {
        if (constantOf(tree) && constantOf(results[0].tree) && constantOf(results[1].tree)) {
            const Value chosen{results[isConstant(tree, true) ? 0 : 1].tree, type};
            return overflowIn(tree) ? trees_.folded(position, type, *constantOf(chosen.tree), overflowIn(tree))
                                    : chosen;
        }
        return trees_.value(position, type, typed::Conditional{tree, results[0].tree, results[1].tree});
    };
    const Operand result{&choice, position};
    const bool mayFold = std::ranges::all_of(choice.results, [&](const Operand& branch) {
        return branch.value() && branch.value()->type == stringType() && constantOf(branch.value()->tree);
    });
    return mayFold || isPrimitiveLike(result) ? Operand{standalone(result)} : result;
}

} // namespace jhorn::frontend::semantics
