// Assignment, compound assignment, increment and decrement (JLS 15.14, 15.26).

#include "frontend/semantics/attribution/attributor.hpp"

namespace jhorn::frontend::semantics {

/// Unlike `value`, it does not capture the type.
Value Attributor::variable(const ast::Expression& syntax, const Scope& scope) {
    Value result;
    if (const auto* name = std::get_if<ast::Name>(&syntax.node)) {
        result = attribute(*name, syntax.position, scope);
    } else if (const auto* selection = std::get_if<ast::Select>(&syntax.node)) {
        result = attribute(*selection, syntax.position, scope);
    } else if (const auto* index = std::get_if<ast::Index>(&syntax.node)) {
        result = attribute(*index, syntax.position, scope);
    } else {
        classes_.fail(syntax.position, "only a variable can be assigned");
    }
    result.tree->extent = syntax.extent;
    return result;
}

void Attributor::checkAssignable(Tree target, bool isUpdate, const Scope& scope) {
    bool isFinal = !std::holds_alternative<typed::ElementAccess>(target->node) &&
                   !std::holds_alternative<typed::Unsupported>(target->node);
    if (const auto* sequence = std::get_if<typed::Sequence>(&target->node)) {
        checkAssignable(sequence->value, isUpdate, scope);
        return;
    }
    if (const auto* access = std::get_if<typed::LocalAccess>(&target->node)) {
        const Local& local = *access->local;
        local.isReassigned = true;
        if (local.startsAssigned || isUpdate) local.isEffectivelyFinal = false;
        isFinal = local.isFinal && !local.isEffectivelyFinal;
    } else if (const auto* selection = std::get_if<typed::FieldAccess>(&target->node)) {
        const Field& field = *selection->field;
        if (field.isSynthetic) {
            classes_.fail(target->position, "a lambda or an inner class cannot assign a local variable around it");
        }
        const bool isBlank = field.declarator && !field.declarator->initializer;
        const bool initializes = routine_ && !routine_->isMethod && field.owner == scope.frame;
        isFinal = field.isFinal && scope.owner->origin == ir::Origin::User &&
                  (isUpdate || !initializes || !(isBlank || field.owner->kind == ast::ClassKind::Record));
    }
    if (isFinal) classes_.fail(target->position, "this variable is final and cannot be assigned");
}

/// Makes the node for the variable itself, which may follow an expression that is evaluated and dropped.
Value Attributor::store(Value target, Position position, const std::function<TreeBuilder::ExpressionNode(Tree)>& node) {
    if (std::holds_alternative<typed::Unsupported>(target.tree->node)) return target;
    const auto* sequence = std::get_if<typed::Sequence>(&target.tree->node);
    const Value stored{trees_.value(position, target.tree->type, node(sequence ? sequence->value : target.tree)).tree,
                       target.type};
    return sequence ? trees_.sequence(sequence->first, stored) : stored;
}

/// Without a right operand, that is 1.
Value Attributor::update(const ast::Expression& target, ast::BinaryOperator op, const ast::Expression* right,
                         bool yieldsOld, Position position, const Scope& scope) {
    const Value place = variable(target, scope);
    if (const std::optional<Value> stored = unknownStore(place, right, scope)) return *stored;
    checkAssignable(place.tree, true, scope);
    if (!right && !promoted(place.type, place.type) && !classes_.isUnknown(place.type)) {
        mismatch(position, "this operator cannot be applied to " + describe(place.type));
    }
    const Local& old = trees_.newLocal("", place.tree->type, position, *scope.frame);
    const Value before = trees_.read(position, old);
    const Value other = right ? value(*right, scope) : trees_.integer(position, 1);
    // Appending casts nothing, even where erasure has left an `Object`.
    const Value after = op == ast::BinaryOperator::Add && place.type == stringType()
                            ? concatenate(before, other, position)
                            : binaryOperation(op, {before.tree, place.type}, other, position);
    after.tree->extent = current_->extent;
    const Type* held = after.type->isPrimitive() ? relations_.unboxed(place.type) : place.type;
    if (!held || !relations_.isCastable(after.type, held)) incompatible(position, after.type, place.type);
    const Tree result = convert(convert(after, held), place.type).tree;
    return store(place, position, [&](Tree tree) { return typed::Update{tree, &old, result, yieldsOld}; });
}

Value Attributor::attribute(const ast::Assignment& syntax, Position position, const Scope& scope) {
    if (syntax.op) return update(*syntax.target, *syntax.op, syntax.value.get(), false, position, scope);
    const Value place = variable(*syntax.target, scope);
    if (const std::optional<Value> stored = unknownStore(place, syntax.value.get(), scope)) return *stored;
    checkAssignable(place.tree, false, scope);
    Tree assigned = assign(operand(*syntax.value, scope), place.type).tree;
    // A field of a generic class needs no more than its erased type.
    const auto* cast = std::get_if<typed::Cast>(&assigned->node);
    if (cast && !std::holds_alternative<ast::Cast>(syntax.value->node) && place.tree->type != assigned->type)
        assigned = trees_.value(assigned->position, place.tree->type, *cast).tree;
    return store(place, position, [&](Tree tree) { return typed::Assign{tree, assigned}; });
}

} // namespace jhorn::frontend::semantics
