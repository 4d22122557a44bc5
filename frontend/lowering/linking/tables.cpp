#include "frontend/lowering/linking/tables.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace jhorn::frontend::lowering {
namespace {

using semantics::TypeKind;

std::string descriptor(const Type* type) {
    if (type->isPrimitive()) return {std::string_view("ZBSCIJFD")[static_cast<std::size_t>(type->kind)]};
    return type->kind == TypeKind::Array ? "[" + descriptor(type->element) : "L" + type->symbol->binaryName + ";";
}

} // namespace

ir::Type irType(const Type* type) {
    using enum ir::Type;
    static constexpr std::array primitives{Bool, Byte, Short, Char, Int, Long, Float, Double};
    return type->isPrimitive() ? primitives[static_cast<std::size_t>(type->kind)] : Ref;
}

std::optional<ir::Type> irResult(const Type* type) {
    return type->kind == TypeKind::Void ? std::nullopt : std::optional(irType(type));
}

bool hasSubtypes(const Type* type) {
    while (type->kind == TypeKind::Array) type = type->element;
    return type->kind == TypeKind::Class && (!type->symbol->isFinal || type->symbol->kind == ast::ClassKind::Enum);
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

bool Tables::holdsAnyArray(const Type* type) {
    return type->kind == TypeKind::Class && java_.isSubtype(java_.arrayOf(java_.primitive(TypeKind::Int)), type);
}

void Tables::relateClasses() {
    std::vector<ir::ClassId> aboveArrays;
    for (ir::ClassId id = 0; id < types_.size(); ++id)
        if (types_[id]->kind == TypeKind::Array || holdsAnyArray(types_[id])) aboveArrays.push_back(id);

    for (ir::ClassId id = 0; id < types_.size(); ++id) {
        std::vector<ir::ClassId>& supertypes = program_.classes[id].supertypes;
        if (types_[id]->kind == TypeKind::Array) {
            for (const ir::ClassId other : aboveArrays)
                if (java_.isSubtype(types_[id], types_[other])) supertypes.push_back(other);
            continue;
        }
        for (const ClassSymbol* ancestor : java_.ancestors(*types_[id]->symbol))
            if (const auto known = classes_.find(ancestor->erased); known != classes_.end())
                supertypes.push_back(known->second);
        std::ranges::sort(supertypes);
    }
}

} // namespace jhorn::frontend::lowering
