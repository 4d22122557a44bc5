#include "frontend/lowering/code/method_lowering.hpp"
#include "frontend/lowering/context.hpp"
#include "frontend/semantics/classes/class_table.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

namespace jhorn::frontend::lowering {
namespace {

using ir::Operand;

template <class Node>
constexpr bool isAccess = std::is_same_v<Node, typed::LocalAccess> || std::is_same_v<Node, typed::FieldAccess> ||
                          std::is_same_v<Node, typed::ElementAccess>;

/// Supertypes that a class inside the JDK may have or lack without its documentation saying so.
constexpr auto incidentalTypes = std::to_array<std::string_view>(
    {"java.io.Serializable", "java.lang.Cloneable", "java.lang.Enum", "java.util.AbstractCollection",
     "java.util.AbstractList", "java.util.AbstractMap", "java.util.AbstractSet", "java.util.ListIterator",
     "java.util.RandomAccess", "java.util.SequencedCollection", "java.util.SequencedMap", "java.util.SequencedSet"});

/// A class of the models that stands in for one inside the JDK cannot answer a test for such a supertype.
void refuseStandIn(JavaBuilder& code, Operand reference, const Type* tested) {
    if (tested->symbol != nullptr && std::ranges::count(incidentalTypes, tested->symbol->binaryName) != 0)
        code.refuse("refuseStandIn", {reference});
}

} // namespace

Operand MethodLowering::evaluate(const Expression* expression) {
    if (!code_.reachable()) return ir::constant(irType(expression->type), 0);
    const ir::Position outer = std::exchange(code_.position, expression->position);
    const Operand value = std::visit(
        [&]<class Node>(const Node& node) {
            if constexpr (isAccess<Node>)
                return read(*expression);
            else if constexpr (requires { this->evaluate(node); })
                return evaluate(node);
            else
                return evaluate(node, *expression);
        },
        expression->node);
    code_.position = outer;
    if (observations_ != nullptr) observe(*expression, value);
    return value;
}

std::vector<Operand> MethodLowering::evaluate(const typed::Expressions& expressions) {
    std::vector<Operand> values;
    values.reserve(expressions.size() + 1);
    for (const Expression* expression : expressions) values.push_back(evaluate(expression));
    return values;
}

Operand MethodLowering::evaluate(const typed::Literal& node, const Expression& whole) {
    const auto* text = std::get_if<std::u16string>(&node.value);
    const Operand constant = text != nullptr ? context_.tables.string(*text)
                                             : ir::constant(irType(whole.type), semantics::toOperand(node.value).bits);
    return context_.isOpen && node.field != nullptr ? loadConstant(*node.field, constant) : constant;
}

Operand MethodLowering::evaluate(const typed::Null& /*node*/, const Expression& whole) {
    if (!context_.isOpen || !isInSource(whole)) return ir::null;
    return code_.emit<ir::Select>(ir::Type::Ref, ir::boolean(true), ir::null, ir::null);
}

Operand MethodLowering::evaluate(const typed::This& /*node*/) {
    // Only here are all uses known: creating a local class reads what it captures.
    if (method_.isStatic)
        context_.java.classes().fail(code_.position, "static code cannot use the variables around its class");
    return receiver_;
}

Operand MethodLowering::typedAs(Operand value, const Type* type) {
    if (value.type == irType(type)) return value;
    return value.isConstant() ? ir::constant(irType(type), value.bits) : code_.emit<ir::Convert>(irType(type), value);
}

// Variables, fields and elements

Slot MethodLowering::slotOf(const semantics::Local& local) {
    const auto [entry, isNew] = slots_.try_emplace(&local);
    if (isNew) entry->second = code_.addSlot(irType(local.type), local.name, local.isReassigned);
    return entry->second;
}

MethodLowering::Place MethodLowering::locate(const Expression& access) {
    if (const auto* element = std::get_if<typed::ElementAccess>(&access.node))
        return {&access, evaluate(element->array), evaluate(element->index)};
    const auto* field = std::get_if<typed::FieldAccess>(&access.node);
    return {&access, field != nullptr && field->object != nullptr ? evaluate(field->object) : ir::null, {}};
}

void MethodLowering::checkAccess(const Place& place) {
    if (std::holds_alternative<typed::LocalAccess>(place.access->node)) return;
    code_.position = place.access->position;
    const auto* field = std::get_if<typed::FieldAccess>(&place.access->node);
    if (field != nullptr && field->field->isStatic) {
        code_.initialize(*field->field->owner);
        return;
    }
    dereference(place.object,
                field != nullptr ? field->object : std::get<typed::ElementAccess>(place.access->node).array);
    if (field == nullptr) code_.checkIndex(place.object, place.index);
}

Operand MethodLowering::load(const Place& place) {
    const ir::Type type = irType(place.access->type);
    if (const auto* variable = std::get_if<typed::LocalAccess>(&place.access->node))
        return code_.read(slotOf(*variable->local));
    const auto* access = std::get_if<typed::FieldAccess>(&place.access->node);
    if (access == nullptr) return code_.emit<ir::LoadElement>(type, place.object, place.index);
    const Field& field = *access->field;
    const Operand value = field.isStatic
                              ? code_.emit<ir::LoadStatic>(type, context_.tables.staticId(field))
                              : code_.emit<ir::LoadField>(type, place.object, context_.tables.fieldId(field));
    if (context_.isOpen) noteLoaded(field, value);
    // No constant of the models, such as System.out, is null.
    const bool isModelConstant = field.isStatic && field.isFinal && field.owner->origin == ir::Origin::Library;
    return isModelConstant && type == ir::Type::Ref ? code_.assumeNotNull(value) : value;
}

void MethodLowering::store(const Place& place, Operand value) {
    if (const auto* variable = std::get_if<typed::LocalAccess>(&place.access->node)) {
        if (!variable->local->isReassigned)
            throw ir::InternalError("an unannounced assignment in " + describe(method_));
        code_.write(slotOf(*variable->local), value);
    } else if (const auto* element = std::get_if<typed::ElementAccess>(&place.access->node)) {
        code_.checkStore(place.object, element->array->type, value);
        code_.append(ir::StoreElement{place.object, place.index, irType(place.access->type), value});
    } else if (const Field& field = *std::get<typed::FieldAccess>(place.access->node).field; field.isStatic) {
        code_.append(ir::StoreStatic{context_.tables.staticId(field), value});
    } else {
        if (field.name == "modCount" && field.owner->origin == ir::Origin::Library)
            code_.refuse("refuseOwnCount", {place.object});
        code_.append(ir::StoreField{place.object, context_.tables.fieldId(field), value});
    }
}

Operand MethodLowering::read(const Expression& access) {
    const Place place = locate(access);
    checkAccess(place);
    return load(place);
}

Operand MethodLowering::evaluate(const typed::Assign& node) {
    const Place place = locate(*node.target);
    const Operand value = evaluate(node.value);
    checkAccess(place);
    store(place, value);
    return value;
}

Operand MethodLowering::evaluate(const typed::Update& node) {
    const Place place = locate(*node.target);
    checkAccess(place);
    const Operand old = load(place);
    code_.write(slotOf(*node.old), old);
    if (context_.isOpen) temporaries_[node.old] = node.target;
    const Operand value = evaluate(node.value);
    store(place, value);
    return node.yieldsOld ? old : value;
}

// References

Operand MethodLowering::evaluateNotNull(const Expression* expression) {
    const Operand reference = evaluate(expression);
    dereference(reference, expression);
    return reference;
}

Operand MethodLowering::evaluate(const typed::ArrayLength& node) {
    return code_.length(evaluateNotNull(node.array));
}

Operand MethodLowering::evaluate(const typed::NullCheck& node) {
    return evaluateNotNull(node.operand);
}

Operand MethodLowering::evaluate(const typed::Cast& node, const Expression& whole) {
    const Operand reference = evaluate(node.operand);
    if (context_.java.isSubtype(node.operand->type, whole.type)) return reference;
    if (context_.java.classes().isIncomplete(node.operand->type) || semantics::isMissing(whole.type)) return reference;
    refuseStandIn(code_, reference, whole.type);
    code_.checkCast(reference, whole.type);
    return reference;
}

Operand MethodLowering::evaluate(const typed::InstanceOf& node) {
    const Operand reference = evaluate(node.operand);
    if (context_.java.isSubtype(node.operand->type, node.type))
        return code_.binary(ir::Operator::NotEqual, reference, ir::null);
    refuseStandIn(code_, reference, node.type);
    return code_.instanceOf(reference, context_.tables.classId(node.type));
}

// Others

void MethodLowering::executeWithin(const typed::Sequence& node) {
    const ir::Position position = code_.position;
    std::vector<Observation>* const observations = std::exchange(observations_, nullptr);
    execute(node.first);
    observations_ = observations;
    code_.position = position;
}

Operand MethodLowering::evaluate(const typed::Sequence& node) {
    executeWithin(node);
    return evaluate(node.value);
}

Operand MethodLowering::evaluate(const typed::Unsupported& node, const Expression& whole) {
    evaluate(node.operands);
    code_.end(ir::Unsupported{node.reason});
    return ir::constant(irType(whole.type), 0);
}

} // namespace jhorn::frontend::lowering
