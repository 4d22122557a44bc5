// Merging paths wins on some programs, forking on others and induction on those whose loops have no bound, and which
// cannot be told in advance. So these, and the solver on the failures it could not yet decide, share the processor.
#include "solver/symbolic/symbolic_execution.hpp"

#include "solver/symbolic/execution/exact_explorer.hpp"
#include "solver/symbolic/execution/induction.hpp"

#include <fmt/format.h>
#include <functional>

namespace jhorn::solver::symbolic {
namespace {

constexpr std::clock_t slice = CLOCKS_PER_SEC / 100;
/// Rounds can be so costly that no loop ever gets to be long.
constexpr std::clock_t patienceWithRounds = 20 * slice;
/// About two gigabytes.
constexpr TermId mostTerms = 8'000'000;
/// Induction is tried with each in turn.
constexpr std::array<Precision, 4> precisions{
    {{1, 0, false, true}, {1, 100'000, true, true}, {1, 500'000}, {12, 500'000}}};

/// Whether any run so far has searched an unknown text, or compared a piece of one.
bool looksIntoTexts(const Terms& terms) {
    for (TermId id = 0; id < terms.size(); ++id)
        if (terms[id].is(IntrinsicOp::IndexOf) || terms[id].is(IntrinsicOp::Substring)) return true;
    return false;
}

class Execution {
public:
    Execution(const ir::Program& program, Deadline deadline)
        : world_(program), deadline_(deadline), merging_(world_, Style::Merging, deadline),
          forking_(world_, Style::Forking, deadline) {
        for (ExactExplorer* explorer : explorers_) {
            // Until the first fork both styles do the same.
            jobs_.push_back(
                {[=, this] { return explorer->hasStates() && (explorer == &merging_ || merging_.forks > 0); },
                 [=](std::clock_t now) { explorer->runUntil(now + slice); }});
            jobs_.push_back(
                {[=] { return explorer->findings.hasUndecided(); }, [=](std::clock_t) { explorer->findings.retry(); }});
        }
        jobs_.push_back({[this] { return isInductionDue(); }, [this](std::clock_t now) { tryInduction(now); }});
    }

    Answer run() {
        Answer answer = decide();
        answer.engine = Engine::Symbolic;
        answer.statistics = {{"forks", forking_.forks},
                             {"merges", merging_.merges},
                             {"terms", world_.terms.size()},
                             {"solver checks", world_.feasibility.solverChecks()}};
        return answer;
    }

private:
    struct Job {
        std::function<bool()> hasWork;
        std::function<void(std::clock_t now)> work;
        std::clock_t used = 0;
    };

    Answer decide() {
        while (true) {
            if (provedByInduction_) return {.verdict = Verdict::Safe};
            for (const ExactExplorer* explorer : explorers_)
                if (const std::optional<Answer> answer = answerOf(*explorer)) return *answer;
            if (world_.terms.size() > mostTerms) return unknown("memory");
            if (Clock::now() >= deadline_ || !runOneJob()) return unknown("time");
        }
    }

    static std::optional<Answer> answerOf(const ExactExplorer& explorer) {
        const Findings& findings = explorer.findings;
        if (findings.failing) return Answer{.verdict = Verdict::Unsafe, .inputs = *findings.failing};
        if (explorer.hasStates() || findings.hasUndecided() || findings.gaveUp) return std::nullopt;
        if (findings.objection().empty()) return Answer{.verdict = Verdict::Safe};
        return Answer{.reason = findings.objection(),
                      .provingIsHopeless = findings.reachesUnsupported,
                      .searchingIsHopeless = true};
    }

    /// The one that has had the least time. False if none has work.
    bool runOneJob() {
        Job* chosen = nullptr;
        for (Job& job : jobs_)
            if (job.hasWork() && (chosen == nullptr || job.used < chosen->used)) chosen = &job;
        if (chosen == nullptr) return false;
        const std::clock_t start = std::clock();
        chosen->work(start);
        chosen->used += std::clock() - start;
        return true;
    }

    [[nodiscard]] bool isInductionDue() const {
        const bool isStuck = merging_.longRunning || forking_.longRunning ||
                             (merging_.hasRepeated && std::clock() > start_ + patienceWithRounds);
        return failedInductions_ < precisions.size() && isStuck && !merging_.findings.reachesUnsupported &&
               !forking_.findings.reachesUnsupported;
    }

    /// An attempt cannot pause, so one that runs out of time starts afresh with more.
    void tryInduction(std::clock_t now) {
        switch (proveByInduction(world_, precisions[failedInductions_], now + timeOfInduction_)) {
        case Induction::Proved: provedByInduction_ = true; break;
        case Induction::Failed: ++failedInductions_; break;
        case Induction::OutOfTime: timeOfInduction_ *= 4; break;
        }
        if (failedInductions_ < precisions.size() && precisions[failedInductions_].factsOnTexts &&
            !looksIntoTexts(world_.terms))
            ++failedInductions_;
    }

    [[nodiscard]] Answer unknown(std::string_view lacking) const {
        Answer answer;
        for (const ExactExplorer* explorer : explorers_) {
            if (answer.reason.empty()) answer.reason = explorer->findings.objection();
            answer.provingIsHopeless = answer.provingIsHopeless || explorer->findings.reachesUnsupported;
        }
        for (const ExactExplorer* explorer : explorers_)
            if (answer.reason.empty() && explorer->longRunning)
                answer.reason = fmt::format("{}: symbolic execution ran out of {} in this loop or recursion",
                                            world_.program.describe(*explorer->longRunning), lacking);
        if (answer.reason.empty()) answer.reason = fmt::format("symbolic execution ran out of {}", lacking);
        return answer;
    }

    World world_;
    Deadline deadline_;
    ExactExplorer merging_;
    ExactExplorer forking_;
    std::array<ExactExplorer*, 2> explorers_{&merging_, &forking_};
    std::vector<Job> jobs_;
    std::clock_t start_ = std::clock();
    std::size_t failedInductions_ = 0;
    std::clock_t timeOfInduction_ = 50 * slice;
    bool provedByInduction_ = false;
};

} // namespace
} // namespace jhorn::solver::symbolic

namespace jhorn::solver {

Answer executeSymbolically(const ir::Program& program, Deadline deadline) {
    return symbolic::Execution(program, deadline).run();
}

} // namespace jhorn::solver
