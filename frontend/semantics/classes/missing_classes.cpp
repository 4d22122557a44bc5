// The classes that the code of an open world names and nothing declares, such as those of a library that is not there.

#include "frontend/semantics/classes/class_table.hpp"

#include <algorithm>

namespace jhorn::frontend::semantics {

/// Only the simple name counts, since two files may reach one class through different imports.
const ClassSymbol& ClassTable::missing(std::string_view name) {
    return *cached(missing_, name, [&] {
        ClassSymbol& symbol = newClass(std::string(name), ClassSymbol::Nesting::TopLevel, {});
        symbol.name = name;
        symbol.access = Access::Public;
        symbol.isStatic = symbol.isMissing = true;
        symbol.isModelled = false;
        setSupertypes(symbol, {name.ends_with("Exception") ? library("java.lang.Exception").erased : types_.object()});
        return &symbol;
    });
}

bool ClassTable::isIncomplete(const Type* type) {
    if (!isOpen_) return false;
    type = types_.erasure(type);
    while (type->element) type = type->element;
    return type->symbol && std::ranges::any_of(ancestors(*type->symbol), &ClassSymbol::isMissing);
}

bool ClassTable::mayBeSubtype(const Type* sub, const Type* super) {
    if (isUnknown(sub) || isUnknown(super)) return true;
    return sub->symbol && super->symbol && !super->symbol->isFinal && isIncomplete(sub);
}

} // namespace jhorn::frontend::semantics
