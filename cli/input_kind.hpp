#pragma once

#include "frontend/frontend.hpp"
#include "ir/interpreter/run.hpp"

namespace jhorn::cli {

enum class InputKind : std::uint8_t {
    Verifier,
    Arguments, ///< The length of `args`, then each string.
    StandardInput,
    Client,      ///< A choice of the harness.
    Environment, ///< Such as a clock or a random number: nothing that a replay can set.
};

inline InputKind kindOf(const frontend::Compilation& compilation, const ir::DrawnInput& input) {
    if (input.fromVerifier) return InputKind::Verifier;
    if (input.drawnBy.starts_with("StandardInput.")) return InputKind::StandardInput;
    // Only the entry and the harness draw inputs while none of the user's code is running.
    if (input.position.line != 0) return InputKind::Environment;
    return compilation.usesHarness ? InputKind::Client : InputKind::Arguments;
}

} // namespace jhorn::cli
