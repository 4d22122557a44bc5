#pragma once

// The signatures of the real JDK, recorded at build time by JdkIndex.java. The models are partial, and this is what
// keeps them honest: a program is typed against the whole library, exactly as a compiler would, so a missing overload
// or supertype cannot change its meaning, and a misspelt name is told apart from one that has no model.
//
// A class's entry is one line for itself, then one for each public or protected member, sorted:
//   class    declaration whose types are the supertypes
//   method   name '(' declaration whose types are the result and the parameters, ['^' checked exceptions]
//   field    name '=' flags ' ' type ['=' {number ','}]
//   declaration  flags ' ' {type parameter ','} ' ' {bounds ','} ' ' types
//   flags    p(rotected) s(tatic) f(inal) a(bstract) v(ariadic) i(nterface) e(num)
//   type     a JVM letter | '[' type | 'L' name ';' ['<' types '>'] | '*' | '+' type | '-' type
//            | 'T' letter, counting from 'a' through the type parameters of the class, then those of the method

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace jhorn::frontend::semantics::jdk {

struct Declaration {
    std::string_view flags;
    std::vector<std::string_view> typeParameters;
    std::vector<std::string_view> bounds;
    std::string_view types;
    std::string_view exceptions;
    /// Of a constant field: the units of a string, or else one number, in the form of `ir::Bits`.
    std::optional<std::vector<std::int64_t>> constant;

    [[nodiscard]] bool has(char flag) const { return flags.find(flag) != std::string_view::npos; }
};

/// Empty if the JDK has no such class.
std::string_view findEntry(std::string_view binaryName);

/// Whether some class lies in this package or in one below it.
bool hasPackage(std::string_view name);

Declaration classDeclaration(std::string_view entry);
std::vector<Declaration> fields(std::string_view entry, std::string_view name);
std::vector<Declaration> methods(std::string_view entry, std::string_view name);
std::vector<std::string_view> abstractMethodNames(std::string_view entry);

/// The binary names of the classes in a list of types, leaving out their type arguments.
std::vector<std::string_view> classNames(std::string_view types);

/// Removes and returns the text before the delimiter, and removes the delimiter too.
std::string_view takeUntil(std::string_view& text, char delimiter);

} // namespace jhorn::frontend::semantics::jdk
