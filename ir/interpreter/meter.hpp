#pragma once

#include "ir/interpreter/run.hpp"

#include <algorithm>

namespace jhorn::ir {

/// Thrown within the interpreter to end a run in the middle of a block.
struct Interruption {
    Ending ending;
    const char* reason;
};

/// Counts a run's steps and memory, and interrupts it at its limits.
class Meter {
public:
    static constexpr Interruption outOfMemory{Ending::Limit, "the run needs too much memory"};

    void start(const Limits& limits) {
        limits_ = limits;
        steps_ = 0;
        bytes_ = 0;
        planCheck();
    }

    void spend(std::uint64_t steps) {
        steps_ += steps;
        if (steps_ > nextCheck_) [[unlikely]]
            check();
    }

    /// Charges for reading or writing that much memory.
    void touch(std::size_t bytes) { spend(bytes / bytesPerStep); }

    void reserve(std::size_t bytes) {
        bytes_ += bytes;
        if (bytes_ > limits_.memory) [[unlikely]]
            throw Interruption(outOfMemory);
    }

    [[nodiscard]] std::uint64_t steps() const { return steps_; }

private:
    static constexpr std::size_t bytesPerStep = 16;
    static constexpr std::uint64_t stepsBetweenClockReadings = 1 << 15;

    void planCheck() { nextCheck_ = std::min(limits_.steps, steps_ + stepsBetweenClockReadings); }

    void check() {
        if (steps_ > limits_.steps) throw Interruption{Ending::Limit, "the run takes too many steps"};
        if (Deadline::clock::now() >= limits_.deadline) throw Interruption{Ending::Limit, "the time ran out"};
        planCheck();
    }

    Limits limits_;
    std::uint64_t steps_ = 0;
    std::uint64_t nextCheck_ = 0;
    std::size_t bytes_ = 0;
};

} // namespace jhorn::ir
