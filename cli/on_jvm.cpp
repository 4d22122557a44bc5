#include "cli/on_jvm.hpp"

#include "ir/source.hpp"

#include <algorithm>

namespace jhorn::cli {
namespace {

/// For an error to get from its assert to the top, through any `finally`.
constexpr std::uint64_t stepsToUnwind = 10'000'000;

/// It spares most failures a second compilation: an assert that ends on its line with no colon has no message.
bool mayHaveMessage(const ir::Program& program, ir::Position position) {
    if (position.line == 0) return false;
    const std::string_view line = ir::sourceLine(program.files[position.file], position.line);
    return line.find(':') != std::string_view::npos || line.find(';') == std::string_view::npos;
}

} // namespace

ir::Run JvmSequel::follow(const ir::Run& run, ir::Deadline deadline) {
    if (!asOnJvm_) asOnJvm_ = frontend::compileAsOnJvm(options_);
    ir::HintedInputs inputs(run.inputValues());
    return ir::run(*asOnJvm_, inputs, {.steps = 2 * run.usage.steps + stepsToUnwind, .deadline = deadline});
}

bool JvmSequel::losesError(const ir::Run& run) {
    return run.failure->kind == ir::FailureKind::Assert &&
           follow(run, ir::Deadline::max()).ending != ir::Ending::Failed;
}

void JvmSequel::addMessage(ir::Run& run, ir::Deadline deadline) {
    ir::Failure& failure = *run.failure;
    if (failure.kind != ir::FailureKind::Assert || !mayHaveMessage(program_, failure.position)) return;
    const ir::Run sequel = follow(run, deadline);
    // If the error was caught, or the message drew inputs of its own, then the JVM's words are not of this run.
    const auto isAlike = [](const ir::StackEntry& one, const ir::StackEntry& other) {
        return one.function == other.function && one.position.line == other.position.line;
    };
    if (sequel.failure && sequel.failure->exceptionClass == "java.lang.AssertionError" &&
        sequel.inputs.size() == run.inputs.size() && std::ranges::equal(sequel.failure->stack, failure.stack, isAlike))
        failure.message = sequel.failure->message;
}

} // namespace jhorn::cli
