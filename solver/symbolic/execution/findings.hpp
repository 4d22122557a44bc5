#pragma once

#include "solver/answer.hpp"
#include "solver/symbolic/execution/explorer.hpp"
#include "solver/symbolic/rounding.hpp"

namespace jhorn::solver::symbolic {

/// The paths of one explorer that got to a failure or could not go on, and what they come to.
class Findings {
public:
    Findings(World& world, const std::vector<Draw>& draws, Deadline deadline)
        : world_(world), draws_(draws), deadline_(deadline), rounding_(world.program) {}

    void add(Path* path, Stop stop);
    /// Tries harder on the path that has had the least effort of those the solver could not decide.
    void retry();

    [[nodiscard]] bool hasUndecided() const { return !undecided_.empty(); }
    /// Why these paths stand in the way of a proof; empty if they do not.
    [[nodiscard]] std::string objection() const;

    /// Inputs that the interpreter saw fail.
    std::optional<ir::Inputs> failing;
    /// The interpreter saw a run get to an Unsupported.
    bool reachesUnsupported = false;
    /// A path was given up on which another search might yet find a failure.
    bool gaveUp = false;

private:
    struct Candidate {
        Path* path;
        Stop stop;
        Effort effort;
    };

    void examine(Candidate candidate);
    void tryOut(const Stop& stop, ir::Inputs inputs);
    void forfeit(const Stop& stop, std::string_view reason);
    ir::Inputs inputsOf(const SharedModel& model);

    World& world_;
    const std::vector<Draw>& draws_;
    Deadline deadline_;
    RoundingCheck rounding_;
    std::deque<Candidate> undecided_;
    std::string forfeit_;
};

} // namespace jhorn::solver::symbolic
