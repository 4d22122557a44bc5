// Keeps states apart by where a tracked index lies among the program's own: before the counter, at it, beyond it.
//
// What holds of an array differs from one such region to the next, and is convex within each. This is the array
// partitioning of Gopan, Reps and Sagiv, done on the one or two cells that the tracked model carries.
#pragma once

#include "horn/clauses.hpp"
#include "horn/forward/state.hpp"
#include "horn/forward/thresholds.hpp"

#include <map>
#include <set>

namespace jhorn::horn {

/// The borders between regions, over some variables.
class Borders {
public:
    /// Replaces each state by its parts in each region.
    void split(std::vector<State>& states) const;
    /// A hash of the regions that the state may lie in, and of its flags.
    [[nodiscard]] std::uint64_t regionOf(const State& state) const;

private:
    /// A difference, with the least value of each region but the first.
    struct Border {
        Linear difference;
        std::vector<Integer> starts;
    };

    std::vector<Border> borders_;
    std::vector<Term> flags_;

    friend class Regions;
};

/// Finds the borders from what the clauses compare their indices with.
class Regions {
public:
    explicit Regions(const System& system);

    /// Also keeps apart the states in which two cells of an array are next to each other, and those in which a
    /// cell is below, at or above a value that elements are tested to equal.
    void refine();
    /// Also keeps apart the orders of the numbers of a small class or loop. A ring buffer's size, for one, is a
    /// different sum of its two ends on either side of their meeting. Says whether there are any.
    bool orderNumbers(const Thresholds& thresholds);

    [[nodiscard]] Borders among(std::span<const Term> variables) const;
    /// Those between the two sides of each equation with an index in the formula.
    [[nodiscard]] Borders within(Term formula) const;
    /// If numbers are ordered and the formula divides by a constant: that between a quotient of zero and more.
    [[nodiscard]] Borders after(Term formula) const;

private:
    using Starts = std::map<Term, std::map<Term, std::set<Integer>>>;

    /// `left - right` against `offset`; `right` is `none` for a comparison with a constant.
    struct Comparison {
        Term left;
        Term right;
        Integer offset;
        /// If not, it tells the differences below the offset from the others.
        bool isEquation;

        [[nodiscard]] Comparison flipped() const {
            return {right, left, isEquation ? -offset : 1 - offset, isEquation};
        }
    };

    [[nodiscard]] std::optional<Comparison> asComparison(Term literal) const;
    [[nodiscard]] std::vector<Comparison> comparisonsIn(std::vector<Term> formulas) const;
    [[nodiscard]] Term classOf(Term variable) const { return classes_.groupOf(variable); }
    [[nodiscard]] bool isIndex(Term variable) const { return starts_.contains(classOf(variable)); }
    void findClasses();
    void findDefinitions();
    /// The variable and those that it may be a copy of.
    [[nodiscard]] std::set<Term> originsOf(Term variable) const;
    [[nodiscard]] std::vector<Comparison> tests() const;
    void findBordersAtAccesses();
    void findBordersAtBounds();

    const System& system_;
    /// Variables that are copies of each other, in some round of some loop, make a class.
    ir::Partition classes_;
    /// By variable: its equations with earlier ones, which may define it, and with later ones.
    std::multimap<Term, Comparison> sources_;
    std::multimap<Term, Comparison> uses_;
    /// By the class of an index and that of another variable: where regions of their difference start.
    Starts starts_;
    /// The same by the class of a cell, or of any other number.
    Starts startsOfValues_;
    bool ordersNumbers_ = false;
};

/// Whether the predicate speaks of a tracked index.
bool hasIndex(const Predicate& predicate);
/// Whether it is the relation that the tracked model gives to one pull of an element.
bool isOnePull(const Predicate& predicate);

} // namespace jhorn::horn
