// Type parameters and supertypes. Supertypes are found in two steps, first the classes and only later their type
// arguments: the arguments may name member classes, and finding those needs the classes.

#include "frontend/semantics/classes/class_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace jhorn::frontend::semantics {

const Type* ClassTable::thisType(const ClassSymbol& symbol) {
    ClassDetails& details = *symbol.details;
    if (details.thisType) return details.thisType;
    if (symbol.nesting == ClassSymbol::Nesting::Member) {
        details.enclosing = bodyScope(*symbol.owner, false);
        if (details.thisType) return details.thisType; // The owner's bounds mention this class.
    }
    TypeList parameters = isInnerMember(symbol) ? typeParameters(*symbol.owner) : TypeList{};
    const std::size_t inherited = parameters.size();
    details.header = details.enclosing;
    details.body = {.unit = details.enclosing.unit, .owner = &symbol, .frame = &symbol};

    if (!symbol.isModelled) {
        const jdk::Declaration declaration = jdk::classDeclaration(details.jdkEntry);
        declareJdkTypeParameters(declaration, parameters);
        details.thisType = types_.classType(symbol, parameters);
        readJdkBounds(declaration, parameters);
        return details.thisType;
    }
    if (symbol.declaration) declareTypeParameters(symbol.declaration->typeParameters, details.body, parameters);
    const auto own = std::span(std::as_const(parameters)).subspan(inherited);
    for (const Type* parameter : own) {
        details.header.types =
            Binding<Type>::with(details.header.types, parameter->variable->name, parameter, bindings_);
    }
    details.thisType = types_.classType(symbol, parameters);
    if (symbol.declaration) resolveBounds(symbol.declaration->typeParameters, own, details.header);
    return details.thisType;
}

std::size_t ClassTable::ownTypeParameterCount(const ClassSymbol& symbol) {
    if (symbol.isModelled) return symbol.declaration ? symbol.declaration->typeParameters.size() : 0;
    return jdk::classDeclaration(symbol.details->jdkEntry).typeParameters.size();
}

Scope ClassTable::bodyScope(const ClassSymbol& symbol, bool isStatic) {
    thisType(symbol);
    Scope scope = symbol.details->body;
    scope.isStatic = isStatic;
    return scope;
}

const ClassSymbol& ClassTable::impliedSuperclass(const ClassSymbol& symbol) {
    if (symbol.kind == ast::ClassKind::Enum) return library("java.lang.Enum");
    return symbol.kind == ast::ClassKind::Record ? library("java.lang.Record") : *types_.object()->symbol;
}

DirectSupertypes ClassTable::declaredSupertypes(const ClassSymbol& symbol) {
    DirectSupertypes found;
    const ast::ClassDeclaration& declaration = *symbol.declaration;
    if (declaration.superclass) {
        found.superclass = &resolveClass(*declaration.superclass, symbol.details->header);
        if (found.superclass->isInterface())
            fail(declaration.superclass->position, "a class cannot extend an interface");
        if (found.superclass->isFinal)
            fail(declaration.superclass->position, found.superclass->name + " is final and cannot be extended");
    } else if (!symbol.isInterface() && symbol.erased != types_.object()) {
        found.superclass = &impliedSuperclass(symbol);
    }
    if (symbol.kind == ast::ClassKind::Annotation)
        found.interfaces.push_back(&library("java.lang.annotation.Annotation"));
    for (const ast::Type& type : declaration.interfaces) {
        found.interfaces.push_back(&resolveClass(type, symbol.details->header));
        if (!found.interfaces.back()->isInterface() && !found.interfaces.back()->isMissing)
            fail(type.position, "an interface is expected here");
    }
    if (found.superclass) found.all.push_back(found.superclass);
    found.all.insert(found.all.end(), found.interfaces.begin(), found.interfaces.end());
    return found;
}

namespace {

void addSupertype(DirectSupertypes& supertypes, const ClassSymbol& super) {
    supertypes.all.push_back(&super);
    if (super.isInterface()) {
        supertypes.interfaces.push_back(&super);
    } else {
        supertypes.superclass = &super;
    }
}

} // namespace

const DirectSupertypes& ClassTable::direct(const ClassSymbol& symbol) {
    if (symbol.isModelled) thisType(symbol);
    return cached(symbol.details->direct, [&] {
        DirectSupertypes found = symbol.declaration ? declaredSupertypes(symbol) : DirectSupertypes{};
        for (const std::string_view name : jdk::classNames(jdk::classDeclaration(symbol.details->jdkEntry).types)) {
            const ClassSymbol& super = library(name);
            if (!symbol.isModelled) {
                addSupertype(found, super);
            } else if (!contains(found.all, &super)) {
                found.all.push_back(&super);
            }
        }
        return found;
    });
}

void ClassTable::setSupertypes(const ClassSymbol& symbol, TypeList supertypes) {
    if (supertypes.front()->symbol->isInterface()) supertypes.insert(supertypes.begin(), types_.object());
    DirectSupertypes& found = symbol.details->direct.emplace();
    for (const Type* super : supertypes) addSupertype(found, *super->symbol);
    symbol.details->genericSupertypes = std::move(supertypes);
}

const TypeList& ClassTable::genericSupertypes(const ClassSymbol& symbol) {
    const TypeList& parameters = typeParameters(symbol);
    ClassDetails& details = *symbol.details;
    return cached(details.genericSupertypes, [&] {
        TypeList found;
        if (const ast::ClassDeclaration* declaration = symbol.declaration) {
            if (declaration->superclass) found.push_back(resolve(*declaration->superclass, details.header));
            if (symbol.kind == ast::ClassKind::Enum) {
                found.push_back(types_.classType(impliedSuperclass(symbol), {symbol.erased}));
            }
            for (const ast::Type& type : declaration->interfaces) found.push_back(resolve(type, details.header));
        }
        const TypeList real = readJdkTypes(jdk::classDeclaration(details.jdkEntry).types, parameters);
        found.insert(found.end(), real.begin(), real.end());
        return found;
    });
}

ClassList ClassTable::permitted(const ClassSymbol& symbol) {
    ClassList found;
    if (!symbol.declaration || !symbol.declaration->modifiers.has(ast::Modifier::Sealed)) return found;
    thisType(symbol);
    for (const ast::Type& type : symbol.declaration->permitted)
        found.push_back(&resolveClass(type, symbol.details->header));
    if (!found.empty()) return found;

    // Without the clause, they are those in the same file.
    const ast::CompilationUnit& unit = *symbol.details->enclosing.unit->syntax;
    ClassList inFile;
    for (const ast::ClassDeclaration& declared : unit.classes) inFile.push_back(&topLevel(unit, declared));
    for (std::size_t i = 0; i < inFile.size(); ++i) {
        const ClassSymbol& candidate = *inFile[i];
        if (contains(direct(candidate).all, &symbol)) found.push_back(&candidate);
        for (const ast::ClassDeclaration& member : candidate.declaration->classes)
            inFile.push_back(findMember(candidate, member.name.text));
    }
    return found;
}

const ClassList& ClassTable::ancestors(const ClassSymbol& symbol) {
    if (symbol.details->ancestors && !symbol.details->ancestors->empty()) return *symbol.details->ancestors;
    const ClassList& supers = direct(symbol).all;
    const ClassList& all = cached(symbol.details->ancestors, [&] {
        const ClassSymbol* object = types_.object()->symbol;
        ClassList found{&symbol};
        for (const ClassSymbol* super : supers) {
            for (const ClassSymbol* ancestor : ancestors(*super)) {
                if (ancestor != object && (super == supers.front() || !contains(found, ancestor)))
                    found.push_back(ancestor);
            }
        }
        if (&symbol != object) found.push_back(object);
        return found;
    });
    if (all.empty()) fail(symbol.position, fmt::format("{} inherits from itself", symbol.name));
    return all;
}

int ClassTable::depth(const ClassSymbol& symbol) {
    return cached(symbol.details->depth, [&] {
        int longest = symbol.isInterface() ? 1 : 0;
        for (const ClassSymbol* super : direct(symbol).all) longest = std::max(longest, depth(*super) + 1);
        return longest;
    });
}

bool ClassTable::isSubclass(const ClassSymbol& sub, const ClassSymbol& super) {
    return &sub == &super || super.erased == types_.object() || contains(ancestors(sub), &super);
}

bool ClassTable::isErasedSubtype(const Type* sub, const Type* super) {
    if (sub == super) return true;
    if (!sub->isReference() || !super->isReference()) return false;
    if (sub->kind == TypeKind::Null || super == types_.object()) return true;
    if (super->kind == TypeKind::Array) return sub->element && isErasedSubtype(sub->element, super->element);
    if (super->kind == TypeKind::Null) return false;
    if (sub->kind == TypeKind::Class) return isSubclass(*sub->symbol, *super->symbol);
    return super->symbol->binaryName == "java.lang.Cloneable" || super->symbol->binaryName == "java.io.Serializable";
}

bool ClassTable::isRaw(const Type* type) {
    return type->kind == TypeKind::Class && type->arguments.empty() && !typeParameters(*type->symbol).empty();
}

const Type* ClassTable::asSuper(const Type* type, const ClassSymbol& super) {
    type = types_.skipVariables(type);
    if (type->kind == TypeKind::Intersection) {
        for (const Type* part : type->arguments) {
            if (const Type* found = asSuper(part, super)) return found;
        }
        return nullptr;
    }
    if (type->kind == TypeKind::Array) return isErasedSubtype(type, super.erased) ? super.erased : nullptr;
    if (type->kind != TypeKind::Class || !isSubclass(*type->symbol, super)) return nullptr;
    if (type->symbol == &super) return type;
    if (typeParameters(super).empty() || isRaw(type)) return super.erased;
    for (const Type* parent : genericSupertypes(*type->symbol)) {
        if (!isSubclass(*parent->symbol, super)) continue;
        return asSuper(types_.substitute(parent, typeParameters(*type->symbol), type->arguments), super);
    }
    return super.erased;
}

ClassList ClassTable::classesOf(const Type* type) {
    type = types_.skipVariables(type);
    if (type->kind == TypeKind::Class) return {type->symbol};
    if (type->kind == TypeKind::Array) return {types_.object()->symbol};
    ClassList found;
    for (const Type* part : type->arguments) {
        for (const ClassSymbol* symbol : classesOf(part)) found.push_back(symbol);
    }
    return found;
}

} // namespace jhorn::frontend::semantics
