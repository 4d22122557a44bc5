#pragma once

#include "frontend/semantics/classes/class_table.hpp"

#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

namespace jhorn::frontend::semantics {

/// A method as a member of some type, whose type arguments have been substituted.
struct Signature {
    const Method* method = nullptr;
    TypeList typeParameters;
    TypeList bounds; ///< One for each type parameter.
    TypeList parameters;
    const Type* result = nullptr;
};

/// Fields and methods: those a class declares, those it inherits, and which one a virtual call runs.
class Members {
public:
    Members(ClassTable& classes, TypeFactory& types) : classes_(classes), types_(types) {}

    // Declared ones (declared_members.cpp): written, implicit, or known only from the JDK's index.
    const Field* declaredField(const ClassSymbol& owner, std::string_view name);
    const MethodList& declaredMethods(const ClassSymbol& owner, std::string_view name);
    std::vector<const Field*> modelledFields(const ClassSymbol& owner);
    /// Each once. Some may turn out to name no modelled method.
    static std::vector<std::string_view> methodNames(const ClassSymbol& owner);
    MethodList modelledMethods(const ClassSymbol& owner);
    /// One that lookups do not find.
    Field& newField(const ClassSymbol& owner, std::string_view name, const Type* type);
    const Field& addSyntheticField(const ClassSymbol& owner, std::string name, const Type* type);
    /// A public instance method, which lookups do not find.
    Method& newMethod(const ClassSymbol& owner, std::string_view name, TypeList parameters, const Type* result);

    /// What the method is known by, where nothing declares it.
    struct Undeclared {
        const ClassSymbol* owner;
        std::string name;
        TypeList parameters;
        const Type* result;
        bool isStatic = true;
        bool isMissing = true; ///< If not, it stands for an operation of the JVM.

        auto operator<=>(const Undeclared&) const = default;
    };
    /// One without a body, which lookups do not find.
    const Method& undeclaredMethod(const Undeclared& key);
    /// Of its `throws` clause, without type parameters and missing classes.
    ClassList checkedExceptions(const Method& method);

    /// Makes a new method the only one of its name in a closure class or an anonymous class.
    static void install(const Method& method) { method.owner->details->declaredMethods[method.name] = {&method}; }

    // Inherited ones too (member_lookup.cpp).
    const Field* findField(const ClassSymbol& symbol, std::string_view name);
    /// Without those that are overridden or hidden.
    const MethodList& findMethods(const ClassSymbol& symbol, std::string_view name);
    MethodList findMethods(const Type* type, std::string_view name);
    const Type* fieldType(const Type* site, const Field& field);
    Signature signature(const Type* site, const Method& method);
    /// The one abstract method of a functional interface, else null.
    const Method* functionalMethod(const ClassSymbol& symbol);
    bool isAccessible(const Symbol& member, const ClassSymbol& from);
    /// Outside its package, a subclass may call a protected method only on objects of its own kind (JLS 6.6.2).
    bool isProtectedFrom(const Method& method, const Type* receiver, const ClassSymbol& from);

    // Dispatch (dispatch.cpp).
    const Method& implementation(const ClassSymbol& receiver, const Method& method);
    /// The method that a bridge calls; null for any other method.
    [[nodiscard]] const Method* bridged(const Method& method) const;

private:
    const Field* writtenField(const ClassSymbol& owner, std::string_view name);
    const Field* implicitField(const ClassSymbol& owner, std::string_view name);
    const Method& writtenMethod(const ClassSymbol& owner, const ast::Method& declaration);
    const Method& jdkMethod(const ClassSymbol& owner, std::string_view name, const jdk::Declaration& declaration);
    const Method* implicitEnumMethod(const ClassSymbol& owner, std::string_view name);
    const Method* implicitRecordMethod(const ClassSymbol& owner, std::string_view name);
    const Method* implicitMethod(const ClassSymbol& owner, std::string_view name, const MethodList& written);
    TypeList parameterTypes(const std::vector<ast::Parameter>& parameters, const Scope& scope);

    /// Whether, as members of `site`, the one has the signature of the other or of its erasure.
    bool sameSignature(const Type* site, const Method& one, const Method& other);
    void addUnlessOverridden(const Type* site, const Method& method, MethodList& methods);
    std::vector<std::string_view> abstractMethodNames(const ClassSymbol& symbol);

    bool overrides(const ClassSymbol& receiver, const Method& method, const Method& overridden);
    void checkOverride(const Method& method, const Method& overridden);
    const Method* fromClasses(const ClassSymbol& receiver, const Method& method);
    const Method* fromInterfaces(const ClassSymbol& receiver, const Method& method);
    const Method* missingOverride(const ClassSymbol& receiver, const Method& method);
    const Method* select(const ClassSymbol& receiver, const Method& method);
    const Method& bridge(const Method& target, const Method& method);

    ClassTable& classes_;
    TypeFactory& types_;
    std::deque<Field> fields_;
    std::deque<Method> methods_;
    std::deque<Scope> scopes_;
    std::map<std::pair<const ClassSymbol*, const Method*>, const Method*> implementations_;
    std::map<std::pair<const Method*, TypeList>, const Method*> bridges_;
    std::unordered_map<const Method*, const Method*> bridgeTargets_;
    std::map<Undeclared, const Method*> undeclared_;
};

} // namespace jhorn::frontend::semantics
