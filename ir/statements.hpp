// The statements and terminators of the intermediate language.
//
// No statement can fail: null, bounds, cast and division checks are branches that come before it.
#pragma once

#include "ir/intrinsics.hpp"
#include "ir/source.hpp"
#include "ir/values.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace jhorn::ir {

/// Java's operators: integers wrap, division truncates, shift distances are masked, floats follow IEEE 754.
/// Both operands have the same promoted type, except that a shift distance may be any integer.
/// And, Or, Xor, Equal and NotEqual also take Bools; Equal and NotEqual also take Refs.
enum class Operator : std::uint8_t {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
    Equal,
    NotEqual,
    Less,
    LessEqual,
};

constexpr bool isComparison(Operator op) {
    return op >= Operator::Equal;
}

/// `!b` is `b ^ true`, `~i` is `i ^ -1`, `-i` is `0 - i`, and `-f` is `-0.0 - f`. An integer divisor is not zero.
struct Binary {
    VariableId result;
    Operator op;
    Operand left;
    Operand right;
};

/// Java's cast from one numeric type to the type of the result.
struct Convert {
    VariableId result;
    Operand value;
};

struct Select {
    VariableId result;
    Operand condition;
    Operand ifTrue;
    Operand ifFalse;
};

/// Draws the program's next input: any value of the result's type, or for a Ref a new String with any text.
struct Input {
    VariableId result;
    /// Whether `Verifier` draws it, rather than the harness or a model of the clock, standard input and the like.
    bool fromVerifier = true;
};

/// An operation of the run-time system; see intrinsics.hpp.
struct Intrinsic {
    VariableId result; ///< `none` if it has no result.
    IntrinsicOp op;
    std::vector<Operand> arguments;
};

/// Allocates an object, or an array of a length that is not negative, holding default values.
struct New {
    VariableId result;
    ClassId type;
    std::optional<Operand> length;
};

/// The length of an array or String that is not null.
struct Length {
    VariableId result;
    Operand object;
};

/// False for null. With `exact`, subclasses do not count.
struct InstanceOf {
    VariableId result;
    Operand object;
    ClassId type;
    bool exact = false;
};

struct LoadField {
    VariableId result;
    Operand object;
    FieldId field;
};

struct StoreField {
    Operand object;
    FieldId field;
    Operand value;
};

/// The result's type is the array's element type.
struct LoadElement {
    VariableId result;
    Operand array;
    Operand index;
};

struct StoreElement {
    Operand array;
    Operand index;
    Type elementType;
    Operand value;
};

struct LoadStatic {
    VariableId result;
    StaticId variable;
};

struct StoreStatic {
    StaticId variable;
    Operand value;
};

/// Reads all columns of a layout at once. The keys are the object, or the array and an index. A column that the
/// object's class lacks reads as zero.
/// Once a heap model has run, keys are scalars, and a pull assumes the layout's relation of its keys and results.
struct Pull {
    LayoutId layout;
    std::vector<Operand> keys;
    std::vector<VariableId> results;
};

/// Writes all columns of a layout at once. An array with no index as key has all its elements written.
/// Once a heap model has run, a push asserts the layout's relation of its keys and values.
struct Push {
    LayoutId layout;
    std::vector<Operand> keys;
    std::vector<Operand> values;
};

/// Any value of the result's type. Only heap models emit it, where they give up precision; it cannot be run.
struct Havoc {
    VariableId result;
};

/// A method of `jhorn.Shape`, with its fields resolved. Only heap models emit it; it cannot be run.
struct Query {
    enum class Kind : std::uint8_t { IsTree, IsSorted, Size, Contains, Snapshot, Unchanged };
    VariableId result = none; ///< `none` for a Snapshot.
    Kind kind;
    Operand root = null;
    std::vector<FieldId> links;
    FieldId key = none;
    Operand value;
};

using Operation =
    std::variant<Binary, Convert, Select, Input, Intrinsic, New, Length, InstanceOf, LoadField, StoreField, LoadElement,
                 StoreElement, LoadStatic, StoreStatic, Pull, Push, Havoc, Query>;

struct Statement {
    Operation operation;
    Position position;
};

/// Passes its arguments, all at once, to the parameters of the target.
struct Edge {
    BlockId target = none;
    std::vector<Operand> arguments;
};

struct Jump {
    Edge edge;
};

struct Branch {
    Operand condition;
    Edge ifTrue;
    Edge ifFalse;
};

/// Goes on at `returned` or `threw`, whose parameters receive the values of the callee's Return or Throw.
/// This call is the only predecessor of either block. `threw` is `none` if the callee cannot throw.
struct Call {
    FunctionId callee;
    std::vector<Operand> arguments;
    BlockId returned;
    BlockId threw = none;
};

struct Return {
    std::vector<Operand> values;
};

/// Leaves the function by an exception, the first value. Within a function, a throw is a jump to its handler.
struct Throw {
    std::vector<Operand> values;
};

enum class FailureKind : std::uint8_t { Assert, Exception, Overflow };

/// A value to show with a failure, under the source text that computed it.
struct Shown {
    std::string text;
    Operand value;
};

/// The run fails here. For an uncaught exception, the first value shown is the exception.
struct Fail {
    FailureKind kind;
    std::vector<Shown> shown;
};

/// The run ends without failing.
struct Halt {
    /// An assumption was false, so the inputs are not a run of the program at all.
    bool assumptionFailed = false;
};

/// What happens next has no model. A run stops here, and a proof must show that none gets here.
struct Unsupported {
    std::string reason; ///< Such as "java.net.Socket has no model".
};

using Terminator = std::variant<Halt, Jump, Branch, Call, Return, Throw, Fail, Unsupported>;

} // namespace jhorn::ir
