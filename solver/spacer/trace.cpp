// Spacer tells only which atoms it derived from which. Solving a clause again with those atoms fixed gives the way
// through its path, and the inputs on that way.
#include "solver/spacer/trace.hpp"

namespace jhorn::solver {
namespace {

using horn::Integer;
using horn::Role;
using horn::StepId;
using horn::Term;

/// A derivation shares the calls with equal arguments, so its run can be exponentially longer.
constexpr std::size_t longestTrace = 200'000;

class Tracer {
public:
    Tracer(Smt& smt, const horn::System& system, const Derivation& derivation)
        : smt_(smt), system_(system), terms_(system.terms), derivation_(derivation), ways_(derivation.size()) {}

    /// Goes backwards from the failure. Within a call it stops at the callee's entry, which Spacer may have derived
    /// from another call. It does not ask where a pulled value came from: that is another run.
    Trace run() {
        struct Pending {
            const Move* move;
            bool withinCall;
        };
        Trace trace;
        std::vector<Pending> pending;
        const auto expand = [&](std::size_t entry, bool withinCall) {
            for (const Move& move : wayTo(entry)) pending.push_back({&move, withinCall});
        };
        expand(derivation_.size() - 1, false);
        while (!pending.empty()) {
            const auto [move, withinCall] = pending.back();
            pending.pop_back();
            trace.push_back(move->taken);
            if (!move->premise) continue;
            const Role role = system_.predicates[derivation_[*move->premise].predicate].role;
            const bool skipped = role == Role::Relation || (role == Role::Entry && withinCall) ||
                                 (role == Role::Exit && trace.size() > longestTrace);
            if (!skipped) expand(*move->premise, withinCall || role == Role::Exit);
        }
        std::ranges::reverse(trace);
        return trace;
    }

private:
    struct Move {
        TakenStep taken;
        std::optional<std::size_t> premise; ///< Of an atom.
    };
    using Way = std::vector<Move>;

    const Way& wayTo(std::size_t entry) {
        std::optional<Way>& way = ways_[entry];
        for (auto clause = system_.clauses.begin(); !way && clause != system_.clauses.end(); ++clause)
            if (clause->head.predicate == derivation_[entry].predicate) way = wayThrough(*clause, derivation_[entry]);
        return way ? *way : way.emplace();
    }

    Term matches(const horn::Atom& atom, const Derived& derived) {
        if (atom.predicate != derived.predicate) return horn::falsity;
        std::vector<Term> equations;
        for (std::size_t i = 0; i < atom.arguments.size(); ++i) {
            const Term argument = atom.arguments[i];
            if (terms_[argument].kind == horn::Kind::BoolVariable) {
                equations.push_back(derived.values[i] != 0 ? argument : terms_.negation(argument));
            } else {
                equations.push_back(terms_.equal(horn::Linear::of(argument), derived.values[i]));
            }
        }
        return terms_.all(std::move(equations));
    }

    std::optional<Way> wayThrough(const horn::Clause& clause, const Derived& derived) {
        const horn::Body body = system_.bodyOf(clause);
        std::vector<Term> conjuncts{body.constraint, matches(clause.head, derived)};
        std::vector<Term> asked;
        for (const horn::Atom& atom : body.atoms) {
            std::vector<Term> choices;
            choices.reserve(derived.premises.size());
            for (const std::size_t premise : derived.premises) choices.push_back(matches(atom, derivation_[premise]));
            std::ranges::copy(choices, std::back_inserter(asked));
            conjuncts.push_back(terms_.any(std::move(choices)));
        }
        const Term formula = terms_.all(std::move(conjuncts));
        if (formula == horn::falsity) return std::nullopt;

        const std::vector<StepId> steps = system_.stepsTo(clause.last);
        for (const StepId id : steps) {
            asked.push_back(system_.steps[id].fact);
            if (const auto* draw = std::get_if<horn::Draw>(&system_.steps[id].detail)) asked.push_back(draw->variable);
        }
        const std::optional<std::vector<Integer>> values = smt_.solve(formula, asked);
        if (!values) return std::nullopt;
        solution_.clear();
        for (std::size_t i = 0; i < asked.size(); ++i) solution_[asked[i]] = (*values)[i];
        Way way = wayInSolution(steps, derived);
        way.back().taken.head = &clause.head;
        return way;
    }

    Way wayInSolution(const std::vector<StepId>& steps, const Derived& derived) {
        // For each step that the solution reaches, the step before it.
        std::unordered_map<StepId, StepId> before{{ir::none, ir::none}};
        for (const StepId id : steps) {
            const horn::Step& step = system_.steps[id];
            StepId previous = step.previous;
            if (const auto* either = std::get_if<horn::Either>(&step.detail))
                previous = before.contains(either->left) ? either->left : either->right;
            if (before.contains(previous) && solution_.at(step.fact) != 0) before[id] = previous;
        }
        Way way;
        for (StepId id = steps.back(); id != ir::none; id = before.at(id)) {
            Move& move = way.emplace_back(TakenStep{id});
            const horn::Detail& detail = system_.steps[id].detail;
            if (const auto* draw = std::get_if<horn::Draw>(&detail)) move.taken.drawn = solution_.at(draw->variable);
            if (const auto* atom = std::get_if<horn::Atom>(&detail))
                for (const std::size_t premise : derived.premises)
                    if (solution_.at(matches(*atom, derivation_[premise])) != 0) move.premise = premise;
        }
        std::ranges::reverse(way);
        return way;
    }

    Smt& smt_;
    const horn::System& system_;
    horn::Terms& terms_;
    const Derivation& derivation_;
    std::vector<std::optional<Way>> ways_; ///< By entry of the derivation.
    std::unordered_map<Term, Integer> solution_;
};

} // namespace

Trace traceOf(Smt& smt, const horn::System& system, const Derivation& derivation) {
    return derivation.empty() ? Trace{} : Tracer(smt, system, derivation).run();
}

ir::Inputs inputsOf(const horn::System& system, const Trace& trace) {
    ir::Inputs inputs;
    for (const auto& [step, drawn, head] : trace)
        if (const auto* draw = std::get_if<horn::Draw>(&system.steps[step].detail))
            inputs.push_back(
                {draw->type == ir::Type::Count ? ir::Type::Int : draw->type, horn::bitsOf(draw->type, drawn)});
    return inputs;
}

} // namespace jhorn::solver
