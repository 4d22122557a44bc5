// Files are related by their words alone. That may take in too many, but it asks nothing of the others, which in a real
// project use libraries that are not there.
#include "frontend/harness/related_code.hpp"

#include "frontend/semantics/classes/class_table.hpp"
#include "frontend/semantics/classes/members.hpp"
#include "frontend/syntax/lexer/characters.hpp"
#include "frontend/syntax/lexer/token_list.hpp"

#include <algorithm>
#include <functional>
#include <string_view>
#include <unordered_map>
#include <utility>

namespace jhorn::frontend::harness {
namespace {

using semantics::ClassSymbol;
using semantics::Type;
using Unit = ast::CompilationUnit;

void addWithMembers(semantics::Program& java, const ClassSymbol& symbol, ClassList& classes) {
    classes.push_back(&symbol);
    for (const ClassSymbol* member : java.memberClasses(symbol)) addWithMembers(java, *member, classes);
}

bool succeeds(const std::function<void()>& question) {
    try {
        question();
        return true;
    } catch (const ir::InputError&) {
        return false;
    }
}

bool hasAllSupertypes(semantics::Program& java, const ClassSymbol& symbol) {
    return succeeds([&] { java.ancestors(symbol); });
}

/// Declares the classes in its code. A method with a mistake makes no object: it is reported if it is ever reached.
void readCode(semantics::Program& java, const ClassSymbol& symbol) {
    succeeds([&] {
        if (const semantics::Method* initializer = java.staticInitializer(symbol)) java.body(*initializer);
    });
    for (const std::string_view name : semantics::Members::methodNames(symbol)) {
        std::vector<const semantics::Method*> overloads;
        succeeds([&] { overloads = java.methods(symbol, name); });
        for (const semantics::Method* method : overloads)
            if (!method->isAbstract && !method->isNative) succeeds([&] { java.body(*method); });
    }
}

/// What the name means in the body of a class; null if nothing there, as for a local class.
const Type* resolveIn(semantics::Program& java, const ast::Type& name, const ClassSymbol& symbol) {
    try {
        const Type* type = java.erasure(java.classes().resolve(name, java.classes().bodyScope(symbol, false)));
        return type->symbol == nullptr || hasAllSupertypes(java, *type->symbol) ? type : nullptr;
    } catch (const ir::InputError&) {
        return nullptr;
    }
}

void addTestedTypes(semantics::Program& java, const Unit& unit, const ClassList& classes, semantics::TypeList& found) {
    for (const ast::Type& tested : unit.testedTypes) {
        // The last class that begins before it is the one around it, or a member of that one.
        const auto around = std::find_if(classes.rbegin(), classes.rend(),
                                         [&](const ClassSymbol* symbol) { return symbol->position < tested.position; });
        const Type* type = around == classes.rend() ? nullptr : resolveIn(java, tested, **around);
        if (type && type->isReference() && std::ranges::count(found, type) == 0) found.push_back(type);
    }
}

/// Gives all the names that the file uses.
std::set<std::string> readNames(const Sources& sources, const Unit& unit, std::set<std::string>& nestedMethodNames) {
    using enum syntax::TokenKind;
    const syntax::SourceText text(sources.file(unit.file), unit.file);
    const std::vector<syntax::Token> tokens = listTokens(text, syntax::Defer::Nothing);
    std::set<std::string> names;
    int depth = 0;
    for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
        const syntax::TokenKind kind = tokens[at].kind;
        depth += kind == LeftBrace ? 1 : kind == RightBrace ? -1 : 0;
        if (tokens[at + 1].kind != Identifier) continue;
        const std::string& name = *names.insert(syntax::nameOf(text.textOf(tokens[at + 1]))).first;
        const bool endsType =
            isPrimitive(kind) || isOneOf(kind, Identifier, Brackets, Greater, ShiftRight, UnsignedShiftRight);
        if (depth > 1 && endsType && tokens[at + 2].kind == LeftParen) nestedMethodNames.insert(name);
    }
    return names;
}

/// The given files, by the names that lead to them. Each is handed out once for each name.
class FileIndex {
public:
    explicit FileIndex(const std::vector<const Unit*>& units) {
        for (const Unit* unit : units)
            for (const ast::ClassDeclaration& declaration : unit->classes) {
                declaring_[declaration.name.text].push_back(unit);
                addSupertypes(*unit, declaration);
            }
    }

    /// No member class can be named without its top-level class, or a subclass of that.
    std::vector<const Unit*> takeDeclaring(const std::string& name) { return take(declaring_, name); }
    std::vector<const Unit*> takeExtending(const std::string& name) { return take(extending_, name); }

private:
    using Files = std::unordered_map<std::string, std::vector<const Unit*>>;

    void addSupertypes(const Unit& unit, const ast::ClassDeclaration& declaration) {
        for (const std::string& name : supertypeNames(declaration)) extending_[name].push_back(&unit);
        for (const ast::ClassDeclaration& member : declaration.classes) addSupertypes(unit, member);
    }

    static std::vector<const Unit*> take(Files& files, const std::string& name) {
        const auto found = files.find(name);
        return found == files.end() ? std::vector<const Unit*>() : std::exchange(found->second, {});
    }

    Files declaring_;
    Files extending_;
};

const Unit* unitOf(Sources& sources, const ClassSymbol& symbol) {
    return symbol.owner ? unitOf(sources, *symbol.owner) : sources.unitDeclaring(qualifiedName(symbol));
}

} // namespace

ClassList classesIn(semantics::Program& java, const std::vector<const Unit*>& units) {
    ClassList classes;
    for (const Unit* unit : units)
        for (const ast::ClassDeclaration& declaration : unit->classes)
            addWithMembers(java, *java.findClass(ast::qualifiedName(*unit, declaration)), classes);
    return classes;
}

ClassList localClassesIn(semantics::Program& java, const ClassList& classes) {
    for (const ClassSymbol* symbol : classes) readCode(java, *symbol);
    ClassList found;
    for (std::size_t next = 0; next < java.classes().all().size();) { // It grows meanwhile.
        const ClassSymbol& symbol = java.classes().all()[next++];
        if (symbol.origin != ir::Origin::User || !isLocal(symbol) || !hasAllSupertypes(java, symbol)) continue;
        found.push_back(&symbol);
        if (symbol.declaration) readCode(java, symbol);
    }
    return found;
}

RelatedCode::RelatedCode(Sources& sources, semantics::Program& java, const ClassList& checked) {
    FileIndex index(sources.givenUnits());
    std::vector<const Unit*> units;
    std::set<const Unit*> seen;
    const auto relate = [&](const std::vector<const Unit*>& more) {
        for (const Unit* unit : more)
            if (seen.insert(unit).second) units.push_back(unit);
    };
    for (const ClassSymbol* symbol : checked) relate({unitOf(sources, *symbol)});
    for (std::size_t next = 0; next < units.size(); ++next) {
        const Unit& unit = *units[next];
        for (const std::string& name : readNames(sources, unit, nestedMethodNames)) relate(index.takeDeclaring(name));
        const ClassList declared = classesIn(java, {&unit});
        for (const ClassSymbol* symbol : declared) {
            (hasAllSupertypes(java, *symbol) ? classes : incomplete).push_back(symbol);
            relate(index.takeExtending(symbol->name));
        }
        addTestedTypes(java, unit, declared, testedTypes);
    }
}

std::vector<std::string> supertypeNames(const ast::ClassDeclaration& declaration) {
    std::vector<std::string> names;
    const auto add = [&](const ast::Type& type) {
        if (!type.segments.empty()) names.push_back(type.segments.back().name.text);
    };
    if (declaration.superclass) add(*declaration.superclass);
    std::ranges::for_each(declaration.interfaces, add);
    return names;
}

} // namespace jhorn::frontend::harness
