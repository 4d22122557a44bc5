#include "solver/spacer/horn_engine.hpp"

#include "horn/encoding/encoder.hpp"
#include "horn/forward/regions.hpp"
#include "horn/output/smtlib.hpp"
#include "horn/variants.hpp"
#include "horn/zones/zone_analysis.hpp"
#include "solver/search/search.hpp"
#include "solver/spacer/diagnosis.hpp"
#include "solver/spacer/invariants.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

namespace jhorn::solver {
namespace {

using horn::Effort;

constexpr unsigned firstWorkLimit = 400'000;
constexpr unsigned workLimitForDump = 2'000'000;
constexpr unsigned lastWorkLimit = 2'000'000'000;

template <class Detail>
bool hasStep(const horn::System& system) {
    return std::ranges::any_of(system.steps,
                               [](const auto& step) { return std::holds_alternative<Detail>(step.detail); });
}

/// On the numbers of lists and trees, zones are far quicker than the general analysis, which the other settings add.
horn::Inference inferQuickly(horn::System& system, const HornRequest& request) {
    const auto isQuery = [](const horn::Clause& clause) { return clause.head.predicate == horn::failure; };
    if (!request.invariants && std::ranges::none_of(system.clauses, isQuery)) {
        // The encoder's ranges have settled every check, and any fact would only cost a check by Z3.
        horn::Model facts(system.predicates.size(), horn::truth);
        facts[horn::failure] = horn::falsity;
        return {facts};
    }
    const bool hasStructures = horn::measuresStructures(system);
    horn::Inference known = hasStructures ? horn::analyseZones(system) : horn::analyse(system, Effort::Convex);
    const auto add = [&](Effort effort) {
        known = horn::combined(system.terms, std::move(known), horn::analyse(system, effort));
    };
    if (hasStructures && request.setting == HornSetting::Plain && !request.invariants) return known;
    if (hasStructures && !known.provesSafety()) add(Effort::Convex);
    if (!known.provesSafety() || request.invariants) add(Effort::Quick);
    return known;
}

/// The work on the clauses of one program.
class Attempt {
public:
    /// Without the exact program, derivations are not followed.
    Attempt(const ir::Program& abstracted, const ir::Program* exact, const HornRequest& request)
        : program_(abstracted), exact_(exact), request_(request), system_(horn::encode(abstracted, terms_)),
          quick_(inferQuickly(system_, request)), smt_(terms_, request.deadline, horn::measuresStructures(system_)) {
        answer_.engine = Engine::Horn;
        answer_.statistics = {{"predicates", system_.predicates.size()}, {"clauses", system_.clauses.size()}};
    }

    Answer solve() {
        if (!accept(quick_)) {
            reportDoubts();
            switch (request_.setting) {
            case HornSetting::Plain: solvePlain(); break;
            case HornSetting::ByRegions: solveByRegions(); break;
            case HornSetting::Guided: solveGuided(); break;
            case HornSetting::NoOverflow: solveWithoutOverflow(); break;
            }
        }
        return answer_.verdict == Verdict::Safe || !request_.invariants ? answer_ : withForwardInvariants();
    }

    Answer withForwardInvariants() {
        if (smt_.satisfies(system_, quick_.facts)) describe(quick_.facts, quick_);
        return answer_;
    }

    /// Conjoining a model of the rules changes nothing that they derive. It spares the reader of the dump the variants
    /// and options that a proof may need.
    std::string write() {
        if (!accept(quick_) && !proveByRegions() && !proveByCases()) solveWithoutOverflow(workLimitForDump);
        if (!proof_) askSpacer(eased(), quick_, {.globalGuidance = true, .workLimit = workLimitForDump});
        if (proof_) return horn::printClauses(horn::strengthened(system_, *proof_), program_);
        const bool factsHold = smt_.satisfies(system_, quick_.facts);
        return horn::printClauses(factsHold ? horn::strengthened(system_, quick_.facts) : system_, program_);
    }

private:
    void reportDoubts() const {
        if (!request_.doubts || quick_.doubtful.empty()) return;
        std::set<ir::Position> places;
        for (const horn::StepId id : quick_.doubtful)
            places.insert(Programs{program_, *exact_}.placeOf(system_.steps[id].position));
        request_.doubts({places.begin(), places.end()});
    }

    void solvePlain() {
        askSpacer(eased(), quick_, {});
        // More cases bring more lemmas, which may rule the derivation out.
        if (answer_.isSpurious && hasStep<horn::Approximation>(system_))
            accept(horn::analyse(system_, Effort::Thorough));
    }

    bool proveByRegions() {
        if (std::ranges::none_of(system_.predicates, horn::hasIndex)) return false;
        for (const Effort effort : {Effort::Regions, Effort::CasesInRegions}) {
            horn::Inference inference = horn::analyse(system_, effort);
            if (accept(inference)) return true;
            // It ran out of its budget, as a greater effort would.
            if (inference.cases.empty()) break;
            if (!byRegions_) byRegions_ = std::move(inference);
        }
        return false;
    }

    void solveByRegions() {
        if (proveByRegions() || !byRegions_) return;
        const horn::Inference known = horn::combined(terms_, quick_, *byRegions_);
        askSpacer(horn::strengthened(horn::withoutIdleWraps(system_, known), known.facts), known, {});
    }

    /// From the calls down, and then from the results up.
    bool proveByCases() {
        if (accept(horn::analyse(system_, Effort::Thorough))) return true;
        horn::System bottomUp = horn::withoutPureEntries(eased());
        return bottomUp.steps.size() > system_.steps.size() && accept(analyseVariant(bottomUp, Effort::Thorough));
    }

    /// Spacer's luck varies wildly with its seed, so it starts over from time to time, each time with more to spend.
    void solveGuided() {
        if (accept(horn::analyse(system_, Effort::Orders)) || proveByCases()) return;
        const horn::System given = eased();
        for (SpacerOptions options{.workLimit = firstWorkLimit}; Clock::now() < request_.deadline; ++options.seed) {
            options.globalGuidance = options.seed % 2 == 0;
            if (askSpacer(given, quick_, options) || options.workLimit > lastWorkLimit) return;
            options.workLimit += options.workLimit / 2;
        }
    }

    void solveWithoutOverflow(unsigned workLimit = 0) {
        const horn::System given = eased();
        if (!hasStep<horn::Wrap>(given)) return;
        horn::System variant = horn::withOverflowAsFailure(given);
        const horn::Inference inference = analyseVariant(variant, Effort::Quick);
        if (accept(inference)) return;
        askSpacer(horn::strengthened(variant, inference.facts), inference,
                  {.globalGuidance = true, .workLimit = workLimit});
        // An overflow is no failure, and other settings may yet find a model.
        answer_.isSpurious = false;
        answer_.suspects.clear();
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
    bool askSpacer(const horn::System& given, const horn::Inference& inference, const SpacerOptions& options) {
        const SpacerResult result = runSpacer(smt_, given, options);
        if (const auto* model = std::get_if<horn::Model>(&result)) {
            if (accept(horn::conjoined(terms_, inference.facts, *model), inference)) return true;
            answer_.reason = "Spacer's model was not confirmed";
        } else if (const auto* derivation = std::get_if<Derivation>(&result)) {
            if (exact_ == nullptr) return true;
            const Trace trace = traceOf(smt_, given, *derivation);
            answer_.reason = "Spacer's derivation was not confirmed";
            if (!trace.empty()) follow(given, trace);
            return !trace.empty();
        } else {
            answer_.reason = "Spacer gave up: " + std::get<GaveUp>(result).reason;
        }
        return false;
    }

    bool accept(const horn::Inference& inference) {
        if (!inference.provesSafety()) return false;
        if (request_.nearlyDone) request_.nearlyDone();
        return accept(inference.facts, inference);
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
    void follow(const horn::System& given, const Trace& trace) {
        const ir::Run run = replay(*exact_, inputsOf(given, trace), request_.deadline);
        if (run.ending == ir::Ending::Failed) {
            answer_.verdict = Verdict::Unsafe;
            answer_.inputs = run.inputValues();
            answer_.reason.clear();
        } else if (run.ending == ir::Ending::Unsupported) {
            answer_.reason = fmt::format("{}: {}", exact_->describe(run.position), run.reason);
            answer_.provingIsHopeless = true;
        } else {
            Diagnosis diagnosis = diagnose(given, trace, {program_, *exact_}, request_.deadline);
            answer_.reason = std::move(diagnosis.reason);
            answer_.losses = std::move(diagnosis.losses);
            answer_.suspects = {diagnosis.check};
            answer_.isSpurious = true;
        }
    }

    const ir::Program& program_;
    const ir::Program* exact_;
    HornRequest request_;
    horn::Terms terms_;
    horn::System system_;
    /// What the cheap analyses know. Every variant takes it for granted.
    horn::Inference quick_;
    std::optional<horn::Inference> byRegions_;
    Smt smt_;
    std::optional<horn::Model> proof_;
    Answer answer_;
};

} // namespace

std::string_view nameOf(HornSetting setting) {
    constexpr std::array names{"plain", "by regions", "guided", "no overflow"};
    return names.at(static_cast<std::size_t>(setting));
}

Answer solveClauses(const ir::Program& abstracted, const ir::Program& exact, const HornRequest& request) {
    return Attempt(abstracted, &exact, request).solve();
}

Answer inferInvariants(const ir::Program& abstracted, Deadline deadline) {
    return Attempt(abstracted, nullptr, {.deadline = deadline, .invariants = true}).withForwardInvariants();
}

std::string writeClauses(const ir::Program& abstracted, Deadline deadline) {
    return Attempt(abstracted, nullptr, {.deadline = deadline}).write();
}

} // namespace jhorn::solver
