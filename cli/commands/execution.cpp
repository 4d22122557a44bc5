// `jhorn run`
#include "cli/commands/commands.hpp"
#include "cli/files.hpp"
#include "cli/on_jvm.hpp"
#include "cli/report/layout.hpp"
#include "ir/interpreter/java_text.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdio>

namespace jhorn::cli {
namespace {

/// Passes on what the program prints, or keeps it for JSON.
class Console : public ir::Observer {
public:
    explicit Console(Execution* keeper) : keeper_(keeper) {}

    void printed(int stream, std::u16string_view text) override {
        const bool isError = stream == 2;
        std::u16string& pending = pending_[isError ? 1 : 0];
        pending += text;
        // The second half of a surrogate pair may come with the next call.
        const bool isHalf = !pending.empty() && (pending.back() & 0xFC00) == 0xD800;
        const std::size_t ready = pending.size() - (isHalf ? 1 : 0);
        const std::string bytes = ir::toUtf8(std::u16string_view(pending).substr(0, ready));
        pending.erase(0, ready);
        if (keeper_ != nullptr) {
            (isError ? keeper_->errorOutput : keeper_->output) += bytes;
            return;
        }
        if (isError) std::fflush(stdout);
        std::fwrite(bytes.data(), 1, bytes.size(), isError ? stderr : stdout);
    }

private:
    Execution* keeper_;
    std::array<std::u16string, 2> pending_;
};

bool hasMore(ir::ListedInputs& inputs) {
    try {
        return inputs.draw(ir::Type::Int) != nullptr;
    } catch (const ir::InputError&) {
        return true; // Of another type.
    }
}

} // namespace

Findings executeProgram(const Job& job) {
    ir::ListedInputs inputs(job.options.inputs);
    const ir::Program program = programAt(job.options.stage, job);
    Execution execution;
    Console console(job.options.format == Format::Json ? &execution : nullptr);
    execution.run = ir::run(program, inputs, {.deadline = job.request.deadline}, &console);
    job.counts["steps"] = execution.run.usage.steps;
    if (execution.run.ending == ir::Ending::InputsRanOut)
        throw usageError(fmt::format("{}: the program draws more than the {} that --inputs lists",
                                     program.describe(execution.run.position),
                                     countOf(execution.run.inputs.size(), "input")));
    if (hasMore(inputs)) {
        std::fflush(stdout);
        fmt::print(stderr, "jhorn: the run drew only {}; --inputs lists more\n",
                   countOf(execution.run.inputs.size(), "input"));
    }
    if (execution.run.failure) JvmSequel(job.options.frontend, program).addMessage(execution.run, job.request.deadline);
    return execution;
}

} // namespace jhorn::cli
