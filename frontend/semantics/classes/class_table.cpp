#include "frontend/semantics/classes/class_table.hpp"

#include "frontend/semantics/mistake.hpp"

#include <fmt/format.h>

#include <utility>

namespace jhorn::frontend::semantics {

using Nesting = ClassSymbol::Nesting;

bool isInherited(const Symbol& member, const ClassSymbol& heir) {
    return member.access >= Access::Protected ||
           (member.access == Access::Package && member.owner->package == heir.package);
}

void applyModifiers(Symbol& symbol, const ast::Modifiers& modifiers) {
    using enum ast::Modifier;
    if (modifiers.has(Public) || (symbol.owner && symbol.owner->isInterface())) symbol.access = Access::Public;
    if (modifiers.has(Protected)) symbol.access = Access::Protected;
    if (modifiers.has(Private)) symbol.access = Access::Private;
    symbol.isStatic = modifiers.has(Static);
    symbol.isFinal = modifiers.has(Final);
    symbol.isAbstract = modifiers.has(Abstract);
}

bool hasCertainName(const ClassSymbol& symbol) {
    if (!symbol.owner) return true;
    const std::optional<LocalClassNumbers>& numbers = symbol.owner->details->localClassNumbers;
    const bool isNumbered = numbers && numbers->contains(symbol.declaration);
    return (!isNumbered || numbers->at(symbol.declaration).isCertain) && hasCertainName(*symbol.owner);
}

ClassTable::ClassTable(Sources& sources, TypeFactory& types)
    : sources_(sources), types_(types), isOpen_(sources.world() == World::Open) {
    library("java.lang.Object");
}

void ClassTable::fail(ir::Position position, std::string cause) const {
    throw Mistake(sources_.file(position.file), position, std::move(cause));
}

ClassSymbol& ClassTable::newClass(std::string binaryName, Nesting nesting, const Scope& enclosing) {
    ClassSymbol& symbol = symbols_.emplace_back();
    symbol.binaryName = std::move(binaryName);
    symbol.nesting = nesting;
    symbol.owner = enclosing.owner;
    if (enclosing.unit) {
        symbol.package = enclosing.unit->syntax->package;
        symbol.origin = enclosing.unit->origin;
    }
    symbol.details = &details_.emplace_back(ClassDetails{.enclosing = enclosing});
    symbol.erased = types_.newErased(symbol);
    return symbol;
}

const ClassSymbol& ClassTable::declare(const ast::ClassDeclaration& declaration, std::string binaryName,
                                       Nesting nesting, const Scope& enclosing) {
    ClassSymbol& symbol = newClass(std::move(binaryName), nesting, enclosing);
    symbol.name = declaration.name.text;
    symbol.position = declaration.name.position;
    symbol.kind = declaration.kind;
    symbol.declaration = &declaration;
    applyModifiers(symbol, declaration.modifiers);
    symbol.isStatic |= nesting == Nesting::TopLevel || symbol.kind != ast::ClassKind::Class ||
                       (nesting == Nesting::Member && symbol.owner->isInterface());
    symbol.isFinal |= symbol.kind == ast::ClassKind::Record;
    symbol.isAbstract |= symbol.isInterface();

    if (nesting > Nesting::Member || symbol.package.empty()) return symbol;
    const std::string_view entry = jdk::findEntry(symbol.binaryName);
    if (entry.empty()) return symbol;
    // The index counts type parameters, so it cannot describe a class that has other ones.
    const jdk::Declaration real = jdk::classDeclaration(entry);
    if (real.typeParameters.size() == declaration.typeParameters.size() &&
        (nesting == Nesting::TopLevel || real.has('s') == symbol.isStatic)) {
        symbol.details->jdkEntry = entry;
    }
    return symbol;
}

const ClassSymbol* ClassTable::declareFromJdk(std::string binaryName, const ClassSymbol* owner) {
    const std::string_view entry = jdk::findEntry(binaryName);
    if (entry.empty()) return nullptr;
    ClassSymbol& symbol =
        newClass(std::move(binaryName), owner ? Nesting::Member : Nesting::TopLevel, {.owner = owner});
    const jdk::Declaration declaration = jdk::classDeclaration(entry);
    symbol.name = symbol.binaryName.substr(symbol.binaryName.find_last_of(".$") + 1);
    symbol.package = symbol.binaryName.substr(0, symbol.binaryName.rfind('.'));
    applyJdkFlags(symbol, declaration);
    symbol.isStatic |= owner == nullptr;
    if (declaration.has('i')) symbol.kind = ast::ClassKind::Interface;
    if (declaration.has('e')) symbol.kind = ast::ClassKind::Enum;
    symbol.details->jdkEntry = entry;
    return &symbol;
}

Unit& ClassTable::unitOf(const ast::CompilationUnit& syntax) {
    Unit& unit = units_[&syntax];
    if (!unit.syntax) {
        unit.syntax = &syntax;
        unit.origin = sources_.file(syntax.file).origin;
        for (const ast::ClassDeclaration& declared : syntax.classes) unit.classes.add(declared.name.text, &declared);
        unit.classes.sort();
    }
    return unit;
}

const ClassSymbol* ClassTable::findTopLevel(std::string_view qualifiedName) {
    return cached(topLevel_, qualifiedName, [&]() -> const ClassSymbol* {
        const ast::CompilationUnit* syntax = sources_.unitDeclaring(qualifiedName);
        if (!syntax) return declareFromJdk(std::string(qualifiedName), nullptr);
        Unit& unit = unitOf(*syntax);
        const auto declarations = unit.classes.find(qualifiedName.substr(qualifiedName.rfind('.') + 1));
        if (declarations.empty()) return nullptr;
        if (declarations.size() > 1) {
            fail(declarations[1]->name.position, fmt::format("class {} is already defined", qualifiedName));
        }
        return &topLevel(*syntax, *declarations.front());
    });
}

const ClassSymbol& ClassTable::topLevel(const ast::CompilationUnit& syntax, const ast::ClassDeclaration& declaration) {
    const ClassSymbol*& known = declaredTopLevel_[&declaration];
    if (!known)
        known = &declare(declaration, ast::qualifiedName(syntax, declaration), Nesting::TopLevel,
                         {.unit = &unitOf(syntax)});
    return *known;
}

const MemberIndex& ClassTable::index(const ClassSymbol& symbol) {
    if (symbol.details->index) return *symbol.details->index;
    MemberIndex& index = symbol.details->index.emplace();
    if (!symbol.declaration) return index;
    for (const ast::Method& method : symbol.declaration->methods) {
        index.methods.add(method.kind == ast::Method::Kind::Method ? std::string_view(method.name.text) : "<init>",
                          &method);
    }
    for (const auto& state : symbol.declaration->state) {
        if (const auto* fields = std::get_if<ast::Variables>(&state)) {
            for (const ast::Declarator& field : fields->declarators)
                index.fields.add(field.name.text, {fields, &field});
        }
    }
    for (const auto& constant : symbol.declaration->constants) index.constants.add(constant.name.text, &constant);
    for (const auto& member : symbol.declaration->classes) index.classes.add(member.name.text, &member);
    index.methods.sort();
    index.fields.sort();
    index.constants.sort();
    index.classes.sort();
    return index;
}

const ClassSymbol* ClassTable::findDeclaredMember(const ClassSymbol& owner, std::string_view name) {
    const auto binaryName = [&] { return fmt::format("{}${}", owner.binaryName, name); };
    if (owner.declaration && !owner.declaration->classes.empty()) {
        const auto declarations = index(owner).classes.find(name);
        if (declarations.size() > 1) {
            fail(declarations[1]->name.position, fmt::format("class {} is already defined in {}", name, owner.name));
        }
        // The member's scope is completed by `thisType`, since the owner's own may be under way.
        const Scope enclosing{.unit = owner.details->enclosing.unit, .owner = &owner};
        if (!declarations.empty()) return &declare(*declarations.front(), binaryName(), Nesting::Member, enclosing);
    }
    return owner.details->jdkEntry.empty() ? nullptr : declareFromJdk(binaryName(), &owner);
}

const ClassSymbol* ClassTable::findMember(const ClassSymbol& owner, std::string_view name) {
    return cached(owner.details->memberClasses, name, [&]() -> const ClassSymbol* {
        if (const ClassSymbol* declared = findDeclaredMember(owner, name)) return declared;
        for (const ClassSymbol* super : direct(owner).all) {
            const ClassSymbol* member = findMember(*super, name);
            if (member && isInherited(*member, owner)) return member;
        }
        return nullptr;
    });
}

const ClassSymbol* ClassTable::findQualified(std::string_view qualifiedName) {
    if (const ClassSymbol* symbol = findTopLevel(qualifiedName)) return symbol;
    const std::size_t dot = qualifiedName.rfind('.');
    if (dot == std::string_view::npos) return nullptr;
    const ClassSymbol* owner = findQualified(qualifiedName.substr(0, dot));
    return owner ? findMember(*owner, qualifiedName.substr(dot + 1)) : nullptr;
}

const ClassSymbol& ClassTable::library(std::string_view binaryName) {
    const std::size_t dollar = binaryName.rfind('$');
    const ClassSymbol* symbol = dollar == std::string_view::npos
                                    ? findTopLevel(binaryName)
                                    : findMember(library(binaryName.substr(0, dollar)), binaryName.substr(dollar + 1));
    if (!symbol) throw Undecided(fmt::format("{} has no model", binaryName));
    return *symbol;
}

bool ClassTable::hasPackage(std::string_view name) {
    return jdk::hasPackage(name) || sources_.hasPackage(name);
}

/// Only the user's classes are worth numbering as a compiler does, which reads all the code around them.
std::string ClassTable::localBinaryName(const ClassSymbol& owner, const ast::ClassDeclaration* declaration) {
    ClassDetails& details = *owner.details;
    if (!declaration) return fmt::format("{}$$Lambda${}", owner.binaryName, ++details.closureCount);
    const auto numberAll = [&] { return numberLocalClasses(*owner.declaration); };
    const int number = owner.origin == ir::Origin::User
                           ? cached(details.localClassNumbers, numberAll).at(declaration).value
                           : ++details.localClassCount;
    return fmt::format("{}${}{}", owner.binaryName, number, declaration->name.text);
}

const ClassSymbol& ClassTable::declareLocal(const ast::ClassDeclaration& declaration, Scope& scope) {
    const ClassSymbol& symbol =
        declare(declaration, localBinaryName(*scope.owner, &declaration), Nesting::Local, scope);
    scope.types = Binding<Type>::with(scope.types, symbol.name, symbol.erased, bindings_);
    symbol.details->enclosing = scope;
    return symbol;
}

const ClassSymbol& ClassTable::declareUnnamed(const ast::ClassDeclaration* declaration, ir::Position position,
                                              const Scope& scope) {
    ClassSymbol& symbol =
        newClass(localBinaryName(*scope.owner, declaration), declaration ? Nesting::Anonymous : Nesting::Lambda, scope);
    symbol.position = position;
    symbol.declaration = declaration;
    symbol.isSynthetic = declaration == nullptr;
    symbol.isFinal = true;
    return symbol;
}

} // namespace jhorn::frontend::semantics
