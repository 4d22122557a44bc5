#include "cli/commands.hpp"

#include "cli/each_check.hpp"
#include "cli/export/replay.hpp"
#include "cli/export/witness.hpp"
#include "cli/files.hpp"
#include "cli/progress.hpp"
#include "cli/report/layout.hpp"
#include "cli/shape/survey.hpp"
#include "cli/time_limit.hpp"
#include "ir/checker.hpp"
#include "ir/interpreter/java_text.hpp"
#include "ir/printer.hpp"
#include "solver/portfolio/attempts.hpp"
#include "solver/portfolio/codec.hpp"

#include <fmt/format.h>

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

std::uint64_t occurrences(std::string_view text, std::string_view part) {
    std::uint64_t count = 0;
    for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) ++count;
    return count;
}

bool hasMore(ir::ListedInputs& inputs) {
    try {
        return inputs.draw(ir::Type::Int) != nullptr;
    } catch (const ir::InputError&) {
        return true; // Of another type.
    }
}

class Commands {
public:
    Commands(const Options& options, const frontend::Compilation& compilation, solver::Deadline deadline,
             std::map<std::string, std::uint64_t>& counts)
        : options_(options), compilation_(compilation), request_(options.request), counts_(counts) {
        request_.deadline = deadline;
        request_.resources.progress = [this](const auto& running) { progress_.show(running); };
    }

    Findings verify() {
        Verification verification = options_.each ? verifyEach(compilation_, request_)
                                                  : Verification{solver::verify(compilation_.program, request_)};
        counts_ = verification.result.answer.statistics;
        return verification;
    }

    Findings horn() {
        const ir::Program abstracted = stage(Stage::Abstracted);
        const auto write = [&] { return solver::writeClauses(abstracted, request_.deadline); };
        std::optional<std::string> text =
            solver::runIsolated({"writing the clauses", write}, request_.resources, request_.deadline);
        if (!text) return Stopped{.during = "while writing the clauses"};
        counts_["predicates"] = occurrences(*text, "\n(declare-fun");
        counts_["clauses"] = occurrences(*text, "\n(assert");
        return Clauses{std::move(*text)};
    }

    Findings compare() {
        // The simplified side is the likelier to end early, and leaves its time to the other.
        Comparison::Side simplified = side(true, partOfTheWayTo(request_.deadline, 50));
        counts_ = simplified.result.answer.statistics;
        return Comparison{side(false, request_.deadline), std::move(simplified)};
    }

    Findings list() {
        Listing listing;
        Trace trace;
        if (options_.traceRules)
            trace = [&](std::string_view rule, const std::string& detail) {
                listing.firings.push_back({std::string(rule), detail});
            };
        const ir::Program program = stage(options_.stage, trace);
        for (ir::FunctionId id = 0; id < program.functions.size(); ++id) {
            const ir::Function& function = program.functions[id];
            if (function.origin == ir::Origin::Library && id != program.entry && !options_.showLibrary) continue;
            listing.text += (listing.text.empty() ? "" : "\n") + ir::printFunction(program, function);
        }
        return listing;
    }

    Findings run() {
        ir::ListedInputs inputs(options_.inputs);
        const ir::Program program = stage(options_.stage);
        Execution execution;
        Console console(options_.format == Format::Json ? &execution : nullptr);
        execution.run = ir::run(program, inputs, {.deadline = request_.deadline}, &console);
        counts_["steps"] = execution.run.usage.steps;
        if (execution.run.ending == ir::Ending::InputsRanOut)
            throw usageError(fmt::format("{}: the program draws more than the {} that --inputs lists",
                                         program.describe(execution.run.position),
                                         countOf(execution.run.inputs.size(), "input")));
        if (hasMore(inputs)) {
            std::fflush(stdout);
            fmt::print(stderr, "jhorn: the run drew only {}; --inputs lists more\n",
                       countOf(execution.run.inputs.size(), "input"));
        }
        return execution;
    }

    Findings shape() { return surveyShapes(compilation_, request_, !options_.dotFile.empty()); }

private:
    using Trace = decltype(heapmodel::Options::trace);

    ir::Program stage(Stage last, const Trace& trace = {}) {
        ir::Program program = compilation_.program;
        if (last >= Stage::Naive) {
            const heapmodel::Options options{.model = *request_.heap,
                                             .simplify = last != Stage::Naive && request_.simplify,
                                             .runnable = options_.command == Command::Run,
                                             .trace = trace};
            heapmodel::Placed placed = heapmodel::placePullsAndPushes(std::move(program), options);
            counts_ = solver::countsOf(placed.statistics);
            program = last == Stage::Abstracted ? heapmodel::abstractHeap(std::move(placed.program), options)
                                                : std::move(placed.program);
        }
        ir::checkProgram(program);
        return program;
    }

    Comparison::Side side(bool simplify, solver::Deadline deadline) {
        const heapmodel::Options options{.model = *request_.heap, .simplify = simplify, .keepsEverything = true};
        const heapmodel::Placed placed = heapmodel::placePullsAndPushes(compilation_.program, options);

        solver::Request request = request_;
        request.engines = {.concrete = false, .symbolic = false};
        request.simplify = simplify;
        request.invariants = true;
        request.deadline = partOfTheWayTo(deadline, 80);
        solver::Result result = solver::verify(compilation_.program, request);

        // Spacer may have run out of time, or the proof may have needed no push at all.
        if (result.answer.verdict != solver::Verdict::Unsafe && result.answer.invariants.empty()) {
            const auto infer = [&] {
                heapmodel::Options keeping = options;
                keeping.keepsUnreadPushes = true;
                ir::Program program = heapmodel::placePullsAndPushes(compilation_.program, keeping).program;
                return encode(solver::inferInvariants(heapmodel::abstractHeap(std::move(program), keeping), deadline));
            };
            if (const auto bytes = solver::runIsolated({"inferring invariants", infer}, request.resources, deadline))
                result.answer.invariants = solver::decodeAnswer(*bytes).invariants;
        }
        return {placed.statistics, std::move(result)};
    }

    const Options& options_;
    const frontend::Compilation& compilation_;
    solver::Request request_;
    std::map<std::string, std::uint64_t>& counts_;
    ProgressLine progress_;
};

void writeEvidence(const Options& options, const frontend::Compilation& compilation, Verification& verification) {
    const solver::Result& result = verification.result;
    if (result.answer.verdict == solver::Verdict::Safe && !result.answer.certificate.empty()) {
        writeFile(options.certificateFile, result.answer.certificate);
        verification.certificate = options.certificateFile;
    }
    if (!result.failing) return;
    if (!options.replayFolder.empty())
        verification.replay = writeReplay(options.replayFolder, options.frontend, compilation, *result.failing);
    if (!options.witnessFile.empty()) {
        writeFile(options.witnessFile, violationWitness(compilation, *result.failing, options.specification));
        verification.witness = options.witnessFile;
    }
}

} // namespace

Findings runCommand(const Options& options, const frontend::Compilation& compilation, solver::Deadline deadline,
                    std::map<std::string, std::uint64_t>& counts) {
    Commands commands(options, compilation, deadline, counts);
    switch (options.command) {
    case Command::Verify: return commands.verify();
    case Command::Horn: return commands.horn();
    case Command::Compare: return commands.compare();
    case Command::Ir: return commands.list();
    case Command::Run: return commands.run();
    case Command::Shape: return commands.shape();
    }
    throw ir::InternalError("no such command");
}

void writeFiles(const Options& options, const frontend::Compilation& compilation, Findings& findings) {
    if (auto* verification = std::get_if<Verification>(&findings)) writeEvidence(options, compilation, *verification);
    const auto* clauses = std::get_if<Clauses>(&findings);
    if (clauses != nullptr && !options.clausesFile.empty()) writeFile(options.clausesFile, clauses->text);
    const auto* survey = std::get_if<ShapeSurvey>(&findings);
    if (survey != nullptr && !options.dotFile.empty()) writeFile(options.dotFile, survey->dot);
}

} // namespace jhorn::cli
