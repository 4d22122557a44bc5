// Most feasible branches compare an input with something, and one changed input takes the other side.
#include "solver/symbolic/feasibility/query.hpp"

#include <cmath>

namespace jhorn::solver::symbolic {
namespace {

/// In terms evaluated: about what a small query costs Z3.
constexpr std::ptrdiff_t budget = 30'000;
constexpr std::size_t mostKnobs = 8;
constexpr std::size_t mostCandidates = 24;
constexpr Bits longestText = 4096;

class Repair {
public:
    explicit Repair(const Query& query) : query_(query), terms_(query.terms), evaluator_(query.evaluator) {}

    Solution from(const Model& start) {
        Model inputs;
        for (const TermId id : query_.cone)
            if (const auto given = start.find(id); given != start.end()) inputs.insert(*given);
        model_ = std::make_shared<Model>(std::move(inputs));
        for (const TermId id : query_.cone)
            if (isKnob(terms_[id]) && left_ > 0) moveIntoRange(id);
        failures_ = query_.failuresUnder(model_);
        while (failures_ > 0)
            if (!improve()) return {};
        return {Status::Feasible, model_};
    }

private:
    /// An input number, or the length or a character of an input text.
    [[nodiscard]] bool isKnob(const Term& term) const {
        if (term.kind == Kind::Input) return term.type != Type::Ref;
        return (term.kind == Kind::Length || term.kind == Kind::Read) &&
               terms_[term.arguments[0].term].kind == Kind::Input;
    }

    Bits current(Value value) {
        evaluator_.use(model_);
        return evaluator_.valueOf(value);
    }

    SharedModel turned(TermId knob, Bits value) {
        left_ -= std::ssize(query_.cone);
        auto changed = std::make_shared<Model>(*model_);
        const Term& term = terms_[knob];
        if (term.kind == Kind::Input) {
            (*changed)[knob] = value;
            return changed;
        }
        std::u16string text(terms_.literals[current(term.arguments[0])]);
        if (term.kind == Kind::Length)
            text.resize(std::min(value, longestText), filler);
        else if (const Bits index = current(term.arguments[1]); 0 <= index && index < std::ssize(text))
            text[index] = static_cast<char16_t>(value);
        (*changed)[term.arguments[0].term] = terms_.literals.of(text).bits;
        return changed;
    }

    void moveIntoRange(TermId knob) {
        const Type type = terms_[knob].type;
        const Interval range = query_.knowledge.factOf(knob);
        if (!meet(range, pointOf(type, current(terms_.valueOf(knob)))).isEmpty()) return;
        const Bits nearestZero =
            range.hasNumbers() ? valueAt(type, std::clamp<Rank>(0, range.low, range.high)) : ir::fromDouble(NAN);
        model_ = turned(knob, nearestZero);
    }

    /// The values in the failing condition and their neighbours, nearest to zero first.
    std::vector<Bits> candidatesFor(TermId knob, std::span<const TermId> cone) {
        const Type type = terms_[knob].type;
        if (type == Type::Bool) return {current(terms_.valueOf(knob)) ^ 1};
        const Interval range = query_.knowledge.factOf(knob);
        std::vector<Rank> ranks;
        for (const TermId id : cone.last(std::min(cone.size(), mostCandidates)))
            for (const Value argument : terms_[id].arguments) {
                if (argument.type == Type::Bool || argument.type == Type::Ref) continue;
                const Interval point = pointOf(type, ir::convert(argument.type, type, current(argument)));
                if (!point.hasNumbers()) continue;
                if (range.contains(point.low)) ranks.push_back(point.low);
                if (range.low < point.low && point.low - 1 <= range.high) ranks.push_back(point.low - 1);
                if (point.low < range.high && range.low <= point.low + 1) ranks.push_back(point.low + 1);
            }
        std::ranges::sort(ranks, {}, [](Rank rank) { return std::pair(rank < 0 ? ~rank : rank, rank < 0); });
        ranks.erase(std::ranges::unique(ranks).begin(), ranks.end());
        ranks.resize(std::min(ranks.size(), mostCandidates));
        for (Rank& rank : ranks) rank = valueAt(type, rank);
        return ranks;
    }

    bool improve() {
        const Value failing = *std::ranges::find_if(query_.conditions, [&](Value each) { return current(each) == 0; });
        const std::vector<TermId> cone = terms_.coneOf({&failing, 1});
        std::size_t knobs = 0;
        for (auto id = cone.rbegin(); id != cone.rend() && knobs < mostKnobs; ++id) {
            if (!isKnob(terms_[*id])) continue;
            ++knobs;
            for (const Bits candidate : candidatesFor(*id, cone)) {
                if (left_ <= 0) return false;
                SharedModel changed = turned(*id, candidate);
                if (const std::size_t failures = query_.failuresUnder(changed); failures < failures_) {
                    failures_ = failures;
                    model_ = std::move(changed);
                    return true;
                }
            }
        }
        return false;
    }

    const Query& query_;
    Terms& terms_;
    Evaluator& evaluator_;
    SharedModel model_;
    std::size_t failures_ = 0;
    std::ptrdiff_t left_ = budget;
};

} // namespace

Solution repair(const Query& query, const Model& start) {
    return Repair(query).from(start);
}

} // namespace jhorn::solver::symbolic
