// A second chance for runs that were cut off.
//
// Most runs get few steps, so that an endless one costs little. Those that hit their limit wait in tiers, each with
// eight times the steps of the one below and an equal share of the time. A run of n steps thus gets made after a
// bounded multiple of n, however many endless runs there are. One whose loop is seen to need many steps skips
// the tiers that are too low for it.
#pragma once

#include "solver/search/runner.hpp"

#include <map>
#include <unordered_set>

namespace jhorn::solver {

class LongRuns {
public:
    /// Takes over the runner's unfinished runs.
    void collect(Runner& runner);
    /// Makes one run, if it can afford any.
    void advance(Runner& runner);
    /// Whether the last call of `advance` made no run.
    [[nodiscard]] bool isIdle() const { return idle_; }

private:
    /// The run with the highest is made first.
    using Rank = std::pair<int, double>;

    struct Tier {
        std::multimap<Rank, Unfinished> waiting;
        std::unordered_set<std::uint64_t> seen;
        std::uint64_t spent = 0;
    };

    static void enqueue(Tier& tier, Rank rank, Unfinished& run);

    std::array<Tier, 12> tiers_;
    bool idle_ = true;
};

} // namespace jhorn::solver
