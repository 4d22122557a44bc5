#pragma once

#include "frontend/semantics/constants.hpp"
#include "frontend/semantics/program.hpp"
#include "ir/program.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace jhorn::frontend::lowering {

using semantics::ClassSymbol;
using semantics::Field;
using semantics::irType;
using semantics::Method;
using semantics::Type;

std::optional<ir::Type> irResult(const Type* type);
/// Whether an object of this static type may have another class.
bool hasSubtypes(const Type* type);
/// Whether it is a class that lies outside the sources.
inline bool isInJdk(const Type* type) {
    return type->symbol != nullptr && type->symbol->origin == ir::Origin::Library;
}
/// Whether it is the `valueOf` with which the compiler boxes. That never throws.
bool isBoxing(const Method& method);
/// The simple name, or for a class without one the binary name without its package.
std::string displayName(const ClassSymbol& symbol);

/// Numbers the classes, fields, statics and strings of the program, each when it is first mentioned.
class Tables {
public:
    Tables(semantics::Program& java, ir::Program& program) : java_(java), program_(program) {}

    ir::ClassId classId(const Type* type);
    [[nodiscard]] const Type* typeOf(ir::ClassId id) const { return types_[id]; }
    ir::FieldId fieldId(const Field& field);
    ir::StaticId staticId(const Field& field);
    /// The number of each field that has one, among the fields or among the statics.
    [[nodiscard]] const std::unordered_map<const Field*, std::uint32_t>& fieldNumbers() const { return fields_; }
    /// One that no field stands behind.
    ir::StaticId addStatic(std::string name, ir::Type type, const ClassSymbol* owner = nullptr);
    const std::vector<ir::StaticId>& staticsOf(const ClassSymbol& owner) { return statics_[&owner]; }
    ir::Operand string(const std::u16string& text);

    /// A class of the models. The qualified name is a literal.
    const ClassSymbol& model(std::string_view name);
    /// Its one method of that name.
    const Method& model(std::string_view className, std::string_view name);
    /// `Object` for a reference.
    const Type* javaType(ir::Type type);
    /// Every type that this reference type can be assigned to, itself included.
    std::vector<const Type*> supertypes(const Type* type);

    /// Fills in the subtype relation, once all classes are numbered.
    void relateClasses();

private:
    semantics::Program& java_;
    ir::Program& program_;
    std::vector<const Type*> types_;
    std::unordered_map<const Type*, ir::ClassId> classes_;
    std::unordered_map<const Field*, std::uint32_t> fields_;
    std::unordered_map<const ClassSymbol*, std::vector<ir::StaticId>> statics_;
    std::unordered_map<std::u16string, ir::Bits> strings_;
    std::unordered_map<std::string_view, const ClassSymbol*> models_;
};

} // namespace jhorn::frontend::lowering
