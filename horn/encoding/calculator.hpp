// Java's operations as linear integer arithmetic.
//
// An operation yields a value, and facts about the new variables in it. For any operands within their ranges, the new
// variables can be chosen so that the facts hold and the value is Java's. Unless the calculator says that it
// approximated, no other value is possible.
#pragma once

#include "horn/encoding/value.hpp"

namespace jhorn::horn {

/// The case in which a wrap-around changes nothing.
struct Wrap {
    Term fits;      ///< The true result lies in the range of the type.
    Term unchanged; ///< The variable for the wrapped result equals the true result.
};

struct Fact {
    Term formula;
    std::optional<Wrap> wrap; ///< Set if the formula wraps a result around.
};

class Calculator {
public:
    /// New variables get the name.
    explicit Calculator(Terms& terms, std::string name = {}) : terms(terms), name_(std::move(name)) {}

    Value compute(const Computation& computation);
    Value select(Term condition, const Value& ifTrue, const Value& ifFalse);

    [[nodiscard]] const std::vector<Fact>& facts() const { return facts_; }
    [[nodiscard]] Term allFacts() const;
    [[nodiscard]] bool approximated() const { return approximated_; }

    // The rest serves the encodings of the single operations.

    void require(Term formula) { facts_.push_back({formula}); }
    void require(Term premise, Term conclusion) { require(terms.implies(premise, conclusion)); }
    /// A new number, required to lie in the range.
    Value fresh(const Interval& range);
    /// Likewise, for a result that the facts will not pin down.
    Value guess(const Interval& range);
    /// Java's wrap-around into an integral type.
    Value wrapped(const Value& value, ir::Type type);
    /// Computes exactly for each value that one operand can have.
    Value byCases(const Computation& computation, std::size_t operand);

    // These comparisons are decided by the ranges where they can be.
    Term atMost(const Value& a, const Value& b);
    Term less(const Value& a, const Value& b) { return atMost(a + exactly(1), b); }
    Term equal(const Value& a, const Value& b);
    Term within(const Value& value, const Interval& range);

    Terms& terms;

private:
    Value computeBoolean(ir::Operator op, Term a, Term b);
    Value keptSmall(const Value& value);

    std::string name_;
    std::vector<Fact> facts_;
    bool approximated_ = false;
};

/// What is left to say of an approximated result once the ranges of the operands are known.
/// `premise` implies `conclusion` in every run, whatever the ranges.
struct Lemma {
    Term premise;
    Term conclusion;
};

Lemma lemmaFor(Terms& terms, Computation computation, const Value& result, std::span<const Interval> ranges);

} // namespace jhorn::horn
