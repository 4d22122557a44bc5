// Code that nobody wrote: bridges, and the members of enums (JLS 8.9.3) and records (8.10.3).

#include "frontend/semantics/attribution/attributor.hpp"

namespace jhorn::frontend::semantics {

using ast::BinaryOperator;

Code Attributor::bridgeBody(const Method& bridge, const Method& target, const Locals& parameters) {
    const Position position = bridge.position;
    typed::Expressions arguments;
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        arguments.push_back(checkedAs(trees_.read(position, *parameters[i]).tree, target.parameters[i]));
    }
    const Tree self = captures_.instance(*bridge.owner, *bridge.owner, position).tree;
    const Value call = makeCall(target, self, std::move(arguments), false, position);
    if (bridge.result->kind == TypeKind::Void) return trees_.evaluate(call.tree);
    return trees_.leave(position, checkedAs(call.tree, bridge.result));
}

const Field& Attributor::enumField(std::string_view name) {
    const Field* field = members_.declaredField(classes_.library("java.lang.Enum"), name);
    if (!field) throw ir::InternalError("the model of Enum lacks a field that every enum needs");
    return *field;
}

Code Attributor::enumConstant(const ast::EnumConstant& constant, const Scope& scope) {
    const auto& [name, position] = constant.name;
    const Field& field = *members_.declaredField(*scope.owner, name);
    const Value made = standalone(construct(scope.owner->erased, false, std::nullopt,
                                            operands(constant.arguments, scope), constant.body.get(), position, scope));
    if (auto* node = std::get_if<typed::New>(&made.tree->node); node && !classes_.isOpen()) {
        node->presets.push_back({&enumField("name"), text(position, name).tree});
        node->presets.push_back({&enumField("ordinal"), trees_.integer(position, field.ordinal).tree});
    }
    return trees_.assign(trees_.field(position, nullptr, field).tree, made.tree);
}

Code Attributor::enumValues(const ClassSymbol& symbol) {
    const Position position = symbol.position;
    typed::Expressions constants;
    for (const ast::EnumConstant& constant : symbol.declaration->constants) {
        constants.push_back(trees_.field(position, nullptr, *members_.declaredField(symbol, constant.name.text)).tree);
    }
    // On a JVM, asking for the values before the last one is made throws.
    if (!constants.empty())
        constants.back() = trees_.value(position, symbol.erased, typed::NullCheck{constants.back()}).tree;
    return trees_.leave(
        position,
        trees_.value(position, types_.arrayOf(symbol.erased), typed::ArrayLiteral{std::move(constants)}).tree);
}

Code Attributor::enumValueOf(const ClassSymbol& symbol, const Local& name) {
    const Position position = symbol.position;
    const Scope scope = classes_.bodyScope(symbol, true);
    const auto raise = [&](std::string_view className, Value message) {
        return trees_.raise(position, newLibraryObject(className, {message}, position, scope).tree);
    };
    const Tree isNull = trees_.isNull(trees_.read(position, name).tree);
    typed::Statements steps{
        trees_.branch(position, isNull, raise("java.lang.NullPointerException", text(position, "Name is null")))};
    if (const auto& constants = symbol.declaration->constants; !constants.empty()) {
        // Until the last constant is made, a JVM knows none of them.
        const Value last = trees_.field(position, nullptr, *members_.declaredField(symbol, constants.back().name.text));
        const Value message = text(position, symbol.binaryName + " is not an enum class");
        steps.insert(steps.begin(), trees_.branch(position, trees_.isNull(last.tree),
                                                  raise("java.lang.IllegalArgumentException", message)));
    }
    for (const ast::EnumConstant& constant : symbol.declaration->constants) {
        const Value matches = callMethod(text(position, constant.name.text), "equals", {trees_.read(position, name)});
        const Value found = trees_.field(position, nullptr, *members_.declaredField(symbol, constant.name.text));
        steps.push_back(trees_.branch(position, matches.tree, trees_.leave(position, found.tree)));
    }
    const std::string canonicalName = isLocal(symbol) ? "null" : qualifiedName(symbol); // A local class has none.
    const Value prefix = text(position, "No enum constant " + canonicalName + '.');
    steps.push_back(
        raise("java.lang.IllegalArgumentException", concatenate(prefix, trees_.read(position, name), position)));
    return trees_.block(position, std::move(steps));
}

/// The fields of `object`, or without one of `this`.
Values Attributor::components(const ClassSymbol& record, const Local* object) {
    const Position position = record.position;
    Values values;
    for (const ast::Parameter& component : record.declaration->components) {
        const Value whole = object ? trees_.read(position, *object) : captures_.instance(record, record, position);
        values.push_back(trees_.field(position, whole.tree, *members_.declaredField(record, component.name.text)));
    }
    return values;
}

Code Attributor::recordEquals(const ClassSymbol& record, const Local& other) {
    const Position position = record.position;
    typed::Statements steps;
    const Local& that =
        temporary(convert(trees_.read(position, other), record.erased), classes_.bodyScope(record, false), steps);
    const Values mine = components(record, nullptr);
    const Values theirs = components(record, &that);
    Value all = trees_.truth(position, true);
    // Last component first, as on OpenJDK.
    for (std::size_t i = mine.size(); i-- > 0;) {
        Values pair{mine[i], theirs[i]};
        const Type* type = mine[i].type;
        if (type->kind == TypeKind::Float || type->kind == TypeKind::Double) {
            pair = {callStatic(relations_.boxed(type), "compare", pair), trees_.integer(position, 0)};
        }
        const Value same = type->isReference()
                               ? callStatic(classes_.library("java.util.Objects").erased, "equals", pair)
                               : binaryOperation(BinaryOperator::Equal, pair[0], pair[1], position);
        all = i + 1 == mine.size() ? same : trees_.test(BinaryOperator::ConditionalAnd, all.tree, same.tree);
    }
    steps.push_back(trees_.leave(position, all.tree));
    const Value isRecord =
        trees_.value(position, all.type, typed::InstanceOf{trees_.read(position, other).tree, record.erased});
    return trees_.branch(position, isRecord.tree, trees_.block(position, std::move(steps)),
                         trees_.leave(position, trees_.truth(position, false).tree));
}

Code Attributor::recordHashCode(const ClassSymbol& record) {
    constexpr int multiplier = 31;
    const Position position = record.position;
    Value hash = trees_.integer(position, 0);
    for (const Value& component : components(record, nullptr)) {
        const Type* hasher = component.type->isPrimitive() ? relations_.boxed(component.type)
                                                           : classes_.library("java.util.Objects").erased;
        const Value scaled =
            binaryOperation(BinaryOperator::Multiply, hash, trees_.integer(position, multiplier), position);
        hash = binaryOperation(BinaryOperator::Add, scaled, callStatic(hasher, "hashCode", {component}), position);
    }
    return trees_.leave(position, hash.tree);
}

Code Attributor::recordToString(const ClassSymbol& record) {
    const Position position = record.position;
    const Values values = components(record, nullptr);
    Value whole = text(position, record.name + '[');
    for (std::size_t i = 0; i < values.size(); ++i) {
        const std::string label = (i == 0 ? "" : ", ") + record.declaration->components[i].name.text + '=';
        whole = concatenate(concatenate(whole, text(position, label), position), values[i], position);
    }
    return trees_.leave(position, concatenate(whole, text(position, "]"), position).tree);
}

typed::Body Attributor::implicitBody(const Method& method) {
    const ClassSymbol& owner = *method.owner;
    const Locals parameters = unnamedParameters(method);
    const auto make = [&] {
        if (const Method* target = members_.bridged(method)) return bridgeBody(method, *target, parameters);
        if (owner.kind == ast::ClassKind::Enum)
            return parameters.empty() ? enumValues(owner) : enumValueOf(owner, *parameters[0]);
        if (!parameters.empty()) return recordEquals(owner, *parameters[0]);
        if (method.name == "hashCode") return recordHashCode(owner);
        if (method.name == "toString") return recordToString(owner);
        const Tree self = captures_.instance(owner, owner, method.position).tree;
        return trees_.leave(method.position,
                            trees_.field(method.position, self, *members_.declaredField(owner, method.name)).tree);
    };
    return {parameters, guarded(method.position, make)};
}

} // namespace jhorn::frontend::semantics
