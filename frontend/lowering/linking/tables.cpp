#include "frontend/lowering/linking/tables.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace jhorn::frontend::lowering {
namespace {

using semantics::TypeKind;

std::string descriptor(const Type* type) {
    if (type->isPrimitive()) return {std::string_view("ZBSCIJFD")[static_cast<std::size_t>(type->kind)]};
    return type->kind == TypeKind::Array ? "[" + descriptor(type->element) : "L" + type->symbol->binaryName + ";";
}

} // namespace

std::optional<ir::Type> irResult(const Type* type) {
    return type->kind == TypeKind::Void ? std::nullopt : std::optional(irType(type));
}

bool hasSubtypes(const Type* type) {
    while (type->kind == TypeKind::Array) type = type->element;
    return type->kind == TypeKind::Class && (!type->symbol->isFinal || type->symbol->kind == ast::ClassKind::Enum);
}

bool isBoxing(const Method& method) {
    return method.name == "valueOf" && method.parameters.size() == 1 && method.parameters[0]->isPrimitive() &&
           method.owner->package == "java.lang" && method.owner->name != "String";
}

std::string displayName(const ClassSymbol& symbol) {
    return symbol.name.empty() ? symbol.binaryName.substr(symbol.binaryName.rfind('.') + 1) : symbol.name;
}

ir::ClassId Tables::classId(const Type* type) {
    if (const auto known = classes_.find(type); known != classes_.end()) return known->second;
    ir::Class entry;
    if (type->kind == TypeKind::Array) {
        entry = {descriptor(type), describe(type), ir::Origin::Library, classId(model("java.lang.Object").erased)};
        entry.elementType = irType(type->element);
        if (type->element->isReference()) entry.elementClass = classId(type->element);
    } else {
        entry = {type->symbol->binaryName, displayName(*type->symbol), type->symbol->origin};
        if (const ClassSymbol* parent = java_.superclass(*type->symbol)) entry.superclass = classId(parent->erased);
    }
    const auto id = static_cast<ir::ClassId>(types_.size());
    if (entry.name == "java.lang.Throwable") program_.throwableClass = id;
    program_.classes.push_back(std::move(entry));
    types_.push_back(type);
    return classes_[type] = id;
}

ir::FieldId Tables::fieldId(const Field& field) {
    const auto [entry, isNew] = fields_.try_emplace(&field, program_.fields.size());
    if (isNew) {
        const ir::ClassId owner = classId(field.owner->erased);
        program_.fields.push_back({field.name, irType(field.type), owner});
        program_.classes[owner].fields.push_back(entry->second);
    }
    return entry->second;
}

ir::StaticId Tables::staticId(const Field& field) {
    const auto [entry, isNew] = fields_.try_emplace(&field);
    if (isNew) entry->second = addStatic(displayName(*field.owner) + "." + field.name, irType(field.type), field.owner);
    return entry->second;
}

ir::StaticId Tables::addStatic(std::string name, ir::Type type, const ClassSymbol* owner) {
    const auto id = static_cast<ir::StaticId>(program_.statics.size());
    program_.statics.push_back({std::move(name), type});
    if (owner != nullptr) statics_[owner].push_back(id);
    return id;
}

ir::Operand Tables::string(const std::u16string& text) {
    const auto [entry, isNew] = strings_.try_emplace(text, program_.strings.size() + 1);
    if (isNew) program_.strings.push_back(text);
    return ir::constant(ir::Type::Ref, entry->second);
}

const ClassSymbol& Tables::model(std::string_view name) {
    const ClassSymbol*& symbol = models_[name];
    if (symbol == nullptr) symbol = java_.findClass(name);
    if (symbol == nullptr) throw ir::InternalError(fmt::format("the models lack {}", name));
    return *symbol;
}

const Method& Tables::model(std::string_view className, std::string_view name) {
    const std::vector<const Method*> found = java_.methods(model(className), name);
    if (found.size() != 1) throw ir::InternalError(fmt::format("the models need one {}.{}", className, name));
    return *found.front();
}

const Type* Tables::javaType(ir::Type type) {
    if (type == ir::Type::Ref) return model("java.lang.Object").erased;
    int kind = 0;
    while (irType(java_.primitive(static_cast<TypeKind>(kind))) != type) ++kind;
    return java_.primitive(static_cast<TypeKind>(kind));
}

std::vector<const Type*> Tables::supertypes(const Type* type) {
    std::vector<const Type*> all;
    if (type->kind == TypeKind::Class) {
        for (const ClassSymbol* ancestor : java_.ancestors(*type->symbol)) all.push_back(ancestor->erased);
        return all;
    }
    for (const Type* element : type->element->isPrimitive() ? std::vector{type->element} : supertypes(type->element))
        all.push_back(java_.arrayOf(element));
    for (const std::string_view name : {"java.lang.Object", "java.lang.Cloneable", "java.io.Serializable"})
        all.push_back(model(name).erased);
    return all;
}

void Tables::relateClasses() {
    for (ir::ClassId id = 0; id < types_.size(); ++id) {
        std::vector<ir::ClassId>& ids = program_.classes[id].supertypes;
        for (const Type* supertype : supertypes(types_[id]))
            if (const auto known = classes_.find(supertype); known != classes_.end()) ids.push_back(known->second);
        std::ranges::sort(ids);
    }
}

} // namespace jhorn::frontend::lowering
