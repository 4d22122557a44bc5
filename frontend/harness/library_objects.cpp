// What a client can do with arrays, and how it makes arguments on the spot.
#include "frontend/harness/planner.hpp"
#include "frontend/semantics/classes/jdk_index.hpp"
#include "frontend/semantics/classes/members.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace jhorn::frontend::harness {
namespace {

using Source = Argument::Source;

constexpr std::string_view indexInArray = "$1 >= 0 && $1 < $0.length";

/// In the order of `TypeKind`.
constexpr std::array boxes{"Boolean", "Byte", "Short", "Character", "Integer", "Long", "Float", "Double"};

/// For an argument of a collection type, the client makes the first of these that fits.
constexpr std::array collections{"ArrayList", "HashSet", "ArrayDeque",    "LinkedList",    "LinkedHashSet", "TreeSet",
                                 "Stack",     "HashMap", "LinkedHashMap", "PriorityQueue", "TreeMap"};

Maker creation(const Type* type, std::string pattern, std::vector<Argument> arguments = {}) {
    return {
        .create = {.pattern = std::move(pattern), .arguments = std::move(arguments), .result = type, .declared = type}};
}

Maker delegation(const Type* type) {
    return {Maker::Kind::Delegation, {.arguments = {{type}}, .result = type}};
}

/// With the abstract ones that have no model.
std::vector<const Method*> declaredMethods(semantics::Program& java, const ClassSymbol& symbol) {
    std::vector<const Method*> methods = java.methods(symbol);
    for (const std::string_view name : semantics::jdk::abstractMethodNames(symbol.details->jdkEntry))
        for (const Method* method : java.members().declaredMethods(symbol, name))
            if (std::ranges::count(methods, method) == 0) methods.push_back(method);
    return methods;
}

} // namespace

// Objects that the client holds

Step Planner::store(const Type* array) {
    return {.pattern = "$0[$1] = $2",
            .arguments = {{array, Source::Held}, {java_.primitive(TypeKind::Int)}, {array->element}}};
}

void Planner::holdArray(const Type* type) {
    assume("The client may change arrays that it passed or was handed, but stores no null in them.");
    Step change = store(type);
    change.guard = indexInArray;
    if (type->element->isReference()) {
        add({.pattern = "$0[$1]",
             .arguments = {change.arguments[0], change.arguments[1]},
             .guard = change.guard,
             .result = type->element,
             .declared = type->element});
    }
    add(std::move(change));
}

std::vector<const Method*> Planner::abstractMethods(const ClassSymbol& symbol) {
    const ClassSymbol& object = *types_.library("java.lang.Object")->symbol;
    std::vector<const Method*> methods;
    for (const ClassSymbol* ancestor : java_.ancestors(symbol)) {
        for (const Method* method : declaredMethods(java_, *ancestor)) {
            if (!method->isAbstract) continue;
            const auto isSame = [&](const Method* other) {
                return other->access == semantics::Access::Public && other->parameters == method->parameters;
            };
            if (std::ranges::count(java_.members().findMethods(symbol, method->name), method) > 0 &&
                std::ranges::none_of(java_.methods(object, method->name), isSame)) {
                methods.push_back(method);
            }
        }
    }
    return methods;
}

// Makers

std::vector<Maker> Planner::makersOf(const Type* type) {
    std::vector<Maker> makers;
    if (type->kind == TypeKind::Array) {
        makers = {arrayMaker(type)};
    } else if (isEnum(type)) {
        makers = constantMakers(type);
    } else if (!isUserClass(type)) {
        makers = libraryMakers(type);
        if (!type->symbol->isFinal) addTestedSubtypes(type, makers);
    } else if (type->symbol->isInterface() && !isHidden(*type->symbol) &&
               !type->symbol->declaration->modifiers.has(ast::Modifier::Sealed)) {
        makers = {callbackMaker(type)};
    }
    for (const Maker& maker : makers) {
        followTypes(maker.create);
        if (maker.fill) followTypes(*maker.fill);
    }
    return makers;
}

Maker Planner::arrayMaker(const Type* type) {
    if (type->element->kind == TypeKind::Class && !type->element->symbol->isFinal)
        assume("An array that the client makes is of the declared type, not of a subtype.");
    std::string pattern = "new " + types_.name(type);
    pattern.insert(pattern.find('[') + 1, "$0");
    Maker maker = creation(type, std::move(pattern), {{java_.primitive(TypeKind::Int)}});
    maker.create.guard = "$0 >= 0";
    maker.fill = store(type);
    return maker;
}

std::vector<Maker> Planner::constantMakers(const Type* type) {
    if (!type->symbol->isModelled) throw Inexpressible("it has no model");
    std::vector<Maker> makers;
    if (isHidden(*type->symbol)) return makers;
    for (const semantics::Field* field : java_.fields(*type->symbol)) {
        if (field->ordinal < 0) continue;
        makers.push_back(creation(type, types_.name(type) + '.' + field->name));
        makers.back().create.isChecked = true;
    }
    return makers;
}

std::vector<Maker> Planner::libraryMakers(const Type* type) {
    const ClassSymbol& symbol = *type->symbol;
    const std::string name = types_.name(type);
    const Type* const string = types_.library("java.lang.String");
    const auto box = std::ranges::find(boxes, symbol.name);
    if (!symbol.isModelled && !isSmallInterface(symbol)) throw Inexpressible("it has no model");
    if (isClass(type, "java.lang.Object")) return objectMakers();
    if (type == string) return {{Maker::Kind::Input, {.result = type}}};
    if (symbol.package == "java.lang" && box != boxes.end()) {
        return {creation(type, name + ".valueOf($0)", {{java_.primitive(static_cast<TypeKind>(box - boxes.begin()))}})};
    }
    if (isClass(type, "java.lang.Number")) {
        std::vector<Maker> makers;
        for (const char* number : {"Integer", "Long", "Double", "Float", "Short", "Byte"}) {
            makers.push_back(delegation(types_.library(fmt::format("java.lang.{}", number))));
        }
        assume("A Number is a boxed primitive.");
        return makers;
    }
    if (isClass(type, "java.lang.CharSequence")) {
        assume("A CharSequence is a String or a StringBuilder.");
        return {delegation(string), delegation(types_.library("java.lang.StringBuilder"))};
    }
    if (isClass(type, "java.lang.StringBuilder") || isClass(type, "java.lang.StringBuffer")) {
        return {creation(type, fmt::format("new {}($0)", name), {{string}})};
    }
    if (isClass(type, "java.util.Random")) {
        return {creation(type, "new java.util.Random($0)", {{java_.primitive(TypeKind::Long)}})};
    }
    if (isClass(type, "java.util.Optional")) {
        return {creation(type, "java.util.Optional.empty()"),
                creation(type, "java.util.Optional.of($0)", {{types_.argument(type, 0)}})};
    }
    const auto isPlain = [](const Method* constructor) { return constructor->parameters.empty(); };
    if (types_.isErasedSubtype(type, types_.library("java.lang.Throwable")) &&
        std::ranges::any_of(java_.methods(symbol, "<init>"), isPlain) && !symbol.isAbstract) {
        assume("An exception that the client passes has no message and no cause.");
        return {creation(type, fmt::format("new {}()", name))};
    }
    if (std::vector<Maker> makers = collectionMakers(type); !makers.empty()) return makers;
    if (isSmallInterface(symbol)) return {callbackMaker(type)};
    throw Inexpressible("it does not know how to make one");
}

std::vector<Maker> Planner::collectionMakers(const Type* type) {
    const auto isA = [&](std::string_view name) { return java_.isSubtype(type->symbol->erased, types_.library(name)); };
    const bool isMap = isA("java.util.Map");
    if (!isMap && !isA("java.lang.Iterable")) return {};
    for (const char* name : collections) {
        const Type* const chosen = types_.library(fmt::format("java.util.{}", name));
        if (!java_.isSubtype(chosen, type->symbol->erased)) continue;
        assume(fmt::format("An argument of type {} that the client makes is of class {}, and holds no null.",
                           type->symbol->name, name));
        Maker maker = creation(type, fmt::format("new java.util.{}()", name));
        maker.create.declared = chosen;
        maker.fill = {.pattern = isMap ? "$0.put($1, $2)" : "$0.add($1)",
                      .arguments = {{chosen, Source::Held}, {types_.argument(type, 0)}}};
        if (isMap) maker.fill->arguments.push_back({types_.argument(type, 1)});
        return {maker};
    }
    return {};
}

std::vector<Maker> Planner::objectMakers() {
    assume("An argument of type Object, or of a type variable, is a plain object, a string, an Integer, an object of a "
           "class that the code tests for, or any object that the client holds.");
    const Type* const object = types_.library("java.lang.Object");
    return {creation(object, fmt::format("new {}()", types_.name(object))),
            delegation(types_.library("java.lang.String")), delegation(types_.library("java.lang.Integer"))};
}

/// A few classes stand for all those of a library type, so they must include any that the user's code tells apart.
void Planner::addTestedSubtypes(const Type* type, std::vector<Maker>& makers) {
    for (const Type* tested : types_.related().testedTypes) {
        if (tested == type->symbol->erased || !types_.isErasedSubtype(tested, type)) continue;
        attempt(describe(tested), [&] {
            const Type* subtype =
                tested->symbol ? types_.instanceBelow(*tested->symbol, type) : types_.concrete(tested);
            const auto givesIt = [&](const Maker& maker) { return maker.create.result == subtype; };
            if (subtype && std::ranges::none_of(makers, givesIt)) makers.push_back(delegation(subtype));
        });
    }
}

Maker Planner::callbackMaker(const Type* type) {
    assume("A callback implements the abstract methods. It may call back in and return anything, null too, but does "
           "not throw.");
    Maker maker = creation(type, fmt::format("new {}()", types_.name(type)));
    maker.kind = Maker::Kind::Callbacks;
    for (const Method* method : abstractMethods(*type->symbol)) {
        const semantics::Signature raw = java_.members().signature(type->symbol->erased, *method);
        Callback callback{method->name,
                          {java_.types().erasure(raw.parameters), java_.erasure(raw.result)},
                          types_.signature(type, *method)};
        for (const Type* parameter : callback.concrete.parameters) cast(parameter, Role::Handed);
        followTypes({.arguments = {{callback.concrete.result}}});
        maker.callbacks.push_back(std::move(callback));
    }
    return maker;
}

} // namespace jhorn::frontend::harness
