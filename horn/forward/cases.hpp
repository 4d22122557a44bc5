#pragma once

#include "horn/forward/summary.hpp"

#include <unordered_set>
#include <utility>

namespace jhorn::horn {

/// How a case that keeps growing is made to stop.
struct Widening {
    /// The number of times that it may grow as it is.
    unsigned delay;
    /// After this many more, it skips the thresholds.
    unsigned patience;
    /// A difference comes to rest at each value up to this far from zero.
    int nearby;
    std::vector<Summary::Stops> columns;
};

/// A union of summaries, kept apart by their constants: flags, enums and small numbers each get their own case, which
/// yields value sets and, for a function of small arguments, its table.
///
/// The cases form a decision tree over the constant columns and differences. When there are too many, the node with
/// the most branches stops telling them apart. That is how a counter is told from a state variable.
class Cases {
public:
    struct Case {
        Summary summary;
        std::uint64_t key;
        std::uint64_t changedAt;
        std::uint64_t region = 0;
        unsigned growths = 0;
    };

    explicit Cases(std::size_t limit) : limit_(limit) {}

    /// Returns whether the summary was new. Whatever changes gets the time.
    /// Summaries of different regions are never joined, and each region has the limit to itself.
    bool add(const Summary& summary, std::uint64_t time, const Widening* widening = nullptr, std::uint64_t region = 0);

    [[nodiscard]] const std::vector<Case>& all() const { return cases_; }
    /// One summary that includes all cases, of which there must be some.
    [[nodiscard]] Summary hull() const;
    /// Since the last call, in roughly microseconds.
    std::int64_t takeWork() { return std::exchange(work_, 0); }

private:
    /// With room for few cases, a column stops counting everywhere at once, which ends the analysis sooner.
    [[nodiscard]] bool keepsTree() const { return limit_ > 32; }
    /// Calls `visit(way, node, value)` along the summary's way down the tree, and returns a hash of that way.
    template <class Visit>
    std::uint64_t descend(const Summary& summary, const Visit& visit) const;
    [[nodiscard]] std::uint64_t keyOf(const Summary& summary, std::uint64_t region) const;
    [[nodiscard]] std::optional<std::uint64_t> widestNode(std::uint64_t region) const;
    void collapseWidestNode(std::uint64_t region, std::uint64_t time);

    std::size_t limit_;
    std::vector<Case> cases_;
    std::unordered_set<std::uint64_t> collapsed_;
    std::int64_t work_ = 0;
};

} // namespace jhorn::horn
