#include "solver/symbolic/feasibility/refinement.hpp"

#include "solver/symbolic/feasibility/lemmas.hpp"

#include <set>
#include <utility>

namespace jhorn::solver::symbolic {
namespace {

constexpr int mostRounds = 64;
constexpr int mostCoarseRounds = 16;
/// Models are sought with sizes up to each of these in turn. They order the search; no verdict rests on them.
constexpr std::array<Bits, 5> sizeLimits{8, 32, 256, 1 << 14, 1 << 22};

class Refinement {
public:
    Refinement(const Query& query, Sequences& sequences, BitSolver& solver, const std::unordered_set<TermId>& sizes,
               Detail detail)
        : query_(query), detail_(detail), terms_(query.terms), sequences_(sequences), solver_(solver),
          arraySizes_(sizes) {}

    Solution run() {
        solver_.reset(query_.effort, detail_, query_.hasFloats());
        ranges_ = rangesOf(query_);
        if (ranges_.empty()) return {Status::Infeasible};
        state(query_.conditions);

        Value pins = truth(true);
        for (int round = 0; round < (detail_ == Detail::Full ? mostRounds : mostCoarseRounds); ++round) {
            const bool pinned = !pins.is(1) && findGuess(pins) == Status::Feasible;
            if (const Status status = pinned ? Status::Feasible : findGuess(truth(true)); status != Status::Feasible)
                return {status};
            const SharedModel inputs = inputsOfGuess();
            if (!inputs) break;
            if (query_.failuresUnder(inputs) == 0) return {Status::Feasible, inputs};

            guess_.insert(inputs->begin(), inputs->end());
            query_.evaluator.use(std::make_shared<Model>(guess_));
            const Corrections corrections(terms_, sequences_, query_.evaluator, variables_);
            const Value earlier = std::exchange(pins, truth(true));
            for (const Value pin : corrections.pins) pins = terms_.both(pins, pin);
            if (!state(corrections.lemmas) && (pins.is(1) || pins == earlier)) break;
            declare(pins);
        }
        return {};
    }

private:
    [[nodiscard]] bool isVariable(const Term& term) const { return isOpaque(term, detail_) && term.type != Type::Ref; }

    /// False if the solver had them all.
    bool state(std::span<const Value> conditions) {
        const std::size_t before = stated_.size();
        for (const Value condition : conditions)
            if (!condition.is(1) && stated_.insert(condition).second) {
                solver_.add(condition);
                declare(condition);
            }
        return stated_.size() > before;
    }

    /// Gives the solver the range and the axiom of each opaque term that is new in the value.
    void declare(Value root) {
        std::vector<Value> axioms;
        for (std::vector<Value> pending{root}; !pending.empty();) {
            const TermId id = pending.back().term;
            pending.pop_back();
            if (id == ir::none || !declared_.insert(id).second) continue;
            const Term& term = terms_[id];
            pending.insert(pending.end(), term.arguments.begin(), term.arguments.end());
            if (term.kind == Kind::Length || arraySizes_.contains(id)) sizes_.push_back(terms_.valueOf(id));
            if (!isVariable(term)) continue;
            variables_.push_back(id);
            const auto place = std::ranges::lower_bound(query_.cone, id);
            solver_.confine(id, place != query_.cone.end() && *place == id ? ranges_[place - query_.cone.begin()]
                                                                           : term.range);
            axioms.push_back(axiomOf(id, terms_, sequences_));
        }
        state(axioms);
    }

    Status check(Value wish) {
        const Status status = solver_.check(wish);
        if (status != Status::Feasible) return status;
        guess_.clear();
        for (const TermId id : variables_) guess_[id] = solver_.valueOf(id);
        query_.evaluator.use(std::make_shared<Model>(guess_));
        return status;
    }

    /// Leaves the evaluator on the guess.
    Status findGuess(Value wish) {
        const Status status = check(wish);
        if (status != Status::Feasible) return status;
        for (const Bits limit : sizeLimits) {
            Value small = truth(true);
            for (const Value size : sizes_) small = terms_.both(small, terms_.lessEqual(size, integer(limit)));
            if (query_.evaluator.holds(small) || check(terms_.both(wish, small)) == Status::Feasible) break;
        }
        return status;
    }

    /// Null if a text would be too long to write down.
    SharedModel inputsOfGuess() {
        auto inputs = std::make_shared<Model>();
        std::map<TermId, std::u16string> texts;
        for (const TermId id : variables_) {
            const Term& term = terms_[id];
            if (term.kind == Kind::Input) (*inputs)[id] = guess_[id];
            const auto [text, index, length] = term.arguments;
            if ((term.kind != Kind::Length && term.kind != Kind::Read) || terms_[text.term].kind != Kind::Input)
                continue;
            const Bits size = term.kind == Kind::Length ? guess_[id] : guess_[length.term];
            if (size > sizeLimits.back()) return nullptr;
            std::u16string& characters = texts.try_emplace(text.term, size, filler).first->second;
            if (const Bits place = query_.evaluator.valueOf(index);
                term.kind == Kind::Read && 0 <= place && place < size)
                characters[place] = static_cast<char16_t>(guess_[id]);
        }
        for (const auto& [id, characters] : texts) (*inputs)[id] = terms_.literals.of(characters).bits;
        return inputs;
    }

    const Query& query_;
    Detail detail_;
    Terms& terms_;
    Sequences& sequences_;
    BitSolver& solver_;
    const std::unordered_set<TermId>& arraySizes_;

    std::vector<Interval> ranges_; ///< Of the cone.
    std::set<Value> stated_;
    std::unordered_set<TermId> declared_;
    std::vector<TermId> variables_;
    std::vector<Value> sizes_;
    Model guess_;
};

} // namespace

Solution solveByRefinement(const Query& query, Sequences& sequences, BitSolver& solver,
                           const std::unordered_set<TermId>& sizes) {
    if (std::ranges::any_of(query.cone, [&](TermId id) { return isCostly(query.terms[id]); })) {
        Solution coarse = Refinement(query, sequences, solver, sizes, Detail::Coarse).run();
        if (coarse.status != Status::Undecided) return coarse;
    }
    return Refinement(query, sequences, solver, sizes, Detail::Full).run();
}

} // namespace jhorn::solver::symbolic
