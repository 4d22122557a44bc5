// What the name of a type means: scopes from the inside out, then imports, the package and `java.lang` (JLS 6.5.5).

#include "frontend/semantics/classes/class_table.hpp"

#include <fmt/format.h>

#include <utility>

namespace jhorn::frontend::semantics {
namespace {

std::string dotted(std::span<const ast::Identifier> name) {
    std::string text;
    for (const ast::Identifier& part : name) text += (text.empty() ? "" : ".") + part.text;
    return text;
}

std::string inPackage(std::string_view package, std::string_view name) {
    return package.empty() ? std::string(name) : fmt::format("{}.{}", package, name);
}

std::string withoutLast(const ast::QualifiedName& name) {
    return dotted(std::span(name).first(name.size() - 1));
}

std::string cannotFind(const std::string& qualifiedName) {
    const bool isOfJdk = qualifiedName.starts_with("java.");
    return "cannot find class " + qualifiedName +
           (isOfJdk ? "" : "; if it lies in another module or a library, give that source as a further path");
}

} // namespace

const ClassSymbol* ClassTable::findOnDemand(const Unit& unit, std::string_view name) {
    const ClassSymbol* found = nullptr;
    for (const ast::Import& import : unit.syntax->imports) {
        if (!import.onDemand) continue;
        const ClassSymbol* symbol = findQualified(inPackage(dotted(import.name), name));
        if (!symbol || symbol == found || symbol->access == Access::Private) continue;
        if (symbol->access != Access::Public && symbol->package != unit.syntax->package) continue;
        if (found && isOpen_) return &missing(name);
        if (found) {
            fail(import.name.back().position, fmt::format("{} is ambiguous: it may be {} or {}", name,
                                                          qualifiedName(*found), qualifiedName(*symbol)));
        }
        found = symbol;
    }
    return found ? found : findTopLevel(inPackage("java.lang", name));
}

const ClassSymbol* ClassTable::findInUnit(Unit& unit, std::string_view name) {
    return cached(unit.simpleNames, name, [&]() -> const ClassSymbol* {
        for (const ast::Import& import : unit.syntax->imports) {
            if (import.onDemand || import.name.back().text != name) continue;
            if (const ClassSymbol* symbol = findQualified(dotted(import.name))) return symbol;
            if (import.isStatic) continue;
            if (isOpen_) return &missing(name);
            fail(import.name.back().position, cannotFind(dotted(import.name)));
        }
        if (const auto own = unit.classes.find(name); isOpen_ && !own.empty()) return &topLevel(*unit.syntax, *own[0]);
        const std::string sibling = inPackage(unit.syntax->package, name);
        const ClassSymbol* symbol = sources_.isHiddenFrom(*unit.syntax, sibling) ? nullptr : findTopLevel(sibling);
        return symbol ? symbol : findOnDemand(unit, name);
    });
}

ClassList ClassTable::staticImports(const Unit& unit, std::string_view name, bool onDemand) {
    ClassList found;
    for (const ast::Import& import : unit.syntax->imports) {
        if (!import.isStatic || import.onDemand != onDemand) continue;
        if (!onDemand && import.name.back().text != name) continue;
        const std::string owner = onDemand ? dotted(import.name) : withoutLast(import.name);
        const ClassSymbol* symbol = findQualified(owner);
        if (!symbol && !isOpen_) fail(import.name.front().position, cannotFind(owner));
        if (symbol) found.push_back(symbol);
    }
    return found;
}

const Type* ClassTable::findType(std::string_view name, const Scope& scope) {
    for (const Scope* level = &scope;; level = &level->owner->details->enclosing) {
        if (const Type* type = Binding<Type>::find(level->types, name)) return type;
        if (!level->owner) break;
        if (const ClassSymbol* member = findMember(*level->owner, name)) return member->erased;
    }
    const ClassSymbol* symbol = findInUnit(*scope.unit, name);
    return symbol ? symbol->erased : nullptr;
}

void ClassTable::failUnknownName(const ast::Identifier& name, std::string_view what) {
    std::string cause = fmt::format("cannot find {} {}", what, name.text);
    for (const char* package : {"java.util", "java.util.function", "java.util.stream", "java.io", "java.math"}) {
        const std::string candidate = inPackage(package, name.text);
        if (!jdk::findEntry(candidate).empty()) cause += fmt::format("; is 'import {};' missing?", candidate);
    }
    fail(name.position, std::move(cause));
}

const Type* ClassTable::resolveLeading(const ast::Type& type, const Scope& scope, std::size_t& used) {
    const ast::Identifier& first = type.segments.front().name;
    used = 1;
    if (const Type* found = findType(first.text, scope)) return found;
    std::string name = first.text;
    while (used < type.segments.size()) {
        name += '.' + type.segments[used++].name.text;
        if (const ClassSymbol* symbol = findTopLevel(name)) return symbol->erased;
    }
    if (isOpen_) return missing(type.segments.back().name.text).erased;
    if (type.segments.size() == 1) failUnknownName(first, "class");
    fail(type.segments.back().name.position, cannotFind(name));
}

const ClassSymbol& ClassTable::resolveMember(const Type* owner, const ast::Identifier& name) {
    for (const ClassSymbol* symbol : classesOf(owner)) {
        if (const ClassSymbol* member = findMember(*symbol, name.text)) return *member;
    }
    if (isOpen_) return missing(name.text);
    fail(name.position, fmt::format("cannot find class {} in {}", name.text, describe(owner)));
}

const ClassSymbol& ClassTable::resolveClass(const ast::Type& type, const Scope& scope) {
    if (type.kind != ast::Type::Kind::Named || type.dimensions > 0) fail(type.position, "a class is expected here");
    std::size_t used = 0;
    const Type* found = resolveLeading(type, scope, used);
    for (; used < type.segments.size(); ++used) found = resolveMember(found, type.segments[used].name).erased;
    if (!found->symbol) fail(type.position, "a class is expected here, not a type parameter");
    return *found->symbol;
}

const ClassSymbol& ClassTable::resolveClass(const ast::QualifiedName& name, const Scope& scope) {
    ast::Type type{.kind = ast::Type::Kind::Named, .position = name.front().position};
    for (const ast::Identifier& part : name) type.segments.push_back({.name = part});
    return resolveClass(type, scope);
}

const Type* ClassTable::impliedOuter(const ClassSymbol& symbol, const Scope& scope) {
    if (!isInnerMember(symbol) || typeParameters(*symbol.owner).empty()) return nullptr;
    for (const ClassSymbol* enclosing = scope.owner; enclosing; enclosing = enclosing->owner) {
        if (isSubclass(*enclosing, *symbol.owner)) return thisType(*enclosing);
    }
    return nullptr;
}

TypeList ClassTable::outerArguments(const ClassSymbol& symbol, const Type* outer) {
    if (!outer || !isInnerMember(symbol) || typeParameters(*symbol.owner).empty()) return {};
    const Type* owner = asSuper(outer, *symbol.owner);
    return owner ? owner->arguments : TypeList{};
}

const Type* ClassTable::parameterize(const ClassSymbol& symbol, const Type* outer, const ast::TypeSegment& segment,
                                     const Scope& scope) {
    if (symbol.isMissing) return symbol.erased;
    if (segment.arguments.empty() && (!outer || ownTypeParameterCount(symbol) > 0)) return symbol.erased;
    const std::size_t expected = ownTypeParameterCount(symbol);
    if (segment.arguments.size() != expected) {
        fail(segment.name.position, fmt::format("{} takes {} type argument{}, not {}", symbol.name, expected,
                                                expected == 1 ? "" : "s", segment.arguments.size()));
    }
    TypeList arguments = outerArguments(symbol, outer);
    if (expected > 0 && isInnerMember(symbol) && arguments.empty()) {
        arguments.assign(typeParameters(*symbol.owner).size(), types_.wildcard(nullptr, nullptr));
    }
    for (const ast::Type& written : segment.arguments) {
        arguments.push_back(resolve(written, scope));
        if (!arguments.back()->isReference()) {
            fail(written.position, "a type argument cannot be the primitive type " + describe(arguments.back()));
        }
    }
    return types_.classType(symbol, std::move(arguments));
}

const Type* ClassTable::resolveNamed(const ast::Type& type, const Scope& scope) {
    std::size_t used = 0;
    const Type* found = resolveLeading(type, scope, used);
    if (const ClassSymbol* symbol = found->symbol) {
        found = parameterize(*symbol, impliedOuter(*symbol, scope), type.segments[used - 1], scope);
    }
    for (; used < type.segments.size(); ++used) {
        found = parameterize(resolveMember(found, type.segments[used].name), found, type.segments[used], scope);
    }
    return found;
}

const Type* ClassTable::resolve(const ast::Type& type, const Scope& scope) {
    using enum ast::Type::Kind;
    if (type.kind == Primitive && type.primitive == ast::Primitive::Void && type.dimensions > 0)
        fail(type.position, "there are no arrays of void");
    switch (type.kind) {
    case Primitive: return types_.arrayOf(types_.primitive(static_cast<TypeKind>(type.primitive)), type.dimensions);
    case Named: return types_.arrayOf(resolveNamed(type, scope), type.dimensions);
    case Wildcard: return types_.wildcard(nullptr, nullptr);
    case WildcardExtends: return types_.wildcard(resolve(type.bound.front(), scope), nullptr);
    case WildcardSuper: return types_.wildcard(nullptr, resolve(type.bound.front(), scope));
    case Inferred: break;
    }
    fail(type.position, "'var' is not allowed here");
}

void ClassTable::declareTypeParameters(const std::vector<ast::TypeParameter>& parameters, Scope& scope,
                                       TypeList& declared) {
    for (const ast::TypeParameter& parameter : parameters) {
        declared.push_back(types_.newVariable(TypeKind::Variable, parameter.name.text));
        scope.types = Binding<Type>::with(scope.types, parameter.name.text, declared.back(), bindings_);
    }
}

void ClassTable::resolveBounds(const std::vector<ast::TypeParameter>& parameters, std::span<const Type* const> declared,
                               const Scope& scope) {
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        TypeList bounds;
        for (const ast::Type& written : parameters[i].bounds) {
            const Type* bound = bounds.emplace_back(resolve(written, scope));
            const bool mayBeVariable = parameters[i].bounds.size() == 1;
            while (mayBeVariable && bound->variable && bound != declared[i]) bound = bound->variable->upper;
            if (bound == declared[i]) fail(written.position, parameters[i].name.text + " is bounded by itself");
            if (bound->kind != TypeKind::Class && bound->kind != TypeKind::Intersection) {
                fail(written.position, "a class or an interface is expected here");
            }
        }
        declared[i]->variable->upper = types_.intersection(std::move(bounds));
    }
}

} // namespace jhorn::frontend::semantics
