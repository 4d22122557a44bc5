#pragma once

#include "frontend/semantics/classes/class_details.hpp"
#include "frontend/semantics/classes/jdk_index.hpp"
#include "frontend/semantics/classes/scope.hpp"
#include "frontend/semantics/symbols.hpp"
#include "frontend/semantics/types/type_factory.hpp"
#include "frontend/syntax/ast.hpp"
#include "frontend/syntax/sources.hpp"

#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace jhorn::frontend::semantics {

/// Finds classes by name, and knows their type parameters and supertypes and what a type's name means.
class ClassTable {
public:
    ClassTable(Sources& sources, TypeFactory& types);

    [[noreturn]] void fail(ir::Position position, std::string cause) const;

    /// Whether names may be missing, and the JDK has signatures alone.
    [[nodiscard]] bool isOpen() const { return isOpen_; }
    /// Every class so far, in the order of their first mention.
    [[nodiscard]] const std::deque<ClassSymbol>& all() const { return symbols_; }

    // Loading (class_table.cpp). Each `find` gives null if there is none.
    const ClassSymbol* findTopLevel(std::string_view qualifiedName);
    /// The class of this very unit, even if another declares one of the same name.
    const ClassSymbol& topLevel(const ast::CompilationUnit& syntax, const ast::ClassDeclaration& declaration);
    /// Declared or inherited.
    const ClassSymbol* findMember(const ClassSymbol& owner, std::string_view name);
    const ClassSymbol* findQualified(std::string_view qualifiedName);
    /// One that the JDK is known to have.
    const ClassSymbol& library(std::string_view binaryName);
    bool hasPackage(std::string_view name);
    /// A local class, which is added to the scope.
    const ClassSymbol& declareLocal(const ast::ClassDeclaration& declaration, Scope& scope);
    /// An anonymous class, or without a declaration a closure class. `setSupertypes` completes it.
    const ClassSymbol& declareUnnamed(const ast::ClassDeclaration* declaration, ir::Position position,
                                      const Scope& scope);
    static const MemberIndex& index(const ClassSymbol& symbol);

    // The hierarchy (hierarchy.cpp).
    const Type* thisType(const ClassSymbol& symbol);
    /// Those of its enclosing instances first.
    const TypeList& typeParameters(const ClassSymbol& symbol) { return thisType(symbol)->arguments; }
    std::size_t ownTypeParameterCount(const ClassSymbol& symbol);
    Scope bodyScope(const ClassSymbol& symbol, bool isStatic);
    void setSupertypes(const ClassSymbol& symbol, TypeList supertypes);
    const DirectSupertypes& direct(const ClassSymbol& symbol);
    /// The direct subclasses of a sealed class; none for any other.
    ClassList permitted(const ClassSymbol& symbol);
    /// Itself first, `Object` last.
    const ClassList& ancestors(const ClassSymbol& symbol);
    /// The length of the longest way up to `Object`.
    int depth(const ClassSymbol& symbol);
    bool isSubclass(const ClassSymbol& sub, const ClassSymbol& super);
    bool isErasedSubtype(const Type* sub, const Type* super);
    /// The supertype of that class, with its type arguments; null if there is none.
    const Type* asSuper(const Type* type, const ClassSymbol& super);
    /// The classes whose members a value of this type has: several for an intersection, `Object` for an array.
    ClassList classesOf(const Type* type);
    bool isRaw(const Type* type);

    // Names of types (type_names.cpp).
    /// A type parameter, or the erased type of a class; null if the name is neither.
    const Type* findType(std::string_view name, const Scope& scope);
    const Type* resolve(const ast::Type& type, const Scope& scope);
    const ClassSymbol& resolveClass(const ast::Type& type, const Scope& scope);
    const ClassSymbol& resolveClass(const ast::QualifiedName& name, const Scope& scope);
    const ClassSymbol& resolveMember(const Type* owner, const ast::Identifier& name);
    /// The type arguments that an inner class takes from an enclosing instance of type `outer` (which may be null).
    TypeList outerArguments(const ClassSymbol& symbol, const Type* outer);
    /// The class with the given type arguments of its own, and those of `outer` (which may be null).
    const Type* parameterize(const ClassSymbol& symbol, const Type* outer, const ast::TypeSegment& segment,
                             const Scope& scope);
    /// The type of the enclosing instance that an inner class's simple name implies; null if there is none.
    const Type* impliedOuter(const ClassSymbol& symbol, const Scope& scope);
    /// Adds them to the scope, and appends them to `declared`; `resolveBounds` completes them.
    void declareTypeParameters(const std::vector<ast::TypeParameter>& parameters, Scope& scope, TypeList& declared);
    void resolveBounds(const std::vector<ast::TypeParameter>& parameters, std::span<const Type* const> declared,
                       const Scope& scope);
    /// The classes from which static imports bring this name: by name, or else on demand.
    ClassList staticImports(const Unit& unit, std::string_view name, bool onDemand);
    [[noreturn]] void failUnknownName(const ast::Identifier& name, std::string_view what);

    // What an open world lacks (missing_classes.cpp).
    /// Stands for every class of this simple name that nothing declares.
    const ClassSymbol& missing(std::string_view name);
    /// The type of what nothing declares. It may be any type, even a primitive one.
    const Type* unknownType() { return missing("?").erased; }
    bool isUnknown(const Type* type) { return isOpen_ && pruned(type) == unknownType(); }
    /// Whether it is a missing class or has one among its supertypes; or an array or variable of such a type.
    bool isIncomplete(const Type* type);
    /// Whether the missing declarations could make one a subtype of the other.
    bool mayBeSubtype(const Type* sub, const Type* super);

    // Types in the JDK's index (jdk_signatures.cpp).
    TypeList readJdkTypes(std::string_view text, const TypeList& variables);
    void declareJdkTypeParameters(const jdk::Declaration& declaration, TypeList& declared);
    /// Of the last of the variables.
    void readJdkBounds(const jdk::Declaration& declaration, const TypeList& variables);

private:
    ClassSymbol& newClass(std::string binaryName, ClassSymbol::Nesting nesting, const Scope& enclosing);
    const ClassSymbol& declare(const ast::ClassDeclaration& declaration, std::string binaryName,
                               ClassSymbol::Nesting nesting, const Scope& enclosing);
    const ClassSymbol* declareFromJdk(std::string binaryName, const ClassSymbol* owner);
    const ClassSymbol* findDeclaredMember(const ClassSymbol& owner, std::string_view name);
    static std::string localBinaryName(const ClassSymbol& owner, const ast::ClassDeclaration* declaration);
    Unit& unitOf(const ast::CompilationUnit& syntax);

    DirectSupertypes declaredSupertypes(const ClassSymbol& symbol);
    const ClassSymbol& impliedSuperclass(const ClassSymbol& symbol);
    const TypeList& genericSupertypes(const ClassSymbol& symbol);

    const ClassSymbol* findInUnit(Unit& unit, std::string_view name);
    const ClassSymbol* findOnDemand(const Unit& unit, std::string_view name);
    /// Resolves as many segments as name a package and one class or type parameter; `used` says how many.
    const Type* resolveLeading(const ast::Type& type, const Scope& scope, std::size_t& used);
    const Type* resolveNamed(const ast::Type& type, const Scope& scope);

    const Type* readJdkType(std::string_view& text, const TypeList& variables);

    Sources& sources_;
    TypeFactory& types_;
    bool isOpen_;
    std::deque<ClassSymbol> symbols_;
    std::deque<ClassDetails> details_;
    std::unordered_map<const ast::CompilationUnit*, Unit> units_;
    NameMap<const ClassSymbol*> topLevel_;
    NameMap<const ClassSymbol*> missing_;
    std::unordered_map<const ast::ClassDeclaration*, const ClassSymbol*> declaredTopLevel_;
    Binding<Type>::Store bindings_;
};

/// Whether its instances have an enclosing instance by being a member.
inline bool isInnerMember(const ClassSymbol& symbol) {
    return symbol.nesting == ClassSymbol::Nesting::Member && !symbol.isStatic;
}

inline bool isMissing(const Type* type) {
    return type->symbol && type->symbol->isMissing;
}

/// Whether its binary name is surely the one that `javac` gives it.
bool hasCertainName(const ClassSymbol& symbol);

/// Whether a subclass has this member of its supertype, unless it hides or overrides it.
bool isInherited(const Symbol& member, const ClassSymbol& heir);

/// Sets the access and the flags that the modifiers spell out, or that being in an interface implies.
void applyModifiers(Symbol& symbol, const ast::Modifiers& modifiers);
void applyJdkFlags(Symbol& symbol, const jdk::Declaration& declaration);

} // namespace jhorn::frontend::semantics
