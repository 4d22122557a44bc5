#pragma once

#include "solver/answer.hpp"

#include <string_view>
#include <vector>

namespace jhorn::cli {

/// A line on the terminal that says what a long run is doing, and is gone when the run ends.
class ProgressLine {
public:
    ProgressLine() = default;
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    /// Does nothing unless standard error is a terminal.
    void show(const std::vector<std::string_view>& running);

private:
    solver::Clock::time_point start_ = solver::Clock::now();
    solver::Clock::time_point shown_ = start_;
};

} // namespace jhorn::cli
