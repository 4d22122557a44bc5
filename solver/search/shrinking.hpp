// Making a failing run easy to read: fewer inputs first, then smaller ones, always with the same failure.
#pragma once

#include "ir/interpreter/interpreter.hpp"
#include "solver/symbolic/rounding.hpp"

#include <unordered_set>

namespace jhorn::solver {

/// Whether a JVM with default settings has room for the run: it needs no deep stack or huge array.
bool fitsDefaultJvm(const ir::Usage& usage);

struct Counterexample {
    ir::Inputs inputs;
    ir::Outcome outcome;
};

class Shrinker {
public:
    Shrinker(ir::Interpreter& interpreter, symbolic::RoundingCheck& rounding)
        : interpreter_(interpreter), rounding_(rounding) {}

    /// Its inputs are exactly those that the failing run drew. It takes a bounded multiple of that run's steps.
    Counterexample shrink(Counterexample failing, ir::Deadline deadline);

private:
    bool accept(ir::Inputs candidate);
    bool acceptAt(std::size_t index, const ir::InputValue& value, bool withEquals);
    [[nodiscard]] bool exhausted() const;

    void dropInputs();
    void simplifyInput(std::size_t index, bool withEquals);
    void simplifyInteger(std::size_t index, bool withEquals);
    void simplifyReal(std::size_t index, bool withEquals);
    void simplifyText(std::size_t index, bool withEquals);

    ir::Interpreter& interpreter_;
    symbolic::RoundingCheck& rounding_;
    Counterexample best_;
    std::unordered_set<std::uint64_t> tried_;
    ir::Deadline deadline_ = ir::Deadline::max();
    std::uint64_t steps_ = 0;
    std::uint64_t lastStep_ = 0;
};

} // namespace jhorn::solver
