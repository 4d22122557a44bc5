#include "horn/terms/linear.hpp"

#include <stdexcept>
#include <utility>

namespace jhorn::horn {
namespace {

std::optional<Integer> sumOfProducts(Integer a, Integer timesA, Integer b, Integer timesB) {
    const auto isSmall = [](Integer value) { return value == static_cast<std::int32_t>(value); };
    if (isSmall(a) && isSmall(timesA) && isSmall(b) && isSmall(timesB)) return a * timesA + b * timesB;
    if (__builtin_mul_overflow(a, timesA, &a) || __builtin_mul_overflow(b, timesB, &b) ||
        __builtin_add_overflow(a, b, &a) || a >= infinity / 2 || a <= -infinity / 2)
        return std::nullopt;
    return a;
}

Linear combineOrThrow(const Linear& a, Integer timesA, const Linear& b, Integer timesB) {
    std::optional<Linear> sum = combine(a, timesA, b, timesB);
    if (!sum) throw std::overflow_error("a coefficient is too large");
    return std::move(*sum);
}

} // namespace

Linear Linear::of(Term variable) {
    Linear linear;
    linear.summands.push_back({variable, 1});
    return linear;
}

std::optional<Term> Linear::asVariable() const {
    if (constant != 0 || summands.size() != 1 || summands[0].coefficient != 1) return std::nullopt;
    return summands[0].variable;
}

Integer Linear::coefficientOf(Term variable) const {
    for (const Summand& summand : summands)
        if (summand.variable == variable) return summand.coefficient;
    return 0;
}

Integer Linear::commonFactor() const {
    Integer factor = 0;
    for (const Summand& summand : summands) factor = greatestCommonDivisor(factor, summand.coefficient);
    return factor;
}

Integer Linear::largestCoefficient() const {
    Integer largest = 0;
    for (const Summand& summand : summands) largest = std::max(largest, magnitude(summand.coefficient));
    return largest;
}

void Linear::divideCoefficients(Integer factor) {
    if (factor == 1) return;
    for (Summand& summand : summands) summand.coefficient /= factor;
}

Linear Linear::over(std::span<const Term> variables) const {
    Linear renamed = constant;
    for (const Summand& summand : summands)
        renamed = combineOrThrow(renamed, 1, of(variables[summand.variable]), summand.coefficient);
    return renamed;
}

Integer greatestCommonDivisor(Integer a, Integer b) {
    a = magnitude(a);
    b = magnitude(b);
    if (a == 1 || b == 1) return 1;
    while (b != 0) a = std::exchange(b, a % b);
    return a;
}

std::optional<Linear> combine(const Linear& a, Integer timesA, const Linear& b, Integer timesB) {
    const std::optional<Integer> constant = sumOfProducts(a.constant, timesA, b.constant, timesB);
    if (!constant) return std::nullopt;
    Linear sum = *constant;
    sum.summands.reserve(a.summands.size() + b.summands.size());
    auto left = a.summands.begin();
    auto right = b.summands.begin();
    while (left != a.summands.end() || right != b.summands.end()) {
        const Term inLeft = left == a.summands.end() ? UINT32_MAX : left->variable;
        const Term inRight = right == b.summands.end() ? UINT32_MAX : right->variable;
        const Integer fromLeft = inLeft <= inRight ? (left++)->coefficient : 0;
        const Integer fromRight = inRight <= inLeft ? (right++)->coefficient : 0;
        const std::optional<Integer> coefficient = sumOfProducts(fromLeft, timesA, fromRight, timesB);
        if (!coefficient) return std::nullopt;
        if (*coefficient != 0) sum.summands.push_back({std::min(inLeft, inRight), *coefficient});
    }
    return sum;
}

Linear operator+(const Linear& a, const Linear& b) {
    return combineOrThrow(a, 1, b, 1);
}

Linear operator-(const Linear& a, const Linear& b) {
    return combineOrThrow(a, 1, b, -1);
}

Linear operator-(const Linear& a) {
    return a * -1;
}

Linear operator*(const Linear& a, Integer factor) {
    return combineOrThrow(a, factor, {}, 0);
}

} // namespace jhorn::horn
