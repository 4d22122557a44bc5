#include "frontend/harness/given_classes.hpp"

#include "frontend/semantics/classes/class_table.hpp"
#include "frontend/semantics/mistake.hpp"
#include "frontend/syntax/lexer/characters.hpp"
#include "frontend/syntax/lexer/token_list.hpp"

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

std::set<std::string> nestedMethodNames(Sources& sources) {
    using enum syntax::TokenKind;
    std::set<std::string> names;
    for (const ast::CompilationUnit* unit : sources.givenUnits()) {
        const syntax::SourceText text(sources.file(unit->file), unit->file);
        const std::vector<syntax::Token> tokens = listTokens(text, syntax::Defer::Nothing);
        int depth = 0;
        for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
            const syntax::TokenKind kind = tokens[at].kind;
            depth += kind == LeftBrace ? 1 : kind == RightBrace ? -1 : 0;
            const bool endsType =
                isPrimitive(kind) || isOneOf(kind, Identifier, Brackets, Greater, ShiftRight, UnsignedShiftRight);
            if (depth > 1 && endsType && tokens[at + 1].kind == Identifier && tokens[at + 2].kind == LeftParen) {
                names.insert(syntax::nameOf(text.textOf(tokens[at + 1])));
            }
        }
    }
    return names;
}

} // namespace jhorn::frontend::harness
