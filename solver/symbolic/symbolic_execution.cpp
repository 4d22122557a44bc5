// Merging paths wins on some programs and forking on others, and which cannot be told in advance. So one explorer
// of each style, and the solver on the failures that either could not decide, share the processor evenly.
#include "solver/symbolic/symbolic_execution.hpp"

#include "solver/symbolic/execution/explorer.hpp"

#include <fmt/format.h>

namespace jhorn::solver {
namespace {

using symbolic::Explorer;

constexpr std::clock_t slice = CLOCKS_PER_SEC / 100;
/// About two gigabytes.
constexpr symbolic::TermId mostTerms = 8'000'000;

class Execution {
public:
    Execution(const ir::Program& program, Deadline deadline)
        : world_(program), deadline_(deadline),
          explorers_{Explorer(world_, symbolic::Style::Merging, deadline),
                     Explorer(world_, symbolic::Style::Forking, deadline)} {}

    Answer run() {
        Answer answer = decide();
        answer.engine = Engine::Symbolic;
        answer.statistics = {{"forks", explorers_[1].forks},
                             {"merges", explorers_[0].merges},
                             {"terms", world_.terms.size()},
                             {"solver checks", world_.feasibility.solverChecks()}};
        return answer;
    }

private:
    /// Exploring with one explorer, or retrying what it left undecided.
    struct Job {
        Explorer& explorer;
        bool retries;
        std::clock_t used = 0;

        [[nodiscard]] bool hasWork() const { return retries ? explorer.findings.hasUndecided() : explorer.hasStates(); }
    };

    Answer decide() {
        while (Clock::now() < deadline_) {
            for (const Explorer& explorer : explorers_) {
                const symbolic::Findings& findings = explorer.findings;
                if (findings.failing) return {.verdict = Verdict::Unsafe, .inputs = *findings.failing};
                if (explorer.hasStates() || findings.hasUndecided()) continue;
                if (findings.objection().empty()) return {.verdict = Verdict::Safe};
                if (findings.gaveUp) continue;
                return {.reason = findings.objection(),
                        .provingIsHopeless = findings.reachesUnsupported,
                        .searchingIsHopeless = true};
            }
            if (world_.terms.size() > mostTerms) return unknown("memory");
            Job* job = nextJob();
            if (job == nullptr) break;
            work(*job);
        }
        return unknown("time");
    }

    Job* nextJob() {
        Job* chosen = nullptr;
        for (Job& job : jobs_) {
            // Until the first fork both styles do the same.
            const bool isRedundant = &job.explorer != explorers_.data() && explorers_[0].forks == 0;
            if (const char* only = std::getenv("ONLY"); only && &job.explorer != &explorers_[*only - '0']) continue; else if (only && job.hasWork() && (chosen == nullptr || job.used < chosen->used)) chosen = &job;
            if (job.hasWork() && !isRedundant && (chosen == nullptr || job.used < chosen->used)) chosen = &job;
        }
        return chosen;
    }

    static void work(Job& job) {
        const std::clock_t start = std::clock();
        if (job.retries)
            job.explorer.findings.retry();
        else
            job.explorer.runUntil(start + slice);
        job.used += std::clock() - start;
    }

    [[nodiscard]] Answer unknown(std::string_view lacking) const {
        Answer answer;
        for (const Explorer& explorer : explorers_) {
            if (answer.reason.empty()) answer.reason = explorer.findings.objection();
            answer.provingIsHopeless = answer.provingIsHopeless || explorer.findings.reachesUnsupported;
        }
        for (const Explorer& explorer : explorers_)
            if (answer.reason.empty() && explorer.lastPostponed())
                answer.reason = fmt::format("{}: symbolic execution ran out of {} in this loop or recursion",
                                            world_.program.describe(*explorer.lastPostponed()), lacking);
        if (answer.reason.empty()) answer.reason = fmt::format("symbolic execution ran out of {}", lacking);
        return answer;
    }

    symbolic::World world_;
    Deadline deadline_;
    std::array<Explorer, 2> explorers_;
    std::array<Job, 4> jobs_{{{explorers_[0], false}, {explorers_[1], false}, {explorers_[0], true}, {explorers_[1], true}}};
};

} // namespace

Answer executeSymbolically(const ir::Program& program, Deadline deadline) {
    return Execution(program, deadline).run();
}

} // namespace jhorn::solver
