// Pure computations as keys, by which value numbering finds those that it has met before.
#pragma once

#include "ir/hashing.hpp"
#include "ir/values.hpp"

#include <algorithm>
#include <array>
#include <memory_resource>
#include <unordered_map>

namespace jhorn::ir {

class Expression {
public:
    /// `kind` is that of the statement, and `detail` tells it from others of its kind.
    Expression(std::size_t kind, std::uint32_t detail, std::initializer_list<Operand> operands)
        : shape_((kind << 32) | detail) {
        for (const Operand& operand : operands)
            if (!operand.isConstant()) latest_ = std::max(latest_, operand.variable);
        for (std::size_t i = 0; const Operand& operand : operands) {
            operands_.at(i++) = operand.isConstant() ? operand.bits : latest_ - operand.variable;
            shape_ = (shape_ << 1) | (operand.isConstant() ? 1 : 0);
        }
        shape_ = (shape_ << 2) | operands.size();
    }

    bool operator==(const Expression&) const = default;

    /// Like expressions over nearby variables get nearby buckets, which keeps a long function's table in the cache.
    struct Hash {
        std::size_t operator()(const Expression& key) const {
            std::uint64_t hash = key.shape_;
            for (const Bits operand : key.operands_) hash = mixed(hash, operand);
            return (hash >> 1) + key.latest_;
        }
    };

private:
    std::uint64_t shape_; ///< The kind and detail, which operands are constants, and how many there are.
    VariableId latest_ = 0;
    std::array<Bits, 3> operands_{}; ///< A constant, or how far a variable's number lies before `latest_`.
};

template <class Value>
using ByExpression = std::pmr::unordered_map<Expression, Value, Expression::Hash>;

} // namespace jhorn::ir
