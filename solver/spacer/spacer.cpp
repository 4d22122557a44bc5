#include "solver/spacer/spacer.hpp"

#include "solver/spacer/z3_bridge.hpp"

#include <fmt/format.h>
#include <utility>

namespace jhorn::solver {
namespace {

class Spacer {
public:
    Spacer(Z3Bridge& bridge, const horn::System& system, const SpacerOptions& options)
        : bridge_(bridge), context_(bridge.context), system_(system), engine_(context_) {
        z3::params params = bridge.timeLimit();
        params.set("engine", "spacer");
        params.set("spacer.global", options.globalGuidance);
        params.set("spacer.random_seed", options.seed);
        params.set("rlimit", options.workLimit);
        // These remove predicates or arguments, which then go missing from derivations and can spoil models.
        for (const char* transformation : {"xform.slice", "xform.inline_linear", "xform.inline_eager",
                                           "xform.subsumption_checker", "xform.compress_unbound"})
            params.set(transformation, false);
        engine_.set(params);
        for (const horn::Predicate& predicate : system.predicates) declare(predicate);
        for (const horn::Clause& clause : system.clauses) add(clause);
    }

    SpacerResult run() {
        z3::expr query = relations_[horn::failure]();
        switch (engine_.query(query)) {
        case z3::unsat: return readModel(engine_.get_answer());
        case z3::sat: return readDerivation(engine_.get_answer());
        default: return GaveUp{engine_.reason_unknown()};
        }
    }

private:
    void declare(const horn::Predicate& predicate) {
        z3::sort_vector sorts(context_);
        for (const horn::Term parameter : predicate.parameters) sorts.push_back(bridge_.toZ3(parameter).get_sort());
        const auto id = static_cast<horn::PredicateId>(relations_.size());
        relations_.push_back(context_.function(fmt::format("p{}", id).c_str(), sorts, context_.bool_sort()));
        engine_.register_relation(relations_.back());
        predicates_[relations_.back().id()] = id;
    }

    z3::expr atomOf(const horn::Atom& atom) { return relations_[atom.predicate](bridge_.toZ3(atom.arguments)); }

    void add(const horn::Clause& clause) {
        const horn::Body body = system_.bodyOf(clause);
        z3::expr_vector premises(context_);
        for (const horn::Atom& atom : body.atoms) premises.push_back(atomOf(atom));
        premises.push_back(bridge_.toZ3(body.constraint));
        z3::expr rule = z3::implies(z3::mk_and(premises), atomOf(clause.head));
        const z3::expr_vector variables = bridge_.toZ3(horn::variablesOf(system_.terms, body, clause.head));
        if (!variables.empty()) rule = z3::forall(variables, rule);
        engine_.add_rule(rule, context_.str_symbol(""));
    }

    [[nodiscard]] std::optional<horn::PredicateId> predicateOf(const z3::expr& atom) const {
        const auto known = atom.is_app() ? predicates_.find(atom.decl().id()) : predicates_.end();
        return known == predicates_.end() ? std::nullopt : std::optional(known->second);
    }

    /// The answer is a conjunction of definitions `forall x. p(x) = formula`.
    horn::Model readModel(const z3::expr& answer) {
        horn::Model model(relations_.size(), horn::truth);
        model[horn::failure] = horn::falsity;
        for (unsigned i = 0; i < (answer.is_and() ? answer.num_args() : 1); ++i) {
            z3::expr definition = answer.is_and() ? answer.arg(i) : answer;
            if (definition.is_quantifier()) definition = definition.body();
            if (!definition.is_eq()) continue;
            const z3::expr atom = definition.arg(0);
            const std::optional<horn::PredicateId> id = predicateOf(atom);
            if (!id) continue;
            std::vector<horn::Term> variables(atom.num_args());
            for (unsigned k = 0; k < atom.num_args(); ++k)
                variables.at(Z3_get_index_value(context_, atom.arg(k))) = system_.predicates[*id].parameters[k];
            model[*id] = bridge_.fromZ3(definition.arg(1), variables);
        }
        return model;
    }

    /// Each step of a proof has its premises as arguments, and then its conclusion.
    Derivation readDerivation(const z3::expr& proof) {
        Derivation derivation;
        // By step: the entries for the nearest atoms at or below it.
        std::unordered_map<unsigned, std::vector<std::size_t>> nearest;
        for (std::vector<z3::expr> pending{proof}; !pending.empty();) {
            const z3::expr step = pending.back();
            const std::size_t waiting = pending.size();
            std::vector<std::size_t> premises;
            for (unsigned i = 0; i + 1 < step.num_args(); ++i) {
                const auto known = nearest.find(step.arg(i).id());
                if (known == nearest.end()) pending.push_back(step.arg(i));
                if (known != nearest.end()) std::ranges::copy(known->second, std::back_inserter(premises));
            }
            if (pending.size() > waiting) continue;
            pending.pop_back();
            const z3::expr conclusion = step.num_args() == 0 ? step : step.arg(step.num_args() - 1);
            if (const std::optional<horn::PredicateId> id = predicateOf(conclusion)) {
                Derived& entry = derivation.emplace_back(*id);
                for (unsigned i = 0; i < conclusion.num_args(); ++i)
                    entry.values.push_back(Z3Bridge::valueOf(conclusion.arg(i)));
                entry.premises = std::exchange(premises, {derivation.size() - 1});
            }
            nearest.emplace(step.id(), std::move(premises));
        }
        return derivation;
    }

    Z3Bridge& bridge_;
    z3::context& context_;
    const horn::System& system_;
    z3::fixedpoint engine_;
    std::vector<z3::func_decl> relations_;
    std::unordered_map<unsigned, horn::PredicateId> predicates_; ///< By Z3's id of the relation.
};

} // namespace

SpacerResult runSpacer(Smt& smt, const horn::System& system, const SpacerOptions& options) {
    try {
        return Spacer(smt.bridge(), system, options).run();
    } catch (const z3::exception& error) {
        return GaveUp{error.msg()};
    } catch (const std::overflow_error& error) {
        return GaveUp{error.what()};
    }
}

} // namespace jhorn::solver
