// Source code without an entry: every method is a function, and what lies outside has only a signature.
//
// It differs from a whole program in what a contract should not speak of:
// - A null check is a branch on `x == null` whose true side is a block with nothing but a Fail, which shows `x`.
// - The JVM's other checks and `assert` are branches whose failing side is a block with nothing but a Halt.
// - No class is initialised, and `Program::entry` means nothing.
// - A `null` in the source is `Select{true, null, null}`, so that it has a position.
// - A switch on an enum compares references, and a named constant is loaded from its static.
#pragma once

#include "ir/program.hpp"

namespace jhorn::ir {

struct Method {
    enum class Kind : std::uint8_t {
        Source,     ///< Has a body in the source; a lambda and a static initialiser count.
        Generated,  ///< Has a body that the compiler supplies: a default constructor, an accessor, a bridge.
        Dispatcher, ///< Tests the class of the receiver, and calls one of the known overriders.
        Declared,   ///< Has no body to use: it is in the JDK, native, or has no known overrider or too many.
        Unknown,    ///< Belongs to a type that was not found. Only its name is known.
    };

    Kind kind = Kind::Unknown;
    /// Whether it lies in a given file, rather than elsewhere in the source tree.
    bool isGiven = false;
    /// Whether code outside its package can call it, or a method that it overrides.
    bool isExported = false;
    bool isPrivate = false;
    ClassId owner = none;
    std::string name;      ///< `get`, `<init>`, `<clinit>`
    std::string signature; ///< For people, and unique: `com.acme.Till.pay(int, Card)`
    /// The erased type of each parameter of the function; `none` for a primitive or unknown type.
    std::vector<ClassId> parameterClasses;
    ClassId resultClass = none;
    std::vector<ClassId> checkedExceptions;
};

/// How a field or a static is declared.
struct Member {
    ClassId declaredClass = none; ///< Erased; `none` for a primitive or unknown type.
    bool isFinal = false;
    bool isPrivate = false;
    /// `System.in`, `out` and `err`, which are not null whatever their initialisers say.
    bool isSetByJvm = false;
    /// The value of a static that is a compile-time constant.
    std::optional<Bits> constant;
};

/// A file or a method that was left out.
struct Omission {
    std::string file;
    std::uint32_t line = 0;
    std::uint32_t column = 0;
    std::string method; ///< Its signature; empty for a whole file.
    std::string reason;
};

struct CodeBase {
    /// A function that is Declared or Unknown has its parameters, and ends in Unsupported at once.
    Program program;
    std::vector<Method> methods;  ///< By function.
    std::vector<Member> fields;   ///< By field.
    std::vector<Member> statics;  ///< By static.
    std::vector<bool> isAbstract; ///< By class; true of an interface.
    /// By class: the direct subclasses of a sealed one. Empty if it is not sealed, or if one of them is not found.
    std::vector<std::vector<ClassId>> permitted;
    std::vector<Omission> omissions;
    std::size_t givenFiles = 0;
    std::size_t givenLines = 0;
};

} // namespace jhorn::ir
