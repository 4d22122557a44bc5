// Shares a few cores among many attempts, each in a child process.
//
// Most attempts that succeed do so early, and a few take very long. So the cores always go to the attempts that have
// had the least time so far: each gets an early turn, and one that hangs only ever costs its share. The others are
// stopped meanwhile, rather than left to the kernel, so that a run takes no more cores than it was given.
#pragma once

#include "solver/answer.hpp"
#include "solver/portfolio/child_process.hpp"

#include <memory>
#include <vector>

namespace jhorn::solver {

struct Attempt {
    std::string name;
    std::function<std::string()> work;
    /// It counts as having had this much time already, and does not start sooner unless it is next in line.
    Clock::duration delay{};
    /// Its share of the cores in the long run.
    double weight = 1;
};

struct Resources {
    std::size_t cores = 1;
    std::size_t memory = 0; ///< Bytes for each attempt; 0 is no cap.
    /// If set, is told several times a second which attempts are running.
    std::function<void(const std::vector<std::string_view>&)> progress;
};

/// The cores that this process may use.
std::size_t availableCores();

class Scheduler {
public:
    /// Counts from 0, in the order of `add`.
    using Id = std::size_t;

    struct Finished {
        Id id;
        Outcome outcome;
    };

    /// With a `slowdown`, that many milliseconds count as one towards delays and shares.
    explicit Scheduler(Resources resources, int slowdown = 1) : resources_(std::move(resources)), slowdown_(slowdown) {}
    Scheduler(const Scheduler&) = delete;
    Scheduler& operator=(const Scheduler&) = delete;
    ~Scheduler();

    Id add(Attempt attempt);
    void cancel(Id id);
    void setDelay(Id id, Clock::duration delay) { entries_[id].attempt.delay = delay; }

    /// Runs the attempts until one ends or tells something. Gives nothing at the deadline, or if none is pending.
    std::optional<Finished> next(Deadline deadline);

    /// Neither ended nor cancelled.
    [[nodiscard]] bool isPending(Id id) const { return entries_[id].pending; }
    [[nodiscard]] Clock::duration timeUsed(Id id) const { return entries_[id].used; }
    [[nodiscard]] const std::string& nameOf(Id id) const { return entries_[id].attempt.name; }

private:
    struct Entry {
        Attempt attempt;
        std::unique_ptr<ChildProcess> child;
        Clock::duration used{};
        bool pending = true;
    };

    [[nodiscard]] std::vector<Id> nextInLine() const;
    std::optional<Finished> giveTurn(const std::vector<Id>& chosen);
    std::optional<Finished> listen(Clock::duration patience);
    Finished finish(Id id, Outcome outcome);

    Resources resources_;
    int slowdown_;
    std::vector<Entry> entries_;
    Clock::time_point start_ = Clock::now();
};

} // namespace jhorn::solver
