// Making a failing run easy to read: fewer inputs first, then smaller ones, always with the same failure.
#pragma once

#include "ir/interpreter/interpreter.hpp"

#include <unordered_set>

namespace jhorn::solver {

struct Counterexample {
    ir::Inputs inputs;
    ir::Outcome outcome;
    bool reproducible = false;
};

class Shrinker {
public:
    explicit Shrinker(ir::Interpreter& interpreter) : interpreter_(interpreter) {}

    /// `inputs` are exactly those that the failing run drew. It takes a bounded multiple of that run's steps.
    Counterexample shrink(ir::Inputs inputs, const ir::Outcome& failed, ir::Deadline deadline);

    /// Whether any JVM with default settings fails likewise: the run needs no deep stack or huge array, and does not
    /// hang on the last bit of a Math function.
    bool isReproducible(const ir::Inputs& inputs, const ir::Outcome& failed, ir::Deadline deadline);

    /// Whether the run does not fail at all if a Math function rounds the other way, as a JVM's may.
    bool hangsOnRounding(const ir::Inputs& inputs, const ir::Outcome& failed, ir::Deadline deadline);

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
    Counterexample best_;
    std::unordered_set<std::uint64_t> tried_;
    ir::Deadline deadline_ = ir::Deadline::max();
    std::uint64_t steps_ = 0;
    std::uint64_t lastStep_ = 0;
};

} // namespace jhorn::solver
