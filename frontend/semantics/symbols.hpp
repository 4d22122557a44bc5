#pragma once

// Types, classes and their members. `Program` owns them all; symbols are compared by address.

#include "frontend/syntax/ast.hpp"
#include "ir/source.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace jhorn::frontend::semantics {

struct ClassSymbol;
struct ClassDetails;
struct Scope;
struct TypeVariable;
struct Type;

using TypeList = std::vector<const Type*>;

/// Starts as `ast::Primitive` does. An erased type is of a kind up to `Array`.
enum class TypeKind : std::uint8_t {
    Boolean,
    Byte,
    Short,
    Char,
    Int,
    Long,
    Float,
    Double,
    Void,
    Null,
    Class,
    Array,
    Variable, ///< A type parameter, or the capture of a wildcard.
    Wildcard,
    Intersection,
    Inference, ///< A type argument that is being inferred.
};

/// Erased types are unique, so they too are compared by address.
struct Type {
    TypeKind kind = TypeKind::Void;
    const ClassSymbol* symbol = nullptr; ///< Of a `Class`.
    const Type* element = nullptr;       ///< Of an `Array`.

    /// Of a `Class`, those of its enclosing instances first; none if raw. Of an `Intersection`, its parts.
    TypeList arguments;
    const Type* upper = nullptr;      ///< Of a `Wildcard`, if it says `extends`.
    const Type* lower = nullptr;      ///< Of a `Wildcard`, if it says `super`.
    TypeVariable* variable = nullptr; ///< Of a `Variable` or an `Inference`.
    bool mentionsInference = false;
    mutable const Type* array = nullptr; ///< The array of this type, once asked for.

    [[nodiscard]] bool isPrimitive() const { return kind < TypeKind::Void; }
    [[nodiscard]] bool isNumeric() const { return kind >= TypeKind::Byte && kind <= TypeKind::Double; }
    [[nodiscard]] bool isIntegral() const { return kind >= TypeKind::Byte && kind <= TypeKind::Long; }
    [[nodiscard]] bool isReference() const { return kind > TypeKind::Void; }
};

/// As a compiler's message would write it: `int[]`, `List<String>`.
std::string describe(const Type* type);

/// The value of a constant expression. A byte, short or char is held as an `int32_t`.
using Constant = std::variant<bool, std::int32_t, std::int64_t, float, double, std::u16string>;

enum class Access : std::uint8_t { Private, Package, Protected, Public };

/// What classes, fields and methods share.
struct Symbol {
    std::string name;                   ///< Simple. Empty for an anonymous class.
    const ClassSymbol* owner = nullptr; ///< Null for a top-level class.
    ir::Position position;              ///< Nowhere, if not modelled.
    Access access = Access::Package;
    bool isStatic = false; ///< A class is static unless it is inner, local or anonymous.
    bool isFinal = false;
    bool isAbstract = false;
    bool isSynthetic = false; ///< Not in the source, like a bridge, a closure class or a captured variable's field.
    bool isModelled = true;   ///< False if the JDK has it and we know only its signature.
    bool isMissing = false;   ///< In an open world: the code names it, but nothing declares it.
};

struct ClassSymbol : Symbol {
    enum class Nesting : std::uint8_t { TopLevel, Member, Local, Anonymous, Lambda };

    std::string binaryName; ///< Unique: `java.util.Map$Entry`, `Main$1`, `Main$$Lambda$1`.
    std::string package;
    ast::ClassKind kind = ast::ClassKind::Class;
    Nesting nesting = Nesting::TopLevel;
    ir::Origin origin = ir::Origin::Library;
    const Type* erased = nullptr;
    const ast::ClassDeclaration* declaration = nullptr; ///< Null if synthetic or not modelled.
    ClassDetails* details = nullptr;                    ///< Worked out on demand: ask `Program`.

    [[nodiscard]] bool isInterface() const {
        return kind == ast::ClassKind::Interface || kind == ast::ClassKind::Annotation;
    }
};

struct Field : Symbol {
    const Type* type = nullptr; ///< Erased.
    const Type* genericType = nullptr;
    const ast::Declarator* declarator = nullptr; ///< May be null.
    int ordinal = -1;                            ///< Of an enum constant.
};

/// A constructor is named `<init>` and a static initialiser `<clinit>`; both return void.
struct Method : Symbol {
    TypeList parameters;          ///< Erased; without the receiver.
    const Type* result = nullptr; ///< Erased.
    bool isNative = false;
    bool isVariadic = false;

    TypeList typeParameters;
    TypeList genericParameters;
    const Type* genericResult = nullptr;
    const ast::Method* declaration = nullptr; ///< May be null.
    const Scope* scope = nullptr;             ///< Where its type parameters are known.
    std::string_view jdkExceptions;           ///< As the JDK's index lists them.

    [[nodiscard]] bool isConstructor() const { return name == "<init>"; }
};

/// A parameter, a local variable, or a temporary (whose name is empty).
struct Local {
    std::string name;
    const Type* type = nullptr; ///< Erased.
    ir::Position position;
    /// Whether it is the target of an `Assign` or `Update`. Final once its body has been handed out.
    mutable bool isReassigned = false;

    const Type* genericType = nullptr;
    const ClassSymbol* owner = nullptr; ///< The class, or the closure class, whose code declares it.
    const Constant* constant = nullptr; ///< Set for a constant variable.
    bool isFinal = false;
    bool startsAssigned = true;
    bool isInferred = false; ///< Whether its type relies on one that inference had to guess.
    mutable bool isEffectivelyFinal = true;
};

const ClassSymbol& topLevelOf(const ClassSymbol& symbol);
/// Whether it is a lambda, a local or anonymous class, or a member of one.
bool isLocal(const ClassSymbol& symbol);

/// With dots: `java.util.Map.Entry`.
std::string qualifiedName(const ClassSymbol& symbol);

/// `java.lang.String.indexOf(int, int)`; a constructor reads `new java.lang.String(char[])`.
std::string describe(const Method& method);

/// Why a run stops at a method that is not modelled: `java.net.Socket has no model`.
std::string missingModel(const Method& method);

} // namespace jhorn::frontend::semantics
