// Verifying a program with all engines at once.
#pragma once

#include "heapmodel/heap_model.hpp"
#include "ir/interpreter/run.hpp"
#include "solver/answer.hpp"
#include "solver/portfolio/scheduler.hpp"

#include <functional>
#include <optional>

namespace jhorn::solver {

struct Engines {
    bool concrete = true;
    bool symbolic = true;
    bool horn = true;
};

struct Request {
    Engines engines;
    /// If not set, each derivation that does not replay chooses the next model.
    std::optional<heapmodel::Model> heap;
    /// If set, makes a program that has all the runs of the one being verified and more, but is easier to prove.
    std::function<ir::Program()> summarised;
    /// Whether a proof of the exact program tells more, so that it is sought even once the other is proved.
    bool prefersExact = false;
    bool simplify = true;
    bool invariants = false;
    bool certificate = false;
    Deadline deadline = Deadline::max();
    /// If set, the searches go on only this long once the clauses have given up.
    std::optional<Clock::duration> patienceForSearches;
    Resources resources;
};

struct AttemptRecord {
    std::string name;
    std::string ending; ///< Such as `proved`, `was cancelled`, or why it gave up.
    Clock::duration time{};
};

/// What stands most in the way of a verdict.
enum class Obstacle : std::uint8_t { None, NoModel, Time, Memory, Precision, Fault };

struct Result {
    Answer answer;
    /// If Unsafe, the run that fails, as the interpreter made it in this process.
    std::optional<ir::Run> failing;
    /// If the answer is the Horn engine's, the model that it used.
    std::optional<heapmodel::Model> heap;
    Obstacle obstacle = Obstacle::None;
    /// Those that got a turn.
    std::vector<AttemptRecord> attempts;
};

/// Why a run ended with neither success nor failure, after the place if it has one.
std::string reasonOf(const ir::Program& program, const ir::Run& run);

/// Returns at the first verdict, when no attempt that is left can succeed, or at the deadline.
Result verify(const ir::Program& lowered, const Request& request);

} // namespace jhorn::solver
