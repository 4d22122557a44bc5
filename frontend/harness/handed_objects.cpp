// What a client can do with an object that it is handed, whose class may be any below the declared type.
#include "frontend/harness/planner.hpp"
#include "frontend/semantics/classes/class_table.hpp"
#include "frontend/semantics/classes/members.hpp"

#include <fmt/format.h>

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
    return type->kind == TypeKind::Array || isUserClass(type) || isClass(type, "java.lang.Object") ||
           type->symbol->isInterface() || std::ranges::any_of(type->arguments, isChangeable);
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

} // namespace

bool Planner::isSmallInterface(const ClassSymbol& symbol) {
    return symbol.isInterface() && symbol.isModelled && abstractMethods(symbol).size() <= maxAbstractMethods;
}

void Planner::receive(const Type* type) {
    if (type->kind == TypeKind::Array || type->symbol->isFinal) return;
    const ClassSymbol& symbol = *type->symbol;
    // All classes lie below Object; `reportUnknownObjects` sees to those that turn up.
    if (!isClass(type, "java.lang.Object")) {
        for (const ClassSymbol* below : types_.subclasses(&symbol)) {
            if (const Type* subtype = types_.instanceBelow(*below, type)) cast(subtype, Role::Held);
        }
    }
    if (!isUserClass(type) && (symbol.isInterface() || symbol.isAbstract)) {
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
    bool isUnderstood = isSmallInterface(*type->symbol);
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

/// What is handed out as an `Object` may be of a class for which the client has no steps. Arrays are `Cloneable`.
void Planner::reportUnknownObjects() {
    const Type* const object = types_.library("java.lang.Object");
    if (!cast_.contains({object, Role::Handed})) return;
    std::string guard = "(isUserObject($0) || $0 instanceof java.lang.Cloneable || $0 instanceof java.lang.Iterable || "
                        "$0 instanceof java.util.Map || $0 instanceof java.util.Optional)";
    std::set<std::string> known;
    for (const auto& [type, role] : cast_) {
        if (type != object && !hidesLikeObject(type)) known.insert(types_.name(type));
    }
    for (const std::string& name : known) guard += fmt::format(" && !($0 instanceof {})", name);
    giveUpOnHolding(object, "the client cannot use the class of an object that it is handed as an Object", guard);
}

} // namespace jhorn::frontend::harness
