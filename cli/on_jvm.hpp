// jhorn ends a run at an `assert` that fails. A JVM goes on: it words the message and throws an error.
#pragma once

#include "frontend/frontend.hpp"
#include "ir/interpreter/run.hpp"

#include <optional>

namespace jhorn::cli {

/// Follows failing runs past their asserts. It compiles the sources again, once, if it has to.
class JvmSequel {
public:
    JvmSequel(const frontend::Options& options, const ir::Program& program) : options_(options), program_(program) {}

    /// Whether the program catches the error, or loses it in a `finally`.
    bool losesError(const ir::Run& run);

    /// Gives a failure the message of its assert, if that has one and its error ends the run.
    void addMessage(ir::Run& run, ir::Deadline deadline);

private:
    ir::Run follow(const ir::Run& run, ir::Deadline deadline);

    const frontend::Options& options_;
    const ir::Program& program_;
    std::optional<ir::Program> asOnJvm_;
};

} // namespace jhorn::cli
