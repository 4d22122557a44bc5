// What the tests of symbolic values share.
#pragma once

#include "solver/symbolic/feasibility/feasibility.hpp"

#include <cmath>
#include <random>

namespace jhorn::solver::symbolic {

inline constexpr std::array numberTypes{Type::Int, Type::Long, Type::Float, Type::Double};
inline constexpr Effort ample = 100'000'000;

/// Seeded choices, mostly of values at which arithmetic changes its behaviour.
class Dice {
public:
    std::size_t below(std::size_t count) { return engine_() % count; }
    auto among(const auto& options) { return options[below(std::size(options))]; }

    Bits value(Type type) {
        static constexpr std::array<Bits, 16> integers{
            0, 1, 2, 3, 7, 31, 32, 64, 128, 32768, 65536, 1 << 24, 1LL << 31, 1LL << 32, 1LL << 53, INT64_MIN};
        static constexpr std::array<double, 18> reals{0,     0.1,     0.5,  1,       1.5,      2,
                                                      2.5,   3.14159, 10,   0x1p24,  0x1p31,   0x1p63,
                                                      1e-45, 5e-324,  3e38, 1.7e308, HUGE_VAL, NAN};
        if (type == Type::Bool) return static_cast<Bits>(below(2));
        const bool negative = below(3) == 0;
        if (!ir::isFloating(type)) {
            const std::uint64_t magnitude = below(8) == 0 ? engine_() : among(integers) + below(3) - 1;
            return ir::wrap(type, static_cast<Bits>(negative ? 0 - magnitude : magnitude));
        }
        const double magnitude =
            below(4) == 0 ? std::ldexp(static_cast<double>(engine_()), static_cast<int>(below(40)) - 80) : among(reals);
        return ir::convert(Type::Double, type, ir::fromDouble(negative ? -magnitude : magnitude));
    }

private:
    std::mt19937_64 engine_{2024}; // NOLINT(bugprone-random-generator-seed): tests must repeat.
};

/// Terms with all that is needed to ask about them.
struct Workbench {
    Terms terms{{}};
    Sequences sequences{terms};
    Paths paths{terms};
    Knowledge knowledge{terms};
    Feasibility feasibility{terms, sequences, knowledge};

    Status check(std::initializer_list<Value> conditions) {
        Path* path = paths.root();
        for (const Value condition : conditions) path = paths.extend(path, condition);
        return feasibility.check(path, ample);
    }
};

inline std::vector<Operator> operatorsOn(Type type) {
    std::vector<Operator> operators;
    for (int code = 0; code <= static_cast<int>(Operator::LessEqual); ++code) {
        const auto op = static_cast<Operator>(code);
        if (!ir::isFloating(type) || op <= Operator::Remainder || ir::isComparison(op)) operators.push_back(op);
    }
    return operators;
}

/// Java's, and zero where Java divides an integer by zero.
inline Bits evaluateTotally(Operator op, Type type, Bits left, Bits right) {
    const bool throws = !ir::isFloating(type) && right == 0 && (op == Operator::Divide || op == Operator::Remainder);
    return throws ? 0 : ir::evaluate(op, type, left, right);
}

} // namespace jhorn::solver::symbolic
