#include "frontend/semantics/symbols.hpp"

#include "frontend/semantics/types/type_factory.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

namespace jhorn::frontend::semantics {
namespace {

std::string describeWildcard(const Type* type) {
    if (type->upper) return "? extends " + describe(type->upper);
    return type->lower ? "? super " + describe(type->lower) : "?";
}

std::string describeClass(const Type* type) {
    const std::string& name = type->symbol->name.empty() ? type->symbol->binaryName : type->symbol->name;
    return type->arguments.empty() ? name : fmt::format("{}<{}>", name, describe(type->arguments));
}

} // namespace

std::string describe(const Type* type) {
    static constexpr std::array keywords{"boolean", "byte",  "short",  "char", "int",
                                         "long",    "float", "double", "void", "null"};
    type = pruned(type);
    switch (type->kind) {
    case TypeKind::Class: return describeClass(type);
    case TypeKind::Array: return describe(type->element) + "[]";
    case TypeKind::Wildcard: return describeWildcard(type);
    case TypeKind::Intersection: return describe(type->arguments, " & ");
    case TypeKind::Variable:
    case TypeKind::Inference:
        return type->variable->captured ? "capture of " + describe(type->variable->captured) : type->variable->name;
    default: return keywords.at(static_cast<std::size_t>(type->kind));
    }
}

std::string describe(const TypeList& types, std::string_view separator) {
    std::vector<std::string> names;
    names.reserve(types.size());
    for (const Type* type : types) names.push_back(describe(type));
    return fmt::format("{}", fmt::join(names, separator));
}

bool isLocal(const ClassSymbol& symbol) {
    return symbol.nesting == ClassSymbol::Nesting::Member ? isLocal(*symbol.owner)
                                                          : symbol.nesting != ClassSymbol::Nesting::TopLevel;
}

const ClassSymbol& topLevelOf(const ClassSymbol& symbol) {
    const ClassSymbol* outermost = &symbol;
    while (outermost->owner) outermost = outermost->owner;
    return *outermost;
}

std::string qualifiedName(const ClassSymbol& symbol) {
    if (symbol.nesting == ClassSymbol::Nesting::Member) return qualifiedName(*symbol.owner) + '.' + symbol.name;
    return symbol.nesting == ClassSymbol::Nesting::Local ? symbol.name : symbol.binaryName;
}

std::string describe(const Method& method) {
    const std::string owner = qualifiedName(*method.owner);
    if (method.isConstructor()) return fmt::format("new {}({})", owner, describe(method.parameters));
    return fmt::format("{}.{}({})", owner, method.name, describe(method.parameters));
}

std::string missingModel(const Method& method) {
    return (method.owner->isModelled ? describe(method) : qualifiedName(*method.owner)) + " has no model";
}

} // namespace jhorn::frontend::semantics
