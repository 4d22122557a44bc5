#pragma once

#include "solver/answer.hpp"

#include <string>

namespace jhorn::cli {

/// Makes `--timeout` hold for the whole command. Work that watches the clock stops at `deadline`, in time to report
/// what it knows. Any other is cut off by a signal, with last words that were prepared in advance.
class TimeLimit {
public:
    explicit TimeLimit(double seconds);
    TimeLimit(const TimeLimit&) = delete;
    TimeLimit& operator=(const TimeLimit&) = delete;
    ~TimeLimit() { lift(); }

    [[nodiscard]] solver::Deadline deadline() const;

    /// When the time is up, writes these to standard output and standard error, and exits with the code for unknown.
    void enforce(std::string output, std::string errorOutput);
    /// To be called before a result is written, so that none is cut short.
    static void lift();

private:
    solver::Clock::duration allowed_;
    solver::Clock::time_point end_;
    std::string output_;
    std::string errorOutput_;
};

/// The moment when that share of the time that is left will have gone.
solver::Deadline partOfTheWayTo(solver::Deadline deadline, int percent);

} // namespace jhorn::cli
