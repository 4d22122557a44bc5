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

InputKind kindOf(const frontend::Compilation& compilation, const ir::DrawnInput& input);

} // namespace jhorn::cli
