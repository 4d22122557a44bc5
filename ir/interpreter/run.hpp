// Running a program once, and all that a person wants to know of that run. The judge of every UNSAFE verdict.
#pragma once

#include "ir/interpreter/inputs.hpp"
#include "ir/interpreter/observer.hpp"
#include "ir/program.hpp"

#include <chrono>

namespace jhorn::ir {

using Deadline = std::chrono::steady_clock::time_point;

struct Limits {
    /// A step is a statement or a terminator; those that move much memory count for more.
    std::uint64_t steps = UINT64_MAX;
    /// Bytes of heap and stack together. Nothing is freed during a run.
    std::size_t memory = std::size_t{1} << 30;
    Deadline deadline = Deadline::max();
};

enum class Ending : std::uint8_t { Halted, AssumptionFailed, Failed, Unsupported, Limit, InputsRanOut };

struct StackEntry {
    std::string function;
    Position position;
};

struct ShownValue {
    std::string text;  ///< The source text.
    std::string value; ///< `3`, `'a'`, `"a"`, `null`, `Node#2`, `int[3]`
};

struct Failure {
    FailureKind kind = FailureKind::Assert;
    /// The innermost place in the user's code; for an exception, where it was created.
    Position position;
    /// The user's frames at that moment, innermost first. Of a deep stack, the innermost hundred.
    std::vector<StackEntry> stack;
    std::string exceptionClass; ///< As Class.getName gives it; empty unless the kind is Exception.
    std::optional<std::string> message;
    std::vector<ShownValue> shown; ///< Without the exception.
};

struct DrawnInput {
    InputValue value;
    Position position;    ///< The innermost place in the user's code; line 0 if the harness drew it.
    std::string function; ///< That holds this place.
    bool fromVerifier = true;
    std::string drawnBy; ///< The function that holds the Input statement, such as `System.nanoTime`.
};

/// What a run used. One that used little also happens on a JVM with default settings.
struct Usage {
    std::uint64_t steps = 0;
    std::size_t deepestStack = 0;
    std::size_t longestArray = 0; ///< Or String.
    /// It used a result of a Math function that a JVM may round differently, so it says nothing sure of other runs.
    bool inexact = false;
};

struct Run {
    Ending ending = Ending::Halted;
    Usage usage;
    std::vector<DrawnInput> inputs;
    /// What the harness did, as Java statements.
    std::vector<std::string> client;
    std::optional<Failure> failure; ///< If it Failed.
    /// For Unsupported, Limit and InputsRanOut: why it stopped, and the innermost place in the user's code.
    std::string reason;
    Position position;

    [[nodiscard]] Inputs inputValues() const;
};

/// Throws InternalError at a Havoc, or at a pull of something that was never pushed.
Run run(const Program& program, InputSource& inputs, const Limits& limits = {}, Observer* observer = nullptr);

} // namespace jhorn::ir
