// What a name in an expression means (JLS 6.5): a variable if there is one, else a type, else a package.

#include "frontend/semantics/attribution/attributor.hpp"
#include "frontend/semantics/constants.hpp"

#include <fmt/format.h>

namespace jhorn::frontend::semantics {

const Constant* Attributor::jdkConstant(const Field& field) {
    const auto numbers = jdk::fields(field.owner->details->jdkEntry, field.name).front().constant;
    if (!numbers) return nullptr;
    Constant value = field.type->isPrimitive() ? fromBits(irType(field.type), numbers->front())
                                               : Constant(std::u16string(numbers->begin(), numbers->end()));
    return constantOf(trees_.literal({}, field.type, std::move(value)).tree);
}

const Attributor::FieldConstant& Attributor::constantValue(const Field& field) {
    // While the initialiser is looked at, the field itself counts as no constant.
    const auto [place, isNew] = constants_.try_emplace(&field);
    FieldConstant& known = place->second;
    if (isNew && !field.isModelled) known.value = jdkConstant(field);
    if (!isNew || !field.isFinal || !field.declarator || !field.declarator->initializer) return known;
    if (!field.type->isPrimitive() && field.genericType != stringType()) return known;
    if (!mayBeConstant(*field.declarator->initializer)) return known;
    const Changed doubt(isDoubtful_, false);
    const Scope scope = classes_.bodyScope(*field.owner, field.isStatic);
    const Tree initial = valueAs(*field.declarator->initializer, field.type, scope).tree;
    known.value = constantOf(initial);
    if (known.value && field.owner->origin == ir::Origin::User) known.overflow = overflowIn(initial);
    return known;
}

Value Attributor::fieldOf(const Qualifier& target, const Field& field, Position position) {
    if (!field.isStatic && !target.value) {
        classes_.fail(position, fmt::format("{} is not static, so it needs an object", field.name));
    }
    const Type* type = field.isStatic ? field.genericType : members_.fieldType(target.value->type, field);
    Tree object = nullptr;
    if (target.value) object = checkedAs(convert(*target.value, target.value->type).tree, field.owner->erased);
    const FieldConstant& constant = constantValue(field);
    if (!field.isModelled && !constant.value && !classes_.isOpen()) {
        const std::string name = qualifiedName(*field.owner) + (field.owner->isModelled ? '.' + field.name : "");
        return trees_.unsupported(position, type, object ? typed::Expressions{object} : typed::Expressions{},
                                  name + " has no model");
    }
    if (!constant.value && !field.isStatic) return {trees_.field(position, object, field).tree, type};
    const Value result = constant.value ? trees_.folded(position, type, *constant.value, constant.overflow)
                                        : trees_.field(position, nullptr, field);
    if (auto* literal = std::get_if<typed::Literal>(&result.tree->node); literal && field.isStatic)
        literal->field = &field;
    if (!object) return result;
    // Even `this.LIMIT` is no constant expression.
    if (!field.isStatic) object = trees_.value(position, object->type, typed::NullCheck{object}).tree;
    return trees_.sequence(trees_.evaluate(object), result);
}

Value Attributor::enclosingInstance(const ClassSymbol& symbol, std::string_view wanted, Position position,
                                    const Scope& scope) {
    for (const Scope* level = &scope; level->owner; level = &level->owner->details->enclosing) {
        if (!level->isStatic && level->owner == &symbol) return captures_.instance(symbol, *scope.frame, position);
        if (level->isStatic || level->owner->isStatic) break;
    }
    // What is wanted must then be inherited from a missing class.
    if (classes_.isIncomplete(scope.owner->erased)) return unknownOperation("<outer>", {}, position, symbol.erased);
    classes_.fail(position, fmt::format("{} needs an instance of {}, but this is a static context", wanted,
                                        describe(symbol.erased)));
}

std::optional<Value> Attributor::findVariable(std::string_view name, Position position, const Scope& scope) {
    for (const Scope* level = &scope; level->owner; level = &level->owner->details->enclosing) {
        if (const Local* local = Binding<Local>::find(level->locals, name)) {
            if (local->constant) return trees_.literal(position, local->genericType, *local->constant);
            if (local->genericType->kind == TypeKind::Void) {
                classes_.fail(position, fmt::format("{} is used in its own initialiser", name));
            }
            isDoubtful_ |= local->isInferred;
            captures_.noteMention(*local, *scope.frame, position);
            return captures_.read(*local, *scope.frame, position);
        }
        const Field* field = members_.findField(*level->owner, name);
        if (!field) continue;
        if (field->isStatic) return fieldOf({}, *field, position);
        const Value object = enclosingInstance(*level->owner, name, position, scope);
        const Constant* constant = constantValue(*field).value;
        return constant ? trees_.literal(position, field->type, *constant) : fieldOf({object}, *field, position);
    }
    for (const bool onDemand : {false, true}) {
        for (const ClassSymbol* owner : classes_.staticImports(*scope.unit, name, onDemand)) {
            const Field* field = members_.findField(*owner, name);
            if (field && field->isStatic && members_.isAccessible(*field, *scope.owner)) {
                return fieldOf({}, *field, position);
            }
        }
    }
    return std::nullopt;
}

const Field* Attributor::findField(const Type* site, std::string_view name) {
    for (const ClassSymbol* symbol : classes_.classesOf(site)) {
        if (const Field* field = members_.findField(*symbol, name)) return field;
    }
    return nullptr;
}

Value Attributor::attribute(const ast::Name& name, Position position, const Scope& scope) {
    if (const std::optional<Value> found = findVariable(name.text, position, scope)) return *found;
    if (classes_.isOpen()) return unknownMember({.type = classes_.unknownType()}, {name.text, position});
    classes_.fail(position, "cannot find variable " + name.text);
}

Qualifier Attributor::select(Qualifier target, const ast::Identifier& name, const Scope& scope) {
    if (!target.value && !target.type) {
        target.package += '.' + name.text;
        const ClassSymbol* symbol = classes_.findTopLevel(target.package);
        return symbol ? Qualifier{.type = symbol->erased} : target;
    }
    const Type* site = target.value ? target.value->type : target.type;
    if (target.value && name.text == "length" && types_.skipVariables(site)->kind == TypeKind::Array) {
        const Tree array = convert(*target.value, site).tree;
        return {trees_.value(name.position, primitive(TypeKind::Int), typed::ArrayLength{array})};
    }
    if (const Field* field = findField(site, name.text)) {
        if (scope.owner->origin == ir::Origin::User && !members_.isAccessible(*field, *scope.owner)) {
            classes_.fail(name.position, fmt::format("{} in {} is not accessible from here", name.text,
                                                     describe(field->owner->erased)));
        }
        return {fieldOf(target, *field, name.position)};
    }
    if (const ClassSymbol* member =
            site->symbol && !target.value ? classes_.findMember(*site->symbol, name.text) : nullptr) {
        return {.type = member->erased};
    }
    if (classes_.isOpen()) return {unknownMember(target, name)};
    mismatch(name.position, fmt::format("cannot find field {} in {}", name.text, describe(site)));
}

Qualifier Attributor::qualifier(const ast::Expression& syntax, const Scope& scope) {
    Qualifier result;
    if (const auto* name = std::get_if<ast::Name>(&syntax.node)) {
        result.value = findVariable(name->text, syntax.position, scope);
        if (!result.value) result.type = classes_.findType(name->text, scope);
        if (!result.value && !result.type) result.package = name->text;
    } else if (const auto* selection = std::get_if<ast::Select>(&syntax.node)) {
        result = select(qualifier(*selection->target, scope), selection->name, scope);
    } else if (const auto* super = std::get_if<ast::Super>(&syntax.node)) {
        result.value = superValue(*super, syntax.position, scope);
    } else if (const auto* type = std::get_if<ast::TypeExpression>(&syntax.node)) {
        result.type = classes_.resolve(type->type, scope);
    } else {
        result.value = value(syntax, scope);
    }
    if (result.value) {
        result.value->tree->extent = syntax.extent;
        result.value->type = relations_.memberSite(result.value->type);
    }
    result.syntax = &syntax;
    return result;
}

Qualifier Attributor::requireKnown(Qualifier target) {
    if (target.value || target.type) return target;
    if (classes_.isOpen())
        return {.type = classes_.missing(target.package.substr(target.package.rfind('.') + 1)).erased};
    // The first part that is no package is the one that is missing.
    const ast::Expression* syntax = target.syntax;
    while (const auto* selection = std::get_if<ast::Select>(&syntax->node)) {
        target.package.resize(target.package.rfind('.'));
        if (classes_.hasPackage(target.package)) {
            classes_.fail(selection->name.position,
                          fmt::format("cannot find class {} in package {}", selection->name.text, target.package));
        }
        syntax = selection->target.get();
    }
    classes_.failUnknownName({target.package, syntax->position}, "variable or class");
}

Value Attributor::attribute(const ast::Select& syntax, Position /*position*/, const Scope& scope) {
    const Qualifier result = select(requireKnown(qualifier(*syntax.target, scope)), syntax.name, scope);
    if (!result.value) classes_.fail(syntax.name.position, syntax.name.text + " is a class, but a value is expected");
    return *result.value;
}

Value Attributor::attribute(const ast::This& syntax, Position position, const Scope& scope) {
    const ClassSymbol& symbol =
        syntax.qualifier.empty() ? *scope.owner : classes_.resolveClass(syntax.qualifier, scope);
    return enclosingInstance(symbol, "'this'", position, scope);
}

Value Attributor::superValue(const ast::Super& syntax, Position position, const Scope& scope) {
    const ClassSymbol* symbol = scope.owner;
    const ClassSymbol* super = nullptr;
    if (!syntax.qualifier.empty()) {
        const ClassSymbol& named = classes_.resolveClass(syntax.qualifier, scope);
        (named.isInterface() || named.isMissing ? super : symbol) = &named;
    }
    if (!super) super = classes_.direct(*symbol).superclass;
    const Value self = enclosingInstance(*symbol, "'super'", position, scope);
    const Type* type = super ? classes_.asSuper(self.type, *super) : nullptr;
    if (!type) classes_.fail(position, describe(symbol->erased) + " has no such supertype");
    return {self.tree, type};
}

} // namespace jhorn::frontend::semantics
