#pragma once

#include "solver/answer.hpp"
#include "solver/symbolic/execution/machine.hpp"

namespace jhorn::solver::symbolic {

/// Why a path ends where a proof must show that no run gets.
struct Stop {
    enum class Cause : std::uint8_t { Failure, Unsupported, Limit };

    Cause cause;
    ir::Position position;
    std::string reason; ///< Empty for a failure.
};

/// The paths of one explorer that got to a failure or could not go on, and what they come to.
class Findings {
public:
    Findings(World& world, Deadline deadline) : world_(world), deadline_(deadline) {}

    void add(Path* path, Stop stop);
    /// Tries harder on the path that has had the least effort of those the solver could not decide.
    void retry();

    [[nodiscard]] bool hasUndecided() const { return !undecided_.empty(); }
    /// Why these paths stand in the way of a proof; empty if they do not.
    [[nodiscard]] std::string objection() const;

    /// In the order they were made, which on any one run is the order in which it draws them.
    std::vector<Draw> draws;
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
    void forfeit(const Stop& stop, std::string_view reason);
    ir::Inputs inputsOf(const SharedModel& model);

    World& world_;
    Deadline deadline_;
    std::deque<Candidate> undecided_;
    std::string forfeit_;
};

} // namespace jhorn::solver::symbolic
