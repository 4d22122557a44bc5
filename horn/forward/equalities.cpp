#include "horn/forward/equalities.hpp"

#include <map>

namespace jhorn::horn {
namespace {

Term lastVariable(const Linear& row) {
    return row.summands.back().variable;
}

/// What Gaussian elimination cancels next. The constant counts as a variable before all others.
std::pair<std::int64_t, Integer> leadOf(const Linear& row) {
    if (row.isConstant()) return {-1, row.constant};
    return {lastVariable(row), row.summands.back().coefficient};
}

} // namespace

const Linear* Equalities::rowFor(Term variable) const {
    const auto row = std::ranges::lower_bound(rows_, variable, {}, lastVariable);
    return row != rows_.end() && lastVariable(*row) == variable ? &*row : nullptr;
}

std::optional<Scaled> Equalities::reduce(Linear expression) const {
    Scaled result{std::move(expression)};
    // The summands after the cursor are settled: a row changes only earlier ones.
    for (std::size_t settled = 0; settled < result.linear.summands.size();) {
        const Summand summand = result.linear.summands.rbegin()[static_cast<std::ptrdiff_t>(settled)];
        const Linear* row = rowFor(summand.variable);
        if (row == nullptr) {
            ++settled;
            continue;
        }
        const Integer pivot = row->summands.back().coefficient;
        const Integer shared = greatestCommonDivisor(pivot, summand.coefficient);
        std::optional<Linear> rest = combine(result.linear, pivot / shared, *row, -summand.coefficient / shared);
        if (!rest || __builtin_mul_overflow(result.scale, pivot / shared, &result.scale)) return std::nullopt;
        result.linear = std::move(*rest);
    }
    return result;
}

void Equalities::add(const Linear& row) {
    std::optional<Scaled> reduced = reduce(row);
    if (!reduced || reduced->linear.isConstant()) return;
    Linear& rest = reduced->linear;
    Integer factor = greatestCommonDivisor(rest.commonFactor(), rest.constant);
    if (rest.summands.back().coefficient < 0) factor = -factor;
    rest.divideCoefficients(factor);
    rest.constant /= factor;
    const auto place = std::ranges::lower_bound(rows_, lastVariable(rest), {}, lastVariable);
    rows_.insert(place, std::move(rest));
}

std::vector<Linear> Equalities::extractRowsWith(Term variable) {
    std::vector<Linear> extracted;
    for (auto row = std::ranges::lower_bound(rows_, variable, {}, lastVariable); row != rows_.end();) {
        if (row->coefficientOf(variable) == 0) {
            ++row;
        } else {
            extracted.push_back(std::move(*row));
            row = rows_.erase(row);
        }
    }
    return extracted;
}

Equalities cancelResidues(std::vector<Dependency> dependencies) {
    Equalities result;
    std::map<std::int64_t, Dependency> byLead;
    for (Dependency& next : dependencies) {
        while (true) {
            const auto [lead, coefficient] = leadOf(next.residue);
            if (coefficient == 0) {
                result.add(next.meaning);
                break;
            }
            const auto earlier = byLead.find(lead);
            if (earlier == byLead.end()) {
                byLead.emplace(lead, std::move(next));
                break;
            }
            const Integer pivot = leadOf(earlier->second.residue).second;
            const Integer shared = greatestCommonDivisor(pivot, coefficient);
            auto residue = combine(next.residue, pivot / shared, earlier->second.residue, -coefficient / shared);
            auto meaning = combine(next.meaning, pivot / shared, earlier->second.meaning, -coefficient / shared);
            if (!residue || !meaning) break;
            next = {std::move(*residue), std::move(*meaning)};
        }
    }
    return result;
}

/// A combination of `a`'s rows follows from `b` when `b` reduces it to nothing.
Equalities common(const Equalities& a, const Equalities& b) {
    std::vector<Dependency> dependencies;
    for (const Linear& row : a.rows()) {
        std::optional<Scaled> residue = b.reduce(row);
        if (!residue) continue;
        if (auto meaning = combine(row, residue->scale, {}, 0))
            dependencies.push_back({std::move(residue->linear), std::move(*meaning)});
    }
    return cancelResidues(std::move(dependencies));
}

} // namespace jhorn::horn
