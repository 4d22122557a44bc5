#include "cli/commands/commands.hpp"

#include "cli/commands/survey.hpp"
#include "cli/progress.hpp"

namespace jhorn::cli {

Findings runCommand(const Options& options, const frontend::Compilation& compilation, solver::Deadline deadline,
                    std::map<std::string, std::uint64_t>& counts) {
    ProgressLine progress;
    Job job{options, compilation, options.request, counts};
    job.request.deadline = deadline;
    job.request.resources.progress = [&](const auto& running) { progress.show(running); };
    switch (options.command) {
    case Command::Verify: return verifyProgram(job);
    case Command::Horn: return writeHornClauses(job);
    case Command::Compare: return compareSides(job);
    case Command::Ir: return listProgram(job);
    case Command::Run: return executeProgram(job);
    case Command::Shape: return surveyShapes(compilation, job.request, !options.dotFile.empty());
    case Command::Infer: break; // It takes no compiled program: see infer/command.hpp.
    }
    throw ir::InternalError("no such command");
}

} // namespace jhorn::cli
