// `jhorn compare`
#include "cli/commands/commands.hpp"
#include "cli/time_limit.hpp"
#include "solver/portfolio/attempts.hpp"
#include "solver/portfolio/codec.hpp"

namespace jhorn::cli {
namespace {

/// What the forward analysis knows of each class, even of one whose pushes nothing reads.
std::vector<solver::Invariant> invariantsWithoutProof(const Job& job, heapmodel::Options options,
                                                      solver::Deadline deadline) {
    options.keepsUnreadPushes = true;
    const auto infer = [&] {
        ir::Program program = heapmodel::placePullsAndPushes(job.compilation.program, options).program;
        return encode(solver::inferInvariants(heapmodel::abstractHeap(std::move(program), options), deadline));
    };
    const auto bytes = solver::runIsolated({"inferring invariants", infer}, job.request.resources, deadline);
    return bytes ? solver::decodeAnswer(*bytes).invariants : std::vector<solver::Invariant>();
}

Comparison::Side side(const Job& job, bool simplify, solver::Deadline deadline) {
    const heapmodel::Options options{.model = *job.request.heap, .simplify = simplify, .keepsEverything = true};
    Comparison::Side side;
    heapmodel::Options recording = options;
    if (!job.options.pageFile.empty()) recordFirings(recording, side.firings);
    heapmodel::Placed placed = heapmodel::placePullsAndPushes(job.compilation.program, recording);
    side.placement = placed.statistics;
    if (!job.options.pageFile.empty()) {
        side.listing = listFunctions(placed.program, false);
        side.program = std::move(placed.program);
    }

    solver::Request request = job.request;
    request.engines = {.concrete = false, .symbolic = false};
    request.simplify = simplify;
    request.invariants = true;
    request.deadline = partOfTheWayTo(deadline, 80);
    side.result = solver::verify(job.compilation.program, request);

    // Spacer may have run out of time, or the proof may have needed no push at all.
    solver::Answer& answer = side.result.answer;
    if (answer.verdict != solver::Verdict::Unsafe && answer.invariants.empty())
        answer.invariants = invariantsWithoutProof(job, options, deadline);
    return side;
}

} // namespace

Findings compareSides(const Job& job) {
    // The simplified side is the likelier to end early, and leaves its time to the other.
    Comparison::Side simplified = side(job, true, partOfTheWayTo(job.request.deadline, 50));
    job.counts = simplified.result.answer.statistics;
    return Comparison{side(job, false, job.request.deadline), std::move(simplified)};
}

} // namespace jhorn::cli
