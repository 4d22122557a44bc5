// How the clauses stand for Java's values.
//
// A boolean is a formula and an integer is itself. A float or double is its ordinal: its place in the order of all
// doubles, with both zeros at 0 and NaN above infinity. Comparisons of floats are then linear and exact.
#pragma once

#include "horn/terms/terms.hpp"
#include "ir/statements.hpp"

namespace jhorn::horn {

inline constexpr Integer infinityOrdinal = 0x7ff0000000000000;
inline constexpr Integer nanOrdinal = infinityOrdinal + 1;

Integer ordinalOf(double real);
/// The number that stands for a constant.
Integer numberOf(ir::Type type, ir::Bits bits);
/// A constant of the type that this number stands for, or the nearest one.
ir::Bits bitsOf(ir::Type type, Integer number);
/// The numbers that stand for the values of a type.
Interval numbersOf(ir::Type type);

struct Value {
    /// Of a boolean; `ir::none` for a number.
    Term formula = ir::none;
    Linear number;
    /// Holds the number wherever the value is defined.
    Interval range;

    static Value ofFormula(Term formula) { return {formula, {}, {0, 1}}; }
    static Value ofNumber(Linear number, Interval range);
    static Value ofConstant(ir::Type type, ir::Bits bits);
    static Value ofVariable(ir::Type type, Term variable);

    [[nodiscard]] bool isBoolean() const { return formula != ir::none; }
    bool operator==(const Value&) const = default;
};

inline Value exactly(Integer number) {
    return Value::ofNumber(number, {});
}

// Without wrap-around.
Value operator+(const Value& a, const Value& b);
Value operator-(const Value& a, const Value& b);
Value operator-(const Value& a);
Value operator*(const Value& a, Integer factor);

Term newVariable(Terms& terms, ir::Type type, std::string name = {});
/// That the two are equal, without regard to their ranges: this is how a new variable gets its value.
Term same(Terms& terms, const Value& a, const Value& b);

struct Cast {};

/// One operation on values.
struct Computation {
    std::variant<ir::Operator, Cast, ir::IntrinsicOp> operation;
    ir::Type operandType; ///< Of the first operand.
    ir::Type resultType;
    std::vector<Value> operands;
};

} // namespace jhorn::horn
