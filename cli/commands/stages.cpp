// `jhorn ir` and `jhorn horn`, which show the program at some stage of its way to the solver.
#include "cli/commands/commands.hpp"
#include "cli/time_limit.hpp"
#include "frontend/summaries.hpp"
#include "ir/checker.hpp"
#include "ir/printer.hpp"
#include "solver/portfolio/attempts.hpp"

namespace jhorn::cli {
namespace {

std::uint64_t occurrences(std::string_view text, std::string_view part) {
    std::uint64_t count = 0;
    for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) ++count;
    return count;
}

} // namespace

void recordFirings(heapmodel::Options& options, std::vector<Firing>& firings) {
    options.trace = [&firings](std::string_view rule, const std::string& detail) {
        firings.push_back({std::string(rule), detail});
    };
}

ir::Program programAt(Stage last, const Job& job, std::vector<Firing>* firings) {
    ir::Program program = job.compilation.program;
    if (job.options.showsSummaries) program = frontend::compileSummarised(job.options.frontend, program).program;
    if (last >= Stage::Naive) {
        heapmodel::Options options{.model = *job.request.heap,
                                   .isSummarised = job.options.showsSummaries,
                                   .simplify = last != Stage::Naive && job.request.simplify,
                                   .runnable = job.options.command == Command::Run};
        if (firings != nullptr) recordFirings(options, *firings);
        heapmodel::Placed placed = heapmodel::placePullsAndPushes(std::move(program), options);
        job.counts = solver::countsOf(placed.statistics);
        program = last == Stage::Abstracted ? heapmodel::abstractHeap(std::move(placed.program), options)
                                            : std::move(placed.program);
    }
    ir::checkProgram(program);
    return program;
}

std::string listFunctions(const ir::Program& program, bool withLibrary) {
    std::string text;
    for (ir::FunctionId id = 0; id < program.functions.size(); ++id) {
        const ir::Function& function = program.functions[id];
        if (function.origin == ir::Origin::Library && id != program.entry && !withLibrary) continue;
        text += (text.empty() ? "" : "\n") + ir::printFunction(program, function);
    }
    return text;
}

Findings listProgram(const Job& job) {
    Listing listing;
    const ir::Program program = programAt(job.options.stage, job, job.options.traceRules ? &listing.firings : nullptr);
    listing.text = listFunctions(program, job.options.showLibrary);
    return listing;
}

Findings writeHornClauses(const Job& job) {
    const ir::Program abstracted = programAt(Stage::Abstracted, job);
    // The search for facts to add must leave time to write the clauses without them.
    const auto write = [&] { return solver::writeClauses(abstracted, partOfTheWayTo(job.request.deadline, 50)); };
    std::optional<std::string> text =
        solver::runIsolated({"writing the clauses", write}, job.request.resources, job.request.deadline);
    if (!text) return Stopped{.during = "while writing the clauses"};
    job.counts["predicates"] = occurrences(*text, "\n(declare-fun");
    job.counts["clauses"] = occurrences(*text, "\n(assert");
    return Clauses{std::move(*text)};
}

} // namespace jhorn::cli
