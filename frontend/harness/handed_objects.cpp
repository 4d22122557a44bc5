// What a client can do with an object that it is handed, whose class may be any below the declared type.
#include "frontend/harness/planner.hpp"
#include "frontend/semantics/classes/class_table.hpp"
#include "frontend/semantics/classes/members.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace jhorn::frontend::harness {
namespace {

using Source = Argument::Source;

/// An interface with more abstract methods, such as `List`, is neither called nor implemented by the client.
constexpr std::size_t maxAbstractMethods = 3;

constexpr std::string_view indexInCollection = "$1 >= 0 && $1 < $0.size()";

/// How the client gets at what a container holds.
struct ElementRead {
    std::string_view container;
    std::size_t typeArgument;
    std::string_view pattern;
    std::string_view guard;
};

constexpr auto elementReads = std::to_array<ElementRead>({
    {"java.util.Collection", 0, "$0.toArray()[$1]", indexInCollection},
    {"java.util.Map", 0, "$0.keySet().toArray()[$1]", indexInCollection},
    {"java.util.Map", 1, "$0.values().toArray()[$1]", indexInCollection},
    {"java.util.Map.Entry", 0, "$0.getKey()", ""},
    {"java.util.Map.Entry", 1, "$0.getValue()", ""},
    {"java.util.Optional", 0, "$0.get()", "$0.isPresent()"},
    {"java.util.Iterator", 0, "$0.next()", "!isUserObject($0)"},
});

/// Whether the client could do anything to an object of this type, or to one that it contains.
bool isChangeable(const Type* type) {
    return type->kind == TypeKind::Array || isUserClass(type) || !type->symbol->isFinal ||
           std::ranges::any_of(type->arguments, isChangeable);
}

/// The JDK's own objects of these types only wrap other code, which may be the user's, and refuse no call.
bool isFunction(const Type* type) {
    return type->symbol->package == "java.util.function" || isClass(type, "java.util.Comparator") ||
           isClass(type, "java.lang.Runnable") || isClass(type, "java.util.concurrent.Callable");
}

/// These have no methods, and an array or a collection may be behind them.
bool hidesLikeObject(const Type* type) {
    return isClass(type, "java.io.Serializable") || isClass(type, "java.lang.Cloneable");
}

bool hasNothingToChange(const Type* type) {
    const ClassSymbol& symbol = *type->symbol;
    if (symbol.package == "java.lang")
        return !symbol.name.starts_with("StringBu") && symbol.name != "Iterable" && symbol.name != "Appendable";
    return symbol.package == "java.math" || symbol.package == "java.time" || symbol.name.starts_with("Optional") ||
           isEnum(type) || isFunction(type);
}

/// Whether the client leaves uncalled a method of the JDK that may run code which the object wraps.
bool mayHideUsersCode(const Type* type) {
    if (isUserClass(type) || isFunction(type) || isClass(type, "java.lang.Object") || hidesLikeObject(type))
        return false;
    const bool isValue = type->symbol->isFinal && hasNothingToChange(type);
    return !isValue && !isClass(type, "java.lang.StringBuilder");
}

/// A cast to one of these gives the client nothing more to call.
bool isBare(const ClassSymbol& symbol) {
    return hidesLikeObject(symbol.erased) || symbol.binaryName == "java.lang.Enum" ||
           symbol.binaryName == "java.lang.Record";
}

} // namespace

bool Planner::isSmallInterface(const ClassSymbol& symbol) {
    return symbol.isInterface() && abstractMethods(symbol).size() <= maxAbstractMethods;
}

void Planner::receive(const Type* type) {
    if (type->kind == TypeKind::Array) return;
    const ClassSymbol& symbol = *type->symbol;
    if (mayHideUsersCode(type)) {
        giveUpOnHolding(type, fmt::format("the client cannot run the code of yours behind the {}", describe(type)),
                        std::string(heldObjectWrapsUsers));
    }
    if (symbol.isFinal) return;
    if (isClass(type, "java.lang.Object")) {
        // All classes lie below Object; `reportUnknownObjects` sees to those that the client has no other use for.
        for (const Type* held : TypeList(held_))
            if (isUserClass(held)) addDowncasts(held);
    } else {
        addDowncasts(type);
    }
    if (!isUserClass(type) && (symbol.isAbstract || !isHarmlessSuperclass(symbol))) {
        if (hidesLikeObject(type)) cast(types_.library("java.lang.Object"), Role::Handed);
        if (symbol.package == "java.util.stream") return giveUpOnHolding(type, "the client cannot run a stream");
        if (!isSmallInterface(symbol)) {
            return giveUpOnHolding(
                type, fmt::format("the client cannot call the methods of a {} of your own", describe(type)),
                std::string(heldObjectIsUsers));
        }
        addInterfaceCalls(type);
    }
    addOverridableCalls(type);
}

void Planner::addDowncasts(const Type* type) {
    if (type->symbol->isFinal) return;
    for (const ClassSymbol* below : types_.subclassesWithLocal(type->symbol)) {
        const Type* const instance = types_.instanceBelow(*below, type);
        // With a wildcard or a type variable in play, the type arguments need not match.
        addDowncast(type, instance ? instance : types_.instanceOf(*below), *below);
    }
}

/// An object that is handed out as `from` may be an `actual`, and so a `to`. Where the client cannot name a class, it
/// casts to the supertypes of that class.
void Planner::addDowncast(const Type* from, const Type* actual, const ClassSymbol& to) {
    if (types_.isErasedSubtype(from, to.erased) || isBare(to)) return;
    if (isLocal(to) || isHidden(to)) {
        for (const ClassSymbol* super : java_.classes().direct(to).all) addDowncast(from, actual, *super);
    }
    if (isLocal(to)) return;
    const Type* target = types_.instanceBelow(to, from);
    if (!target) target = types_.supertype(actual, to);
    cast(target, &to == actual->symbol ? Role::Held : Role::Handed);
    downcasts_.emplace_back(from, target);
}

/// No test at run time tells a `Box<String>` from a `Box<Integer>`, so `feeds` forbids some casts.
void Planner::reportUncheckedDowncasts() {
    for (const auto& [from, to] : downcasts_) {
        if (feeds(types_, from, to) || std::ranges::count(plan_.supplies, to, &Supply::type) == 0) continue;
        giveUpOnHolding(from, fmt::format("the client cannot cast from {} to {}", describe(from), describe(to)),
                        fmt::format("{} && $0 instanceof {}", heldObjectIsUsers, types_.name(to)));
    }
}

void Planner::addInterfaceCalls(const Type* type) {
    for (const Method* method : abstractMethods(*type->symbol)) {
        Step step = call(type, *method);
        if (isFunction(type) || isClass(type, "java.lang.Iterable")) step.guard.clear();
        add(std::move(step));
    }
}

/// A class that the client cannot name may override `toString`, or any other method that the JDK implements.
void Planner::addOverridableCalls(const Type* type) {
    const ClassSymbol& object = *types_.library("java.lang.Object")->symbol;
    for (const std::string& name : types_.related().nestedMethodNames) {
        std::vector<const Method*> methods = java_.members().findMethods(*type->symbol, name);
        if (methods.empty()) methods = java_.methods(object, name);
        for (const Method* method : methods) {
            if (method->owner->origin == ir::Origin::User || method->access != semantics::Access::Public ||
                method->isStatic || method->isFinal || method->isAbstract) {
                continue;
            }
            Step step = call(type, *method);
            step.arguments.front().source = isEnum(type) ? Source::Any : Source::Held;
            step.guard = heldObjectIsUsers;
            if (isFunction(type)) step.guard += fmt::format(" || {}", heldObjectWrapsUsers);
            step.mayRefuse = true;
            add(std::move(step));
        }
    }
}

void Planner::holdLibraryObject(const Type* type) {
    if (!hasNothingToChange(type))
        assume(
            "The client does not change objects of the JDK's classes, such as lists, once it has passed or got them.");
    addElementReads(type);
}

void Planner::addElementReads(const Type* type) {
    if (java_.classes().typeParameters(*type->symbol).empty() || isClass(type, "java.lang.Class")) return;
    if (!type->arguments.empty() && std::ranges::none_of(type->arguments, isChangeable)) return;
    bool isUnderstood = isFunction(type) || (type->symbol->isModelled && isSmallInterface(*type->symbol));
    for (const ElementRead& read : elementReads) {
        const Type* container = types_.supertype(type, *types_.library(read.container)->symbol);
        if (!container) continue;
        isUnderstood = true;
        Step step{.pattern = std::string(read.pattern),
                  .arguments = {{type, Source::Held}},
                  .guard = std::string(read.guard),
                  .result = types_.argument(container, read.typeArgument),
                  .declared = types_.library("java.lang.Object")};
        if (read.guard == indexInCollection) step.arguments.push_back({java_.primitive(TypeKind::Int)});
        if (isChangeable(step.result)) add(std::move(step));
    }
    if (!isUnderstood)
        giveUpOnHolding(type, fmt::format("the client cannot get at the objects in a {}", describe(type)));
}

/// What comes back under a type variable is what the client put in. Under any other name for `Object` it may be new.
void Planner::noteExit(const Type* declared) {
    if (declared == nullptr || declared->kind == TypeKind::Variable) return;
    if (declared->kind == TypeKind::Wildcard) hasUntypedExit_ |= !declared->upper && !declared->lower;
    if (declared->kind == TypeKind::Class)
        hasUntypedExit_ |=
            isClass(declared, "java.lang.Object") || hidesLikeObject(declared) || java_.classes().isRaw(declared);
    noteExit(declared->element);
    noteExit(declared->upper);
    noteExit(declared->lower);
    for (const Type* argument : declared->arguments) noteExit(argument);
}

/// Whether its steps see to an object of its class whose type arguments are unknown.
bool Planner::coversItsClass(const Type* type) {
    const Type* const object = types_.library("java.lang.Object");
    const auto isObject = [&](const Type* argument) { return argument == object; };
    return feeds(types_, object, type) && (isUserClass(type) || std::ranges::all_of(type->arguments, isObject));
}

/// What is handed out as an `Object` may be of a class for which the client has no steps. Arrays are `Cloneable`.
void Planner::reportUnknownObjects() {
    const Type* const object = types_.library("java.lang.Object");
    if (!cast_.contains({object, Role::Handed})) return;
    // A type of the JDK that the client only passes has no steps that would run the user's code.
    std::set<std::string> held;
    std::set<std::string> called;
    for (const Type* type : held_) {
        if (type == object || hidesLikeObject(type) || (hasUntypedExit_ && !coversItsClass(type))) continue;
        const std::string test = fmt::format(" && !($0 instanceof {})", types_.name(type));
        held.insert(test);
        if (isUserClass(type) || cast_.contains({type, Role::Handed})) called.insert(test);
    }
    const std::string guard =
        fmt::format("({} || {}){} || ($0 instanceof java.lang.Cloneable || $0 instanceof java.lang.Iterable || "
                    "$0 instanceof java.util.Map || $0 instanceof java.util.Optional){}",
                    heldObjectIsUsers, heldObjectWrapsUsers, fmt::join(called, ""), fmt::join(held, ""));
    giveUpOnHolding(object, "the client cannot use the class of an object that it is handed as an Object", guard);
}

} // namespace jhorn::frontend::harness
