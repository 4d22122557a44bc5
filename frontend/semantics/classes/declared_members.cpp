#include "frontend/semantics/classes/members.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

namespace jhorn::frontend::semantics {
namespace {

const ast::Parameter* findComponent(const ClassSymbol& owner, std::string_view name) {
    if (!owner.declaration) return nullptr;
    for (const ast::Parameter& component : owner.declaration->components) {
        if (component.name.text == name) return &component;
    }
    return nullptr;
}

bool endsVariadic(const std::vector<ast::Parameter>& parameters) {
    return !parameters.empty() && parameters.back().variadic;
}

bool hasParameters(const MethodList& methods, const TypeList& parameters) {
    return std::ranges::any_of(methods, [&](const Method* method) { return method->parameters == parameters; });
}

} // namespace

Field& Members::newField(const ClassSymbol& owner, std::string_view name, const Type* type) {
    Field& field = fields_.emplace_back();
    field.name = name;
    field.owner = &owner;
    field.position = owner.position;
    field.genericType = type;
    field.type = types_.erasure(type);
    return field;
}

const Field& Members::addSyntheticField(const ClassSymbol& owner, std::string name, const Type* type) {
    std::vector<const Field*>& fields = owner.details->syntheticFields;
    while (std::ranges::any_of(fields, [&](const Field* other) { return other->name == name; })) name += '$';
    Field& field = newField(owner, name, type);
    field.isSynthetic = field.isFinal = true;
    fields.push_back(&field);
    return field;
}

const Field* Members::writtenField(const ClassSymbol& owner, std::string_view name) {
    const auto written = ClassTable::index(owner).fields.find(name);
    if (written.empty()) return nullptr;
    if (written.size() > 1 || findComponent(owner, name) || !ClassTable::index(owner).constants.find(name).empty()) {
        classes_.fail(written.back().second->name.position, fmt::format("field {} is already defined", name));
    }
    const auto [group, declarator] = written.front();
    const Type* type = classes_.resolve(group->type, classes_.bodyScope(owner, false));
    if (type->kind == TypeKind::Void) classes_.fail(group->type.position, "a field cannot be void");
    Field& field = newField(owner, name, types_.arrayOf(type, declarator->dimensions));
    field.position = declarator->name.position;
    field.declarator = declarator;
    applyModifiers(field, group->modifiers);
    field.isStatic |= owner.isInterface();
    field.isFinal |= owner.isInterface();
    return &field;
}

const Field* Members::implicitField(const ClassSymbol& owner, std::string_view name) {
    if (const auto constants = ClassTable::index(owner).constants.find(name); !constants.empty()) {
        Field& field = newField(owner, name, owner.erased);
        field.position = constants.front()->name.position;
        field.access = Access::Public;
        field.isStatic = field.isFinal = true;
        field.ordinal = static_cast<int>(constants.front() - owner.declaration->constants.data());
        return &field;
    }
    const ast::Parameter* component = findComponent(owner, name);
    if (!component) return nullptr;
    Field& field = newField(owner, name, classes_.resolve(component->type, classes_.bodyScope(owner, false)));
    field.position = component->name.position;
    field.access = Access::Private;
    field.isFinal = true;
    return &field;
}

const Field* Members::declaredField(const ClassSymbol& owner, std::string_view name) {
    return cached(owner.details->declaredFields, name, [&]() -> const Field* {
        if (const Field* field = writtenField(owner, name)) return field;
        if (const Field* field = implicitField(owner, name)) return field;
        const std::vector<jdk::Declaration> real = jdk::fields(owner.details->jdkEntry, name);
        if (real.empty()) return nullptr;
        Field& field = newField(owner, name, classes_.readJdkTypes(real[0].types, classes_.typeParameters(owner))[0]);
        applyJdkFlags(field, real[0]);
        return &field;
    });
}

std::vector<const Field*> Members::modelledFields(const ClassSymbol& owner) {
    std::vector<const Field*> fields;
    if (const ast::ClassDeclaration* declaration = owner.declaration) {
        const auto add = [&](const auto& named) { fields.push_back(declaredField(owner, named.name.text)); };
        std::ranges::for_each(declaration->constants, add);
        std::ranges::for_each(declaration->components, add);
        for (const auto& state : declaration->state) {
            if (const auto* group = std::get_if<ast::Variables>(&state)) std::ranges::for_each(group->declarators, add);
        }
    }
    fields.insert(fields.end(), owner.details->syntheticFields.begin(), owner.details->syntheticFields.end());
    return fields;
}

Method& Members::newMethod(const ClassSymbol& owner, std::string_view name, TypeList parameters, const Type* result) {
    Method& method = methods_.emplace_back();
    method.name = name;
    method.owner = &owner;
    method.position = owner.position;
    method.access = Access::Public;
    method.parameters = types_.erasure(parameters);
    method.genericParameters = std::move(parameters);
    method.result = types_.erasure(result);
    method.genericResult = result;
    return method;
}

const Method& Members::undeclaredMethod(const Undeclared& key) {
    const Method*& known = undeclared_[key];
    if (known) return *known;
    Method& method = newMethod(*key.owner, key.name, key.parameters, key.result);
    method.position = {};
    method.isStatic = key.isStatic;
    method.isMissing = key.isMissing;
    method.isModelled = false;
    return *(known = &method);
}

ClassList Members::checkedExceptions(const Method& method) {
    TypeList thrown = classes_.readJdkTypes(method.jdkExceptions, {});
    if (method.declaration) {
        for (const ast::Type& type : method.declaration->definition.get().exceptions)
            thrown.push_back(classes_.resolve(type, *method.scope));
    }
    ClassList checked;
    for (const Type* type : thrown) {
        const auto extends = [&](const char* name) {
            return classes_.isSubclass(*type->symbol, classes_.library(name));
        };
        if (type->symbol && !type->symbol->isMissing && !extends("java.lang.RuntimeException") &&
            !extends("java.lang.Error"))
            checked.push_back(type->symbol);
    }
    return checked;
}

TypeList Members::parameterTypes(const std::vector<ast::Parameter>& parameters, const Scope& scope) {
    TypeList found;
    found.reserve(parameters.size());
    for (const ast::Parameter& parameter : parameters) {
        found.push_back(classes_.resolve(parameter.type, scope));
        if (found.back()->kind == TypeKind::Void) classes_.fail(parameter.type.position, "a parameter cannot be void");
    }
    return found;
}

const Method& Members::writtenMethod(const ClassSymbol& owner, const ast::Method& declaration) {
    const ast::MethodDefinition& definition = declaration.definition.get();
    Scope& scope = scopes_.emplace_back(classes_.bodyScope(owner, definition.modifiers.has(ast::Modifier::Static)));
    TypeList typeParameters;
    classes_.declareTypeParameters(definition.typeParameters, scope, typeParameters);
    classes_.resolveBounds(definition.typeParameters, typeParameters, scope);

    const bool isConstructor = declaration.kind != ast::Method::Kind::Method;
    const bool isCompact = declaration.kind == ast::Method::Kind::CompactConstructor;
    const std::vector<ast::Parameter>& parameters = isCompact ? owner.declaration->components : definition.parameters;
    const Type* result = isConstructor ? types_.primitive(TypeKind::Void) : classes_.resolve(definition.result, scope);
    Method& method =
        newMethod(owner, isConstructor ? "<init>" : declaration.name.text, parameterTypes(parameters, scope), result);
    method.position = declaration.name.position;
    method.access = Access::Package;
    applyModifiers(method, definition.modifiers);
    method.isNative = definition.modifiers.has(ast::Modifier::Native);
    if (!declaration.hasBody && !method.isNative) {
        if (!method.isAbstract && (!owner.isInterface() || method.isStatic || method.access == Access::Private)) {
            classes_.fail(method.position, "a method needs a body unless it is abstract");
        }
        method.isAbstract = true;
    }
    method.isVariadic = endsVariadic(parameters);
    method.typeParameters = std::move(typeParameters);
    method.declaration = &declaration;
    method.scope = &scope;
    return method;
}

const Method& Members::jdkMethod(const ClassSymbol& owner, std::string_view name, const jdk::Declaration& declaration) {
    TypeList variables = classes_.typeParameters(owner);
    const auto ofClass = static_cast<std::ptrdiff_t>(variables.size());
    classes_.declareJdkTypeParameters(declaration, variables);
    classes_.readJdkBounds(declaration, variables);
    const TypeList types = classes_.readJdkTypes(declaration.types, variables);
    Method& method = newMethod(owner, name, TypeList(types.begin() + 1, types.end()), types.front());
    applyJdkFlags(method, declaration);
    method.position = {};
    method.jdkExceptions = declaration.exceptions;
    method.isVariadic = declaration.has('v');
    method.typeParameters.assign(variables.begin() + ofClass, variables.end());
    return method;
}

const Method* Members::implicitEnumMethod(const ClassSymbol& owner, std::string_view name) {
    if (name != "values" && name != "valueOf") return nullptr;
    Method& method = name == "values"
                         ? newMethod(owner, name, {}, types_.arrayOf(owner.erased))
                         : newMethod(owner, name, {classes_.library("java.lang.String").erased}, owner.erased);
    method.isStatic = true;
    return &method;
}

const Method* Members::implicitRecordMethod(const ClassSymbol& owner, std::string_view name) {
    if (name == "<init>") {
        const std::vector<ast::Parameter>& components = owner.declaration->components;
        Method& method = newMethod(owner, name, parameterTypes(components, classes_.bodyScope(owner, false)),
                                   types_.primitive(TypeKind::Void));
        method.isVariadic = endsVariadic(components);
        return &method;
    }
    if (findComponent(owner, name)) return &newMethod(owner, name, {}, declaredField(owner, name)->genericType);
    if (name == "toString") return &newMethod(owner, name, {}, classes_.library("java.lang.String").erased);
    if (name == "hashCode") return &newMethod(owner, name, {}, types_.primitive(TypeKind::Int));
    if (name == "equals") return &newMethod(owner, name, {types_.object()}, types_.primitive(TypeKind::Boolean));
    return nullptr;
}

const Method* Members::implicitMethod(const ClassSymbol& owner, std::string_view name, const MethodList& written) {
    if (!owner.declaration || owner.isInterface()) return nullptr;
    if (owner.kind == ast::ClassKind::Record) return implicitRecordMethod(owner, name);
    if (name != "<init>") return owner.kind == ast::ClassKind::Enum ? implicitEnumMethod(owner, name) : nullptr;
    if (!written.empty() || owner.nesting == ClassSymbol::Nesting::Anonymous) return nullptr;
    Method& constructor = newMethod(owner, name, {}, types_.primitive(TypeKind::Void));
    constructor.access = owner.kind == ast::ClassKind::Enum ? Access::Private : owner.access;
    return &constructor;
}

const MethodList& Members::declaredMethods(const ClassSymbol& owner, std::string_view name) {
    return cached(owner.details->declaredMethods, name, [&] {
        MethodList methods;
        for (const ast::Method* declaration : ClassTable::index(owner).methods.find(name)) {
            const Method& method = writtenMethod(owner, *declaration);
            if (hasParameters(methods, method.parameters) &&
                std::ranges::none_of(method.parameters,
                                     [&](const Type* type) { return classes_.isIncomplete(type); })) {
                classes_.fail(method.position, describe(method) + " is already defined");
            }
            methods.push_back(&method);
        }
        const auto addIfNew = [&](const Method* method) {
            if (method && !hasParameters(methods, method->parameters)) methods.push_back(method);
        };
        const Method* implicit = implicitMethod(owner, name, methods);
        if (implicit && owner.kind == ast::ClassKind::Enum && hasParameters(methods, implicit->parameters))
            classes_.fail(methods.back()->position, describe(*implicit) + " is already defined in every enum");
        addIfNew(implicit);
        for (const jdk::Declaration& real : jdk::methods(owner.details->jdkEntry, name)) {
            addIfNew(&jdkMethod(owner, name, real));
        }
        return methods;
    });
}

std::vector<std::string_view> Members::methodNames(const ClassSymbol& owner) {
    std::vector<std::string_view> names;
    std::unordered_set<std::string_view> seen;
    const auto add = [&](std::string_view name) {
        if (seen.insert(name).second) names.push_back(name);
    };
    if (!owner.declaration) {
        for (const auto& [name, known] : owner.details->declaredMethods) add(name);
        return names;
    }
    add("<init>");
    for (const ast::Method& method : owner.declaration->methods) {
        if (method.kind == ast::Method::Kind::Method) add(method.name.text);
    }
    for (const ast::Parameter& component : owner.declaration->components) add(component.name.text);
    for (const char* implicit : {"values", "valueOf", "equals", "hashCode", "toString"}) add(implicit);
    return names;
}

MethodList Members::modelledMethods(const ClassSymbol& owner) {
    MethodList methods;
    for (const std::string_view name : methodNames(owner)) {
        for (const Method* method : declaredMethods(owner, name)) {
            if (method->isModelled) methods.push_back(method);
        }
    }
    return methods;
}

} // namespace jhorn::frontend::semantics
