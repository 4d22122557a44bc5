#include "solver/spacer/horn_engine.hpp"

#include "horn/encoding/encoder.hpp"
#include "horn/output/smtlib.hpp"
#include "horn/variants.hpp"
#include "solver/search/search.hpp"
#include "solver/spacer/invariants.hpp"
#include "solver/spacer/trace.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

namespace jhorn::solver {
namespace {

using horn::Effort;

constexpr unsigned firstWorkLimit = 400'000;
constexpr unsigned lastWorkLimit = 2'000'000'000;

template <class Detail>
bool hasStep(const horn::System& system) {
    return std::ranges::any_of(system.steps,
                               [](const auto& step) { return std::holds_alternative<Detail>(step.detail); });
}

/// The work on the clauses of one program.
class Attempt {
public:
    Attempt(const ir::Program& abstracted, const HornRequest& request)
        : program_(abstracted), request_(request), system_(horn::encode(abstracted, terms_)),
          quick_(horn::analyse(system_, Effort::Convex)), smt_(terms_, request.deadline) {
        if (!quick_.provesSafety() || request.invariants)
            quick_ = horn::combined(terms_, std::move(quick_), horn::analyse(system_, Effort::Quick));
        answer_.engine = Engine::Horn;
        answer_.statistics = {{"predicates", system_.predicates.size()}, {"clauses", system_.clauses.size()}};
    }

    Answer solve(const ir::Program& exact) {
        if (!accept(quick_)) {
            switch (request_.setting) {
            case HornSetting::Plain: solvePlain(exact); break;
            case HornSetting::Guided: solveGuided(exact); break;
            case HornSetting::NoOverflow: solveWithoutOverflow(exact); break;
            }
        }
        return answer_.verdict == Verdict::Safe || !request_.invariants ? answer_ : withForwardInvariants();
    }

    Answer withForwardInvariants() {
        if (smt_.satisfies(system_, quick_.facts)) describe(quick_.facts, quick_);
        return answer_;
    }

    /// Conjoining a model of the rules changes nothing that they derive.
    std::string write() {
        if (!accept(quick_) && !proveByCases()) proveWithoutOverflow();
        if (proof_) return horn::printClauses(horn::strengthened(system_, *proof_), program_);
        const bool factsHold = smt_.satisfies(system_, quick_.facts);
        return horn::printClauses(factsHold ? horn::strengthened(system_, quick_.facts) : system_, program_);
    }

private:
    void solvePlain(const ir::Program& exact) {
        askSpacer(eased(), quick_, {}, exact);
        // More cases bring more lemmas, which may rule the derivation out.
        if (answer_.finerHeapMayHelp && hasStep<horn::Approximation>(system_))
            accept(horn::analyse(system_, Effort::Thorough));
    }

    /// From the calls down, and then from the results up.
    bool proveByCases() {
        if (accept(horn::analyse(system_, Effort::Thorough))) return true;
        horn::System bottomUp = horn::withoutPureEntries(eased());
        return bottomUp.steps.size() > system_.steps.size() && accept(analyseVariant(bottomUp, Effort::Thorough));
    }

    /// Spacer's luck varies wildly with its seed, so it starts over from time to time, each time with more to spend.
    void solveGuided(const ir::Program& exact) {
        if (proveByCases()) return;
        const horn::System given = eased();
        for (SpacerOptions options{.workLimit = firstWorkLimit}; Clock::now() < request_.deadline; ++options.seed) {
            options.globalGuidance = options.seed % 2 == 0;
            if (askSpacer(given, quick_, options, exact) || options.workLimit > lastWorkLimit) return;
            options.workLimit += options.workLimit / 2;
        }
    }

    /// Unless that settles it, returns the clauses for which overflow is a failure, and what is known of them.
    std::optional<std::pair<horn::System, horn::Inference>> proveWithoutOverflow() {
        const horn::System given = eased();
        if (!hasStep<horn::Wrap>(given)) return std::nullopt;
        horn::System variant = horn::withOverflowAsFailure(given);
        horn::Inference inference = analyseVariant(variant, Effort::Quick);
        if (accept(inference)) return std::nullopt;
        return std::pair(horn::strengthened(variant, inference.facts), std::move(inference));
    }

    void solveWithoutOverflow(const ir::Program& exact) {
        const auto open = proveWithoutOverflow();
        if (!open) return;
        askSpacer(open->first, open->second, {.globalGuidance = true}, exact);
        // An overflow is no failure, and other settings may yet find a model.
        answer_.finerHeapMayHelp = false;
        if (!answer_.provingIsHopeless) answer_.reason.clear();
    }

    [[nodiscard]] horn::System eased() const {
        return horn::strengthened(horn::withoutIdleWraps(system_, quick_), quick_.facts);
    }

    /// The variant takes the quick facts for granted. Its lemmas hold in every run, so the exact clauses get them too.
    horn::Inference analyseVariant(horn::System& variant, Effort effort) {
        horn::Inference inference = horn::analyse(variant, effort);
        inference.facts = horn::conjoined(terms_, quick_.facts, inference.facts);
        for (horn::StepId id = 0; id < system_.steps.size(); ++id)
            if (std::holds_alternative<horn::Approximation>(system_.steps[id].detail))
                system_.steps[id].fact = variant.steps[id].fact;
        return inference;
    }

    /// The given clauses take the inference for granted. Returns whether it is pointless to ask again.
    bool askSpacer(const horn::System& given, const horn::Inference& inference, const SpacerOptions& options,
                   const ir::Program& exact) {
        const SpacerResult result = runSpacer(smt_, given, options);
        if (const auto* model = std::get_if<horn::Model>(&result)) {
            if (accept(horn::conjoined(terms_, inference.facts, *model), inference)) return true;
            answer_.reason = "Spacer's model was not confirmed";
        } else if (const auto* derivation = std::get_if<Derivation>(&result)) {
            const Trace trace = traceOf(smt_, given, *derivation);
            answer_.reason = "Spacer's derivation was not confirmed";
            if (!trace.empty()) follow(given, trace, exact);
            return !trace.empty();
        } else {
            answer_.reason = "Spacer gave up: " + std::get<GaveUp>(result).reason;
        }
        return false;
    }

    bool accept(const horn::Inference& inference) {
        return inference.provesSafety() && accept(inference.facts, inference);
    }

    /// The only way to Safe.
    bool accept(const horn::Model& model, const horn::Inference& inference) {
        if (!smt_.proves(system_, model)) {
            spdlog::debug("a model of the clauses was not confirmed");
            return false;
        }
        proof_ = model;
        answer_ = {.verdict = Verdict::Safe, .engine = Engine::Horn, .statistics = answer_.statistics};
        answer_.statistics["proofs without Spacer"] = inference.provesSafety() ? 1 : 0;
        if (request_.invariants) describe(model, inference);
        if (request_.certificate) answer_.certificate = horn::printCertificate(system_, model, program_);
        return true;
    }

    void describe(const horn::Model& model, const horn::Inference& inference) {
        answer_.invariants = invariantsOf(smt_, terms_, horn::subjectsOf(system_, model, inference.cases, program_));
    }

    /// The only way to Unsafe.
    void follow(const horn::System& given, const Trace& trace, const ir::Program& exact) {
        const ir::Run run = replay(exact, inputsOf(given, trace), request_.deadline);
        if (run.ending == ir::Ending::Failed) {
            answer_.verdict = Verdict::Unsafe;
            answer_.inputs = run.inputValues();
            answer_.reason.clear();
        } else if (run.ending == ir::Ending::Unsupported) {
            answer_.reason = fmt::format("{}: {}", exact.describe(run.position), run.reason);
            answer_.provingIsHopeless = true;
        } else {
            answer_.reason = explainSpurious(given, trace, program_);
            answer_.finerHeapMayHelp = true;
        }
    }

    const ir::Program& program_;
    HornRequest request_;
    horn::Terms terms_;
    horn::System system_;
    /// What the cheap analyses know. Every variant takes it for granted.
    horn::Inference quick_;
    Smt smt_;
    std::optional<horn::Model> proof_;
    Answer answer_;
};

} // namespace

std::string_view nameOf(HornSetting setting) {
    constexpr std::array names{"plain", "guided", "no overflow"};
    return names.at(static_cast<std::size_t>(setting));
}

Answer solveClauses(const ir::Program& abstracted, const ir::Program& exact, const HornRequest& request) {
    return Attempt(abstracted, request).solve(exact);
}

Answer inferInvariants(const ir::Program& abstracted, Deadline deadline) {
    return Attempt(abstracted, {.deadline = deadline, .invariants = true}).withForwardInvariants();
}

std::string writeClauses(const ir::Program& abstracted, Deadline deadline) {
    return Attempt(abstracted, {.deadline = deadline}).write();
}

} // namespace jhorn::solver
