// Symbolic values as plain data.
#pragma once

#include "ir/arithmetic.hpp"
#include "solver/symbolic/terms/interval.hpp"

#include <array>
#include <vector>

namespace jhorn::solver::symbolic {

using ir::IntrinsicOp;
using ir::Operator;

/// A term is younger than its arguments, so ascending ids are an order of evaluation.
using TermId = std::uint32_t;

/// A constant or a term. A Ref is the address of an object, or a sequence: a text, whose constants number the
/// literals from 1, or the elements of an array, whose one constant 0 is all zeros.
struct Value {
    Bits bits = 0; ///< Of a constant. With a Bool term, 1 negates it.
    TermId term = ir::none;
    Type type = Type::Int; ///< Never narrower than Int.

    [[nodiscard]] bool isConstant() const { return term == ir::none; }
    [[nodiscard]] bool is(Bits constant) const { return isConstant() && bits == constant; }
    bool operator==(const Value& other) const { return term == other.term && bits == other.bits; }
    bool operator<(const Value& other) const { return term != other.term ? term < other.term : bits < other.bits; }
};

constexpr Value constantOf(Type type, Bits bits) {
    return {bits, ir::none, ir::promoted(type)};
}

constexpr Value integer(Bits bits) {
    return constantOf(Type::Int, bits);
}

constexpr Value truth(bool holds) {
    return constantOf(Type::Bool, holds ? 1 : 0);
}

constexpr Value negated(Value condition) {
    return {condition.bits ^ 1, condition.term, Type::Bool};
}

/// A value that applies when its guard holds.
struct Case {
    Value guard;
    Value value;
};

/// Every kind is a total function of its arguments, since a term may be evaluated for a run that never computes it.
enum class Kind : std::uint8_t {
    Input,
    Binary,    ///< As in Java, but an integer divided by zero gives zero.
    Convert,   ///< (value)
    And,       ///< (Bool, Bool)
    Select,    ///< (condition, if true, if false)
    Intrinsic, ///< With texts in place of Strings.
    Length,    ///< (text)
    Read,      ///< (text, index, the text's length)
    Mismatch,  ///< (text, text): the first index at which they differ
    Write,     ///< (elements, index, value)
    Forgotten, ///< (a number of its own): elements of which nothing is known
};

struct Term {
    Kind kind = Kind::Input;
    Type type = Type::Int;
    Operator op = Operator::Add;                 ///< Of a Binary.
    IntrinsicOp intrinsic = IntrinsicOp::CharAt; ///< Of an Intrinsic.
    std::array<Value, 3> arguments;              ///< Zero where unused.

    /// Holds its value for all inputs.
    Interval range;
    /// If it takes few values: each as a constant, ascending. For all inputs, exactly one guard holds.
    std::vector<Case> cases;
    /// Of a sequence, how deeply it nests sequences.
    std::uint32_t depth = 0;

    [[nodiscard]] bool is(Operator which) const { return kind == Kind::Binary && op == which; }
    [[nodiscard]] bool is(IntrinsicOp which) const { return kind == Kind::Intrinsic && intrinsic == which; }
};

/// A division, or a floating-point product or root: a circuit of many thousand gates.
inline bool isCostly(const Term& term) {
    if (term.is(Operator::Divide) || term.is(IntrinsicOp::Sqrt)) return true;
    return term.is(ir::isFloating(term.type) ? Operator::Multiply : Operator::Remainder);
}

/// How much the bit-level solver is told. Coarse leaves out what is costly.
enum class Detail : std::uint8_t { Coarse, Full };

/// Whether the bit-level solver sees only a variable in its place, which lemmas then tie to its arguments.
inline bool isOpaque(const Term& term, Detail detail) {
    if (isCostly(term)) return detail == Detail::Coarse;
    switch (term.kind) {
    case Kind::Binary: return term.op == Operator::Remainder && ir::isFloating(term.type);
    case Kind::Intrinsic: return term.intrinsic < IntrinsicOp::FloatToBits || ir::isInexact(term.intrinsic);
    case Kind::Convert:
    case Kind::And:
    case Kind::Select: return false;
    default: return true;
    }
}

} // namespace jhorn::solver::symbolic
