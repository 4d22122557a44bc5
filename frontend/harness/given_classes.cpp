#include "frontend/harness/given_classes.hpp"

#include "frontend/semantics/classes/class_table.hpp"
#include "frontend/semantics/mistake.hpp"

#include <algorithm>

namespace jhorn::frontend::harness {
namespace {

using semantics::ClassSymbol;
using semantics::Type;

void addWithMembers(semantics::Program& java, const ClassSymbol& symbol, std::vector<const ClassSymbol*>& classes) {
    classes.push_back(&symbol);
    for (const ClassSymbol* member : java.memberClasses(symbol)) addWithMembers(java, *member, classes);
}

/// What the name means in the body of a class; null if nothing there, as for a local class.
const Type* resolveIn(semantics::Program& java, const ast::Type& type, const ClassSymbol& symbol) {
    try {
        return java.erasure(java.classes().resolve(type, java.classes().bodyScope(symbol, false)));
    } catch (const ir::InputError&) {
        return nullptr;
    }
}

} // namespace

std::vector<const ClassSymbol*> classesIn(semantics::Program& java,
                                          const std::vector<const ast::CompilationUnit*>& units) {
    std::vector<const ClassSymbol*> classes;
    for (const ast::CompilationUnit* unit : units) {
        for (const ast::ClassDeclaration& declaration : unit->classes) {
            addWithMembers(java, *java.findClass(ast::qualifiedName(*unit, declaration)), classes);
        }
    }
    return classes;
}

semantics::TypeList testedTypes(Sources& sources, semantics::Program& java) {
    semantics::TypeList found;
    for (const ast::CompilationUnit* unit : sources.givenUnits()) {
        const std::vector<const ClassSymbol*> classes = classesIn(java, {unit});
        for (const ast::Type& tested : unit->testedTypes) {
            // The last class that begins before it is the one around it, or a member of that one.
            const auto around = std::find_if(classes.rbegin(), classes.rend(), [&](const ClassSymbol* symbol) {
                return symbol->position < tested.position;
            });
            const Type* type = around == classes.rend() ? nullptr : resolveIn(java, tested, **around);
            if (type && type->isReference() && std::ranges::count(found, type) == 0) found.push_back(type);
        }
    }
    return found;
}

} // namespace jhorn::frontend::harness
