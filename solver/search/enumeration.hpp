// Running the program on all its inputs, where they are few: a proof by exhaustion.
//
// The runs of a program form a tree, which forks at each input into one branch for each value of its type. This walks
// the tree depth first, like an odometer: the last input that can still be raised is raised, and zeros follow it.
// If the walk ends, and every run ended exactly, then every run of the program has been seen. A run that meets an
// Unsupported, uses an inexact Math result or draws from a wide type forfeits the proof; one that is cut off is made
// again with more steps, and never skipped.
#pragma once

#include "solver/search/runner.hpp"

namespace jhorn::solver {

class Enumeration {
public:
    enum class State : std::uint8_t { Going, Forfeited, Complete };

    /// Makes one run.
    void advance(Runner& runner);

    [[nodiscard]] State state() const { return state_; }
    /// No other run exists than the one it is making, or has made.
    [[nodiscard]] bool sawOnlyRun() const { return onlyRun_; }
    /// The tree is so deep that the walk is unlikely to end.
    [[nodiscard]] bool looksEndless() const { return looksEndless_; }

private:
    void moveOn(const ir::Inputs& drawn);

    State state_ = State::Going;
    ir::Inputs next_;
    std::uint64_t stepLimit_ = 20'000;
    bool onlyRun_ = false;
    bool looksEndless_ = false;
};

} // namespace jhorn::solver
