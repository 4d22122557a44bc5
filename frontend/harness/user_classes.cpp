// What a client can do with the user's classes.
#include "frontend/harness/entry.hpp"
#include "frontend/harness/planner.hpp"
#include "frontend/semantics/classes/class_table.hpp"
#include "frontend/semantics/classes/members.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace jhorn::frontend::harness {
namespace {

using semantics::Access;
using Source = Argument::Source;

constexpr std::string_view otherClassesRule =
    "The client makes and changes an object of another class of yours only through the code of that class.";

/// Of the methods that the compiler adds, only constructors and accessors do or give anything new.
bool isWorthCalling(const Method& method) {
    const bool isAccessor =
        !method.isStatic && method.parameters.empty() && method.name != "hashCode" && method.name != "toString";
    return method.owner->origin == ir::Origin::User && method.access != Access::Private && !method.isSynthetic &&
           (method.declaration != nullptr || method.isConstructor() || isAccessor);
}

/// Whether the type is that class, or an array or container of it. With no class, any of the user's counts.
bool names(semantics::Program& java, const Type* type, const ClassSymbol* symbol) {
    if (type == nullptr) return false;
    if (type->kind == TypeKind::Variable) type = java.erasure(type);
    if (symbol != nullptr ? type->symbol == symbol : isUserClass(type)) return true;
    const auto namesIt = [&](const Type* part) { return names(java, part, symbol); };
    return namesIt(type->element) || namesIt(type->upper) || namesIt(type->lower) ||
           std::ranges::any_of(type->arguments, namesIt);
}

bool takes(semantics::Program& java, const Method& method, const ClassSymbol* symbol) {
    return std::ranges::any_of(java.members().signature(java.classes().thisType(*method.owner), method).parameters,
                               [&](const Type* parameter) { return names(java, parameter, symbol); });
}

bool gives(semantics::Program& java, const Method& method, const ClassSymbol* symbol) {
    return names(java, java.members().signature(java.classes().thisType(*method.owner), method).result, symbol);
}

/// Those that a client can call.
std::vector<const Method*> constructorsOf(semantics::Program& java, const ClassSymbol& symbol) {
    if (symbol.isAbstract || symbol.isInterface() || isEnum(symbol.erased)) return {};
    std::vector<const Method*> constructors = java.methods(symbol, "<init>");
    std::erase_if(constructors, [](const Method* constructor) { return !isWorthCalling(*constructor); });
    return constructors;
}

bool isNullable(const Method& method, std::size_t parameter) {
    const bool isWritten = method.declaration && method.declaration->kind != ast::Method::Kind::CompactConstructor;
    if (!isWritten && !method.owner->declaration) return false;
    const auto& parameters =
        isWritten ? method.declaration->definition.get().parameters : method.owner->declaration->components;
    return parameter < parameters.size() &&
           std::ranges::count(parameters[parameter].modifiers.annotations, "Nullable") > 0;
}

bool isHelper(const ClassSymbol& symbol) {
    return symbol.owner != nullptr && (symbol.access != Access::Public || isHelper(*symbol.owner));
}

bool hasState(semantics::Program& java, const ClassSymbol& symbol) {
    return std::ranges::any_of(java.ancestors(symbol), [&](const ClassSymbol* ancestor) {
        return std::ranges::any_of(java.fields(*ancestor), [](const auto* field) { return !field->isStatic; });
    });
}

} // namespace

/// The methods that these pass on change nothing that the user's code can depend on.
bool Planner::isHarmlessSuperclass(const ClassSymbol& symbol) {
    return symbol.binaryName == "java.lang.Object" || symbol.binaryName == "java.lang.Enum" ||
           symbol.binaryName == "java.lang.Record" || symbol.binaryName == "java.lang.Number" ||
           java_.isSubtype(symbol.erased, types_.library("java.lang.Throwable"));
}

void Planner::holdUserObject(const Type* type) {
    const ClassSymbol& symbol = *type->symbol;
    const ClassSymbol* base = &symbol;
    while (base != nullptr && base->origin == ir::Origin::User) base = java_.superclass(*base);
    if (base != nullptr && !isHarmlessSuperclass(*base)) {
        giveUpOnHolding(type, fmt::format("the client cannot call the methods that {} inherits from {}", describe(type),
                                          qualifiedName(*base)));
    }
    // Through these, the client reaches methods that it cannot name otherwise.
    for (const ClassSymbol* ancestor : java_.ancestors(symbol)) {
        const bool isUsers = ancestor->origin == ir::Origin::User;
        const bool isNeeded = isHidden(symbol) || (!isUsers && (symbol.isAbstract || symbol.isInterface()));
        if (isNeeded && (isUsers || ancestor->isInterface())) cast(types_.supertype(type, *ancestor), Role::Handed);
    }
    if (cast_.contains({types_.library("java.lang.Object"), Role::Handed})) addDowncasts(type);
    if (isHidden(symbol)) return;
    const Role role = cast_.contains({type, Role::Checked}) ? Role::Checked : Role::Held;
    const bool onlyBuilds = !entryMethods_.empty() && !symbol.isAbstract && !hasState(java_, symbol);
    if (role != Role::Checked && !isEnum(type)) assume(otherClassesRule);
    for (const Method* method : methodsOf(symbol)) {
        const bool matters =
            method->isStatic ? takes(java_, *method, &symbol) : !onlyBuilds || method->result->isReference();
        if (matters) addCall(type, *method, role);
    }
    for (const Method* constructor : constructorsOf(java_, symbol)) {
        if (takes(java_, *constructor, &symbol)) addCall(type, *constructor, role);
    }
    addFieldReads(type, false);
    if (isEnum(type)) addOverridableCalls(type);
}

void Planner::buildUserObject(const Type* type, Role role) {
    const ClassSymbol& symbol = *type->symbol;
    if (isHidden(symbol)) return;
    for (const Method* constructor : constructorsOf(java_, symbol)) addCall(type, *constructor, role);
    for (const Method* method : methodsOf(symbol)) {
        if (!method->isStatic) continue;
        if (role == Role::Checked || gives(java_, *method, nullptr)) addCall(type, *method, role);
    }
    addFieldReads(type, true);
    addSubclasses(type);
    if (role == Role::Checked) addInitialisation(type);
    if (!cast_.contains({type, Role::Checked})) addNestmates(symbol);
}

void Planner::addSubclasses(const Type* type) {
    for (const ClassSymbol* other : types_.subclasses(type->symbol)) {
        const Type* subtype = other == type->symbol || isHidden(*other) ? nullptr : types_.instanceBelow(*other, type);
        if (subtype) cast(subtype, Role::Passed);
    }
    for (const ClassSymbol* other : types_.related().incomplete) {
        if (std::ranges::count(supertypeNames(*other->declaration), type->symbol->name) > 0)
            giveUp(fmt::format("the client cannot use {}: a supertype of it cannot be found", qualifiedName(*other)));
    }
}

/// A builder inside a class, or a factory around it, can do with its private parts what no client can.
void Planner::addNestmates(const ClassSymbol& symbol) {
    ClassList mates = java_.memberClasses(symbol);
    std::erase_if(mates, [](const ClassSymbol* member) { return member->access == Access::Private; });
    const auto isPrivate = [](const Method* constructor) { return constructor->access == Access::Private; };
    if (symbol.owner && !isEnum(symbol.erased) && std::ranges::any_of(java_.methods(symbol, "<init>"), isPrivate))
        mates.push_back(symbol.owner);
    const auto namesIt = [&](const Method* method) {
        return isWorthCalling(*method) && (gives(java_, *method, &symbol) || takes(java_, *method, &symbol));
    };
    for (const ClassSymbol* mate : mates) {
        if (!isInnerMember(*mate) && std::ranges::none_of(java_.methods(*mate), namesIt)) continue;
        const Type* const type = types_.instanceOf(*mate);
        if (cast_.contains({type, Role::Checked})) continue;
        cast(type, Role::Passed);
        for (const Method* method : java_.methods(*mate)) {
            if (method->isStatic && namesIt(method)) addCall(type, *method, Role::Passed);
        }
    }
}

/// A class with nothing to call can still fail when the read of a field initialises it.
void Planner::addInitialisation(const Type* type) {
    const ClassSymbol& symbol = *type->symbol;
    const ast::ClassDeclaration& declaration = *symbol.declaration;
    const bool hasCode =
        !declaration.state.empty() || !declaration.methods.empty() ||
        std::ranges::any_of(declaration.constants, [](const auto& one) { return one.body != nullptr; });
    const auto initialises = [&](const Method* method) {
        return method->owner == &symbol && (method->isStatic || isEnum(type));
    };
    if (!hasCode || !constructorsOf(java_, symbol).empty() || std::ranges::any_of(methodsOf(symbol), initialises) ||
        !java_.staticInitializer(symbol)) {
        return;
    }
    for (const semantics::Field* field : java_.fields(symbol)) {
        if (field->isStatic && field->access != Access::Private && !field->isSynthetic && field->ordinal <= 0)
            add({.pattern = types_.name(type) + '.' + field->name, .isChecked = true, .isBareRead = true});
    }
}

void Planner::addCall(const Type* type, const Method& method, Role role) {
    if (std::ranges::count(entryMethods_, &method) > 0) return;
    attempt(describe(method), [&] {
        Step step = call(type, method);
        // A helper, such as the node of a list, often takes what only the class around it can make.
        if (role == Role::Checked && !method.isAbstract && !isHelper(*type->symbol)) require(step, describe(method));
        add(std::move(step));
    });
}

Step Planner::call(const Type* type, const Method& method) {
    const Signature signature = types_.signature(type, method);
    const bool isPublic = method.access == Access::Public && method.owner->access == Access::Public;
    if (!isPublic && method.owner->package != types_.package()) assume(packageRule);
    if (method.owner->origin == ir::Origin::User) noteExits(*type->symbol, method);
    Step step{.isChecked = true};
    std::string callee;
    if (method.isConstructor() && isInnerMember(*method.owner)) {
        step.arguments.push_back({types_.instanceOf(*method.owner->owner)});
        callee = "$0.new " + method.owner->name;
    } else if (method.isConstructor()) {
        callee = "new " + types_.name(type);
    } else if (method.isStatic) {
        callee = types_.name(method.owner->erased) + '.' + method.name;
    } else {
        const bool isMadeOnTheSpot = isEnum(type) || (type->symbol->isInterface() && !method.isAbstract);
        step.arguments.push_back({type, isMadeOnTheSpot ? Source::Any : Source::Held});
        callee = "$0." + method.name;
        // The other objects of an interface are the JDK's, or the client's own callbacks.
        if (type->symbol->isInterface() && method.isAbstract) step.guard = heldObjectIsUsers;
    }
    std::vector<std::string> passed;
    for (std::size_t i = 0; i < signature.parameters.size(); ++i) {
        passed.push_back(fmt::format("${}", step.arguments.size()));
        const bool mayBeNull = signature.parameters[i]->isReference() && isNullable(method, i);
        step.arguments.push_back({signature.parameters[i], mayBeNull ? Source::Nullable : Source::Any});
    }
    step.pattern = fmt::format("{}({})", callee, fmt::join(passed, ", "));
    const auto namesakes = method.isConstructor() ? java_.methods(*method.owner, method.name)
                                                  : java_.members().findMethods(*type->symbol, method.name);
    step.isOverloaded = std::ranges::any_of(namesakes, [&](const Method* other) {
        return other != &method && other->parameters.size() == method.parameters.size();
    });
    if (signature.result->isReference()) {
        step.result = signature.result;
        step.declared = method.isConstructor() ? type : method.result;
    }
    return step;
}

/// An object gets to the client as a result, inside an argument, or as the argument of a callback.
void Planner::noteExits(const ClassSymbol& receiver, const Method& method) {
    const semantics::Signature declared = java_.members().signature(java_.classes().thisType(receiver), method);
    noteExit(declared.result);
    for (const Type* parameter : declared.parameters)
        if (method.isAbstract || !isClass(parameter, "java.lang.Object")) noteExit(parameter);
}

/// A public field hands out what it holds. So does any other non-private constant that is an object of the user's.
void Planner::addFieldReads(const Type* type, bool isStatic) {
    for (const ClassSymbol* ancestor : java_.ancestors(*type->symbol)) {
        if (ancestor->origin != ir::Origin::User) continue;
        for (const semantics::Field* field : java_.fields(*ancestor)) {
            if (field->isStatic != isStatic || field->isSynthetic || field->ordinal >= 0) continue;
            const bool isVisible = field->access == Access::Public ||
                                   (field->access != Access::Private && isStatic && isUserClass(field->type));
            const bool isHiddenBelow = java_.members().findField(*type->symbol, field->name) != field;
            if (!isVisible || isHiddenBelow || !field->type->isReference()) continue;
            noteExit(java_.members().fieldType(java_.classes().thisType(*type->symbol), *field));
            Step read{.pattern = (isStatic ? types_.name(type) : "$0") + '.' + field->name,
                      .result = types_.concrete(java_.members().fieldType(type, *field)),
                      .declared = field->type,
                      .isChecked = true};
            if (!isStatic) read.arguments.push_back({type, isEnum(type) ? Source::Any : Source::Held});
            add(std::move(read));
        }
    }
}

/// Those written in the user's code, inherited ones too.
std::vector<const Method*> Planner::methodsOf(const ClassSymbol& symbol) {
    std::vector<const Method*> methods;
    std::set<std::string_view> seen;
    for (const ClassSymbol* ancestor : java_.ancestors(symbol)) {
        if (ancestor->origin != ir::Origin::User) continue;
        for (const Method* declared : java_.methods(*ancestor)) {
            if (declared->isConstructor() || !seen.insert(declared->name).second) continue;
            std::ranges::copy_if(java_.members().findMethods(symbol, declared->name), std::back_inserter(methods),
                                 [](const Method* method) { return isWorthCalling(*method); });
        }
    }
    return methods;
}

} // namespace jhorn::frontend::harness
