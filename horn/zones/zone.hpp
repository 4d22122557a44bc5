// Upper bounds on the differences of variables, as a dense matrix; see Miné, "A new numerical abstract domain based on
// difference-bound matrices". It is dense because the keys of a search tree all have a place in one order.
#pragma once

#include "horn/terms/terms.hpp"

#include <functional>

namespace jhorn::horn {

class Zone {
public:
    /// Stands for the number zero, so that a range is two differences.
    static constexpr Term origin = falsity;

    /// `left - right <= most`
    struct Difference {
        Term left;
        Term right;
        Integer most;
    };

    static Linear valueOf(Term variable) { return variable == origin ? Linear() : Linear::of(variable); }
    /// Nothing unless the expression is a variable, or a difference of two, plus a constant.
    static std::optional<Difference> atMostZero(const Linear& expression);

    Zone();

    /// False if the zone is then empty, and of no further use.
    [[nodiscard]] bool add(const Difference& difference);
    [[nodiscard]] Interval rangeOf(Term left, Term right = origin) const;
    /// Rises with each change that `add` makes.
    [[nodiscard]] std::size_t version() const { return version_; }

    /// What it says of `from`, said of `to`.
    [[nodiscard]] Zone about(std::span<const Term> from, std::span<const Term> to) const;
    /// Gives the bound to put in place of one that has had to be loosened.
    using Widening = std::function<Integer(const Difference&)>;
    /// Loosens it until it includes the other. Says whether that was needed.
    bool join(const Zone& other, const Widening& widen = {});

    /// All bounds, ranges first.
    [[nodiscard]] std::vector<Difference> differences() const;
    /// Without those that follow from two others.
    [[nodiscard]] std::vector<Difference> essentialDifferences() const;
    /// Expressions that equal zero, from which all constant differences follow.
    [[nodiscard]] std::vector<Linear> equations() const;

private:
    using Bound = std::int64_t;

    [[nodiscard]] std::size_t size() const { return variables_.size(); }
    [[nodiscard]] Bound at(std::size_t left, std::size_t right) const { return bounds_[(left * stride_) + right]; }
    Bound& at(std::size_t left, std::size_t right) { return bounds_[(left * stride_) + right]; }
    /// `size()` if it has none.
    [[nodiscard]] std::size_t slotOf(Term variable) const;
    [[nodiscard]] std::vector<std::size_t> slotsOf(std::span<const Term> variables) const;
    std::size_t admit(Term variable);

    std::vector<Term> variables_;
    /// Each is the tightest that follows from all, until the zone is widened.
    std::vector<Bound> bounds_;
    std::size_t stride_ = 0;
    std::size_t version_ = 0;
};

} // namespace jhorn::horn
