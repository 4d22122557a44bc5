// The attempts to prove one version of a program by Horn clauses.
//
// They share their work. The first prepares the program, and the first of each precision abstracts it. Each sends its
// result to the parent and goes on, and the attempts that need it are forked only then.
#pragma once

#include "solver/portfolio/climb.hpp"
#include "solver/portfolio/portfolio.hpp"
#include "solver/spacer/horn_engine.hpp"

namespace jhorn::solver {

enum class Version : std::uint8_t {
    /// Request::summarised.
    Summarised,
    Exact,
    /// Each Unsupported just ends its run. A proof then only sets `searchingIsHopeless`; it is never Safe.
    Modelled,
};

class HornAttempts {
public:
    /// Refers to its arguments. Its own address must not change either.
    HornAttempts(const ir::Program& exact, const Request& request, Version version, Scheduler& scheduler);

    /// Adds the attempts that are due and cancels those that are not. With `yields`, others come first.
    void schedule(bool yields);
    void cancelAll();

    /// Takes in what an attempt has told.
    void hear(Scheduler::Id id, std::string message);
    /// Takes in how an attempt has ended, and completes its statistics.
    void learn(Scheduler::Id id, Answer& answer);

    [[nodiscard]] Version version() const { return version_; }
    /// Nothing if the attempt is not one of these.
    [[nodiscard]] std::optional<heapmodel::Precision> precisionOf(Scheduler::Id id) const;
    [[nodiscard]] bool isPending() const;
    /// The checks that no forward analysis could prove, if any has run.
    [[nodiscard]] const std::vector<ir::Position>& doubts() const { return doubts_; }

private:
    struct Task {
        heapmodel::Precision precision;
        HornSetting setting;

        auto operator<=>(const Task&) const = default;
    };

    struct Abstracted {
        std::string program; ///< Encoded; empty until it has arrived.
        std::map<std::string, std::uint64_t> statistics;
    };

    [[nodiscard]] bool isReady(Task task) const;
    void enter(Task task);

    // These run in the child.
    [[nodiscard]] heapmodel::Options optionsFor(heapmodel::Precision precision) const;
    [[nodiscard]] ir::Program lowered() const;
    ir::Program prepared();
    ir::Program abstracted(heapmodel::Precision precision);
    Answer solve(Task task);

    const ir::Program& exact_;
    const Request& request_;
    Version version_;
    Scheduler& scheduler_;
    Climb climb_;
    std::map<Scheduler::Id, Task> tasks_;
    /// Without those that were cancelled, which may be called for again.
    std::map<Task, Scheduler::Id> entered_;
    std::string prepared_; ///< Encoded; empty until it has arrived.
    std::map<heapmodel::Precision, Abstracted> abstracted_;
    std::vector<ir::Position> doubts_;
    std::optional<Scheduler::Id> nearlyDone_;
};

} // namespace jhorn::solver
