#include "frontend/semantics/program.hpp"

#include "frontend/semantics/attribution/attributor.hpp"
#include "frontend/semantics/classes/class_table.hpp"
#include "frontend/semantics/classes/members.hpp"
#include "frontend/semantics/types/type_factory.hpp"

#include <algorithm>

namespace jhorn::frontend::semantics {

struct Program::Parts {
    explicit Parts(Sources& sources) : classes(sources, types) {}

    TypeFactory types;
    ClassTable classes;
    Members members{classes, types};
    Attributor attributor{types, classes, members};
};

Program::Program(Sources& sources) : parts_(std::make_unique<Parts>(sources)) {}

Program::~Program() = default;

const ClassSymbol* Program::findClass(std::string_view name) {
    return parts_->classes.findQualified(name);
}

std::vector<const ClassSymbol*> Program::memberClasses(const ClassSymbol& symbol) {
    ClassList found;
    if (!symbol.declaration) return found;
    for (const ast::ClassDeclaration& member : symbol.declaration->classes) {
        found.push_back(parts_->classes.findMember(symbol, member.name.text));
    }
    return found;
}

const Type* Program::primitive(TypeKind kind) {
    return parts_->types.primitive(kind);
}

const Type* Program::arrayOf(const Type* element) {
    return parts_->types.arrayOf(element);
}

const Type* Program::erasure(const Type* type) {
    return parts_->types.erasure(type);
}

TypeFactory& Program::types() {
    return parts_->types;
}

ClassTable& Program::classes() {
    return parts_->classes;
}

Members& Program::members() {
    return parts_->members;
}

const ClassSymbol* Program::superclass(const ClassSymbol& symbol) {
    ancestors(symbol); // Refuses a cycle, which the caller would follow without end.
    return parts_->classes.direct(symbol).superclass;
}

std::vector<const ClassSymbol*> Program::interfaces(const ClassSymbol& symbol) {
    ancestors(symbol);
    return parts_->classes.direct(symbol).interfaces;
}

const std::vector<const ClassSymbol*>& Program::ancestors(const ClassSymbol& symbol) {
    return parts_->classes.ancestors(symbol);
}

bool Program::isSubtype(const Type* sub, const Type* super) {
    return parts_->classes.isErasedSubtype(sub, super);
}

std::vector<const Field*> Program::fields(const ClassSymbol& symbol) {
    if (isInnerMember(symbol)) parts_->attributor.outerField(symbol);
    return parts_->members.modelledFields(symbol);
}

std::vector<const Method*> Program::methods(const ClassSymbol& symbol) {
    return parts_->members.modelledMethods(symbol);
}

std::vector<const Method*> Program::methods(const ClassSymbol& symbol, std::string_view name) {
    MethodList found = parts_->members.declaredMethods(symbol, name);
    std::erase_if(found, [](const Method* method) { return !method->isModelled; });
    return found;
}

bool Program::hasDefaultMethods(const ClassSymbol& symbol) {
    return symbol.isInterface() && symbol.declaration &&
           std::ranges::any_of(symbol.declaration->methods, [](const ast::Method& method) {
               return method.hasBody && !method.definition.get().modifiers.has(ast::Modifier::Static);
           });
}

const Method& Program::implementation(const ClassSymbol& receiver, const Method& method) {
    return parts_->members.implementation(receiver, method);
}

const Method* Program::staticInitializer(const ClassSymbol& symbol) {
    return parts_->attributor.staticInitializer(symbol);
}

const typed::Body& Program::body(const Method& method) {
    if (const ClassSymbol* topLevel = parts_->attributor.awaitedBy(method)) {
        attributeAll(*topLevel);
        parts_->attributor.defineSwitchTable(*topLevel);
    }
    return parts_->attributor.body(method);
}

void Program::attributeAll(const ClassSymbol& symbol) {
    if (const Method* initializer = staticInitializer(symbol)) body(*initializer);
    for (const Method* method : methods(symbol)) {
        if (!method->isAbstract && !method->isNative) body(*method);
    }
    for (const ClassSymbol* member : memberClasses(symbol)) attributeAll(*member);
}

const typed::Expressions& Program::gaps() {
    return parts_->attributor.gaps();
}

} // namespace jhorn::frontend::semantics
