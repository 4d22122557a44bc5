#include "solver/spacer/horn_engine.hpp"

#include "horn/encoding/encoder.hpp"
#include "horn/output/smtlib.hpp"
#include "horn/variants.hpp"
#include "ir/traversal.hpp"
#include "solver/search/search.hpp"
#include "solver/spacer/invariants.hpp"
#include "solver/spacer/trace.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

namespace jhorn::solver {
namespace {

using horn::Effort;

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
          quick_(horn::analyse(system_, Effort::Quick)), smt_(terms_, request.deadline) {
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
        const horn::Inference thorough = quick_.provesSafety() ? quick_ : horn::analyse(system_, Effort::Thorough);
        const horn::Model& facts = (thorough.provesSafety() ? thorough : quick_).facts;
        return horn::printClauses(smt_.satisfies(system_, facts) ? horn::strengthened(system_, facts) : system_,
                                  program_);
    }

private:
    void solvePlain(const ir::Program& exact) {
        askSpacer(horn::withoutIdleWraps(system_, quick_), quick_, false, exact);
        // More cases bring more lemmas, which may rule the derivation out.
        if (answer_.finerHeapMayHelp && hasStep<horn::Approximation>(system_))
            accept(horn::analyse(system_, Effort::Thorough));
    }

    void solveGuided(const ir::Program& exact) {
        if (accept(horn::analyse(system_, Effort::Thorough))) return;
        askSpacer(horn::withoutIdleWraps(system_, quick_), quick_, true, exact);
    }

    void solveWithoutOverflow(const ir::Program& exact) {
        const horn::System rest = horn::withoutIdleWraps(system_, quick_);
        if (!hasStep<horn::Wrap>(rest)) return;
        horn::System variant = horn::withOverflowAsFailure(rest);
        const horn::Inference inference = horn::analyse(variant, Effort::Quick);
        // The model may rest on the lemmas that this analysis added.
        for (horn::StepId id = 0; id < system_.steps.size(); ++id)
            if (std::holds_alternative<horn::Approximation>(system_.steps[id].detail))
                system_.steps[id].fact = variant.steps[id].fact;
        if (accept(inference)) return;
        askSpacer(variant, inference, true, exact);
        // An overflow is no failure, and other settings may yet find a model.
        answer_.finerHeapMayHelp = false;
        if (!answer_.provingIsHopeless) answer_.reason.clear();
    }

    void askSpacer(const horn::System& variant, const horn::Inference& inference, bool guided,
                   const ir::Program& exact) {
        const horn::System given = horn::strengthened(variant, inference.facts);
        std::visit(ir::Match{
                       [&](horn::Model model) {
                           for (std::size_t id = 0; id < model.size(); ++id)
                               model[id] = terms_.all({inference.facts[id], model[id]});
                           if (!accept(model, inference)) answer_.reason = "Spacer's model was not confirmed";
                       },
                       [&](const Derivation& derivation) { follow(given, traceOf(smt_, given, derivation), exact); },
                       [&](const GaveUp& gaveUp) { answer_.reason = "Spacer gave up: " + gaveUp.reason; },
                   },
                   runSpacer(smt_, given, guided));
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
        if (trace.empty()) {
            answer_.reason = "Spacer's derivation was not confirmed";
            return;
        }
        const ir::Run run = replay(exact, inputsOf(given, trace), request_.deadline);
        if (run.ending == ir::Ending::Failed) {
            answer_.verdict = Verdict::Unsafe;
            answer_.inputs = run.inputValues();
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
    horn::Inference quick_;
    Smt smt_;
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
    return Attempt(abstracted, {.deadline = deadline}).withForwardInvariants();
}

std::string writeClauses(const ir::Program& abstracted, Deadline deadline) {
    return Attempt(abstracted, {.deadline = deadline}).write();
}

} // namespace jhorn::solver
