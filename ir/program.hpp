// A whole program in the intermediate language: plain data in SSA form, with block parameters in place of phis.
#pragma once

#include "ir/statements.hpp"

#include <string>
#include <vector>

namespace jhorn::ir {

struct Variable {
    Type type;
    std::string name; ///< As in the source; empty for a temporary.
};

struct Block {
    std::vector<VariableId> parameters;
    std::vector<Statement> statements;
    Terminator terminator;
    Position position; ///< Of the terminator.
};

/// What marks a function as the static initialiser of a class. It sets `begun` before anything else, and is called
/// only where `begun` is false, so it runs at most once. Nothing touches the class's statics before that.
struct Initialiser {
    StaticId begun;
    std::vector<StaticId> statics; ///< The others that the class declares.
};

struct Function {
    std::string name; ///< Such as `Range.shift` or `Range.<init>`; overloads share it.
    Position position;
    Origin origin = Origin::User;
    /// Made by the front end (dispatch, a lambda's bridge, the entry), so absent from call stacks.
    bool synthetic = false;
    /// The first parameter is `this`, which is never null.
    bool hasReceiver = false;
    /// Set by a heap model: the first result is still the primitive value that the method returns.
    bool returnsValue = false;
    std::optional<Initialiser> initialiser;
    std::vector<Type> results; ///< Of Return.
    std::vector<Variable> variables;
    /// Block 0 is the entry. Nothing jumps to it, and its parameters are the function's.
    std::vector<Block> blocks;
    /// A hash of the function as `tidy` left it, by which `tidy` knows that no pass has changed it since.
    std::uint64_t tidied = 0;

    [[nodiscard]] const std::vector<VariableId>& parameters() const { return blocks.front().parameters; }
    [[nodiscard]] Operand operand(VariableId variable) const { return {variables[variable].type, variable}; }
    VariableId addVariable(Type type, std::string variableName = {});
    BlockId addBlock();
};

/// A class, an interface or an array type.
struct Class {
    std::string name;       ///< As Class.getName gives it: `a.b.Outer$Inner`, `[I`.
    std::string simpleName; ///< As the source writes it: `Inner`, `int[]`.
    Origin origin = Origin::User;
    ClassId superclass = none;
    /// Sorted: itself and every class of the program that it can be assigned to.
    std::vector<ClassId> supertypes;
    std::vector<FieldId> fields;     ///< Its own, without inherited ones.
    std::optional<Type> elementType; ///< Set for an array.
    ClassId elementClass = none;     ///< Set for an array of references.
};

struct Field {
    std::string name;
    Type type;
    ClassId owner;
    /// Set by a heap model: written at most once an object, before anything can read it.
    bool immutable = false;
};

/// A static field, or the flag that a class's initialisation has begun. It starts at zero.
struct Static {
    std::string name; ///< Such as `Color.RED`.
    Type type;
};

/// What one pull or push moves: the fields of a family of classes, or an element of the arrays of one type.
struct Layout {
    std::string name;
    Origin origin = Origin::User;
    std::vector<Variable> keys;
    std::vector<Variable> columns;
    /// The field behind each column; empty for an array, and once a heap model has run.
    std::vector<FieldId> fields;
};

struct Program {
    std::vector<SourceFile> files;
    std::vector<Class> classes;
    std::vector<Field> fields;
    std::vector<Static> statics;
    std::vector<std::u16string> strings; ///< The literals, each once.
    std::vector<Layout> layouts;         ///< Empty until pulls and pushes are placed.
    std::vector<Function> functions;
    /// Takes no arguments, is never called, and ends in Halt, Fail or Unsupported on every path.
    FunctionId entry = 0;
    ClassId stringClass = none;
    ClassId throwableClass = none; ///< `none` if the program has no exceptions.

    [[nodiscard]] bool isSubtype(ClassId type, ClassId of) const;
    /// `file:line`
    [[nodiscard]] std::string describe(Position position) const;
};

} // namespace jhorn::ir
