#pragma once

// The typed tree: a method's body with every name resolved and every conversion explicit. All its types are erased.
//
// Already gone: generics (casts and bridges stand in), boxing, varargs, string conversion, constant expressions,
// lambdas and method references (they are closure classes), outer instances and captured variables (they are
// fields), implicit constructors, field initialisers, the implicit members of enums and records, enhanced `for`,
// `continue`, `yield`, switch expressions, case labels, patterns, resources and `synchronized`.
//
// Left to lowering: control flow, `finally` included; the JVM's checks (null, bounds, size, array store, cast,
// division); dispatch; class initialisation; native methods.
//
// Operands are evaluated in the order of their fields. A pointer is null only where a comment says so. Constructors
// of one class share the nodes and locals of its field initialisers.

#include "frontend/semantics/symbols.hpp"
#include "frontend/syntax/ast.hpp"
#include "ir/source.hpp"

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace jhorn::frontend::typed {

using semantics::ClassSymbol;
using semantics::Field;
using semantics::Local;
using semantics::Method;
using semantics::Type;

struct Expression;
struct Statement;

using Expressions = std::vector<const Expression*>;
using Statements = std::vector<const Statement*>;

/// A string is interned.
struct Literal {
    semantics::Constant value;
    const Field* field = nullptr; ///< The static constant that the source names here, if any.
};

struct Null {};

struct This {};

struct ClassLiteral {
    const Type* type;
};

/// A local of this very method, which is assigned whenever the read is executed. (Not always on every path of the
/// control-flow graph: `if (false) use(x);` is legal Java.)
struct LocalAccess {
    const Local* local;
};

/// A static field's owner is initialised first. Constant fields are never read.
struct FieldAccess {
    const Expression* object; ///< Null for a static field.
    const Field* field;
};

struct ElementAccess {
    const Expression* array;
    const Expression* index;
};

struct ArrayLength {
    const Expression* array;
};

struct ArrayClone {
    const Expression* array;
};

/// The target is a `LocalAccess`, `FieldAccess` or `ElementAccess`; its checks come after the value is evaluated.
struct Assign {
    const Expression* target;
    const Expression* value;
};

/// `x += y`, `x++` and their kin: reads the target into `old`, evaluates `value` (which mentions `old`) and stores it.
struct Update {
    const Expression* target;
    const Local* old;
    const Expression* value;
    bool yieldsOld;
};

/// `Negate`, `Not` or `Complement`, on an operand of the expression's type.
struct Unary {
    ast::UnaryOperator op;
    const Expression* operand;
};

/// The operands are both boolean, int, long, float or double, or both references; but the distance of a shift is
/// always an int, not yet masked. `ConditionalAnd` and `ConditionalOr` short-circuit.
struct Binary {
    ast::BinaryOperator op;
    const Expression* left;
    const Expression* right;
};

/// A new string. Each of the two or more parts is a string or null, which reads "null". In an open world a part
/// may have any type.
struct Concatenate {
    Expressions parts;
};

struct Conditional {
    const Expression* condition;
    const Expression* whenTrue;
    const Expression* whenFalse;
};

/// From the operand's numeric type to the expression's, as Java's cast. Widening a reference leaves no node.
struct Convert {
    const Expression* operand;
};

/// A checked cast to the expression's reference type.
struct Cast {
    const Expression* operand;
};

struct InstanceOf {
    const Expression* operand;
    const Type* type;
};

/// The operand, or a `NullPointerException`.
struct NullCheck {
    const Expression* operand;
};

/// Also `this(...)` and `super(...)`. A virtual call runs `Program::implementation` of the receiver's class; any
/// other call runs `method` itself, which is then modelled and not abstract.
struct Call {
    const Method* method;
    const Expression* receiver; ///< Null for a static method.
    Expressions arguments;
    bool isVirtual;
};

/// A field that is set before any constructor runs: an outer instance, a captured variable, an enum's ordinal.
struct Preset {
    const Field* field;
    const Expression* value;
};

/// Initialises the class of the expression's type, allocates, stores the presets and calls the constructor.
struct New {
    std::vector<Preset> presets;
    const Method* constructor; ///< Null for a closure class.
    Expressions arguments;
};

/// `new T[a][b][]`: at least one length.
struct NewArray {
    Expressions lengths;
};

struct ArrayLiteral {
    Expressions elements;
};

/// Runs the statement, then yields the value. No jump leaves the statement, except by an exception.
struct Sequence {
    const Statement* first;
    const Expression* value;
};

/// Evaluates the operands, then stops the run. The reason has no position: `java.net.Socket has no model`.
struct Unsupported {
    Expressions operands;
    std::string reason;
};

struct Expression {
    const Type* type = nullptr;
    ir::Position position;
    ast::Extent extent; ///< Empty if the expression is not in the source.
    std::variant<Literal, Null, This, ClassLiteral, LocalAccess, FieldAccess, ElementAccess, ArrayLength, ArrayClone,
                 Assign, Update, Unary, Binary, Concatenate, Conditional, Convert, Cast, InstanceOf, NullCheck, Call,
                 New, NewArray, ArrayLiteral, Sequence, Unsupported>
        node;
};

struct Block {
    Statements statements;
};

/// A local's scope starts here, and reaches to the end of the enclosing block at least.
struct Declare {
    const Local* local;
    const Expression* value; ///< May be null.
};

struct Evaluate {
    const Expression* expression;
};

struct If {
    const Expression* condition;
    const Statement* whenTrue;
    const Statement* whenFalse; ///< May be null.
};

struct Loop {
    const Expression* condition;
    const Statement* body;
    const Statement* update; ///< Runs after the body. May be null.
    bool testsFirst;         ///< False for `do`.
};

/// Unique in the program.
using Label = std::uint32_t;

struct Labeled {
    Label label;
    const Statement* body;
};

/// Goes to the end of the enclosing `Labeled`, through any `finally` on the way.
struct Break {
    Label label;
};

struct Case {
    const Expression* test; ///< Null for the default.
    const Statement* body;
};

/// Evaluates the tests in order and enters the first case whose test holds, else the default, else none. A body
/// falls through into the next.
struct Switch {
    std::vector<Case> cases;
};

struct Return {
    const Expression* value; ///< May be null.
};

struct Throw {
    const Expression* exception;
};

struct Assert {
    const Expression* condition;
    const Expression* error; ///< `new AssertionError(message)`; its only argument, if any, is the message.
};

struct Catch {
    std::vector<const ClassSymbol*> classes;
    const Local* exception;
    const Statement* body;
};

struct Try {
    const Statement* body;
    std::vector<Catch> catches;
    const Statement* finally;      ///< May be null.
    bool finallyHasLambda = false; ///< Or a method reference. Its identity then tells the copies of the block apart.
};

struct Statement {
    ir::Position position;
    std::variant<Block, Declare, Evaluate, If, Loop, Labeled, Break, Switch, Return, Throw, Assert, Try> node;
    bool completes = true; ///< Whether it can complete normally, by the language's rules.
};

/// No run reaches the end of a body that must return a value.
struct Body {
    std::vector<const Local*> parameters; ///< Without the receiver.
    const Statement* statement = nullptr;
};

} // namespace jhorn::frontend::typed
