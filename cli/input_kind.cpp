#include "cli/input_kind.hpp"

namespace jhorn::cli {

InputKind kindOf(const frontend::Compilation& compilation, const ir::DrawnInput& input) {
    if (input.fromVerifier) return InputKind::Verifier;
    if (input.drawnBy.starts_with("StandardInput.")) return InputKind::StandardInput;
    // Only the entry and the harness draw inputs while none of the user's code is running.
    if (input.position.line != 0) return InputKind::Environment;
    return compilation.usesHarness ? InputKind::Client : InputKind::Arguments;
}

} // namespace jhorn::cli
