// A second chance for runs that were cut off.
//
// Most runs get few steps, so that an endless one costs little. Those that hit their limit wait in tiers, each with
// eight times the steps of the one below and an equal share of the time. A run of n steps thus gets made after a
// bounded multiple of n, however many endless runs there are.
#pragma once

#include "solver/search/runner.hpp"

namespace jhorn::solver {

class LongRuns {
public:
    /// Takes over the runner's unfinished runs.
    void collect(Runner& runner);
    /// Makes one run, if it can afford any. Returns whether it did.
    bool advance(Runner& runner);

private:
    struct Tier {
        std::vector<Unfinished> waiting;
        std::uint64_t spent = 0;
    };

    static std::uint64_t limitOf(std::size_t tier) { return std::uint64_t{32'000} << (3 * tier); }

    std::array<Tier, 8> tiers_;
};

} // namespace jhorn::solver
