// Branch and prune over boxes of inputs. It knows the Math functions, which Z3 does not, and it often settles in
// microseconds a product or quotient of doubles that takes Z3 seconds.
#include "solver/symbolic/feasibility/query.hpp"
#include "solver/symbolic/terms/ranges.hpp"

#include <cmath>
#include <numeric>

namespace jhorn::solver::symbolic {
namespace {

/// What computing one term's range costs, in units of effort.
constexpr Effort costOfRange = 10;
/// Z3 is good at integers, so they get only what settles a few small ranges before it would have started.
constexpr Effort effortOnIntegers = 100'000;

/// A range for each input that is a number, in the order of the cone.
using Box = std::vector<Interval>;

bool isNumberInput(const Term& term) {
    return term.kind == Kind::Input && term.type != Type::Ref;
}

/// The conditions are among the facts of the knowledge, so one that cannot hold gets an empty range.
std::vector<Interval> rangesWithin(const Query& query, std::span<const Interval> box) {
    std::vector<Interval> ranges;
    ranges.reserve(query.cone.size());
    const auto rangeOfArgument = [&](Value value) {
        if (value.isConstant()) return pointOf(value.type, value.bits);
        return rangeThrough(value, ranges[std::ranges::lower_bound(query.cone, value.term) - query.cone.begin()]);
    };
    for (const TermId id : query.cone) {
        const Term& term = query.terms[id];
        ArgumentRanges arguments;
        std::ranges::transform(term.arguments, arguments.begin(), rangeOfArgument);
        Interval range = meet(rangeOf(term, arguments), query.knowledge.factOf(id));
        if (isNumberInput(term) && !box.empty()) {
            range = meet(range, box.front());
            box = box.subspan(1);
        }
        if (range.isEmpty()) return {};
        ranges.push_back(range);
    }
    return ranges;
}

/// The last rank of the lower half. Halving ranks halves the exponents, which suits all but everyday magnitudes.
Rank middleOf(Type type, const Interval& range) {
    if (range.low < 0 && range.high >= 0) return -1;
    if (ir::isFloating(type)) {
        const double low = ir::toDouble(valueAt(type, range.low));
        const double high = ir::toDouble(valueAt(type, range.high));
        const double largest = std::max(-low, high);
        if (largest > 0x1p-6 && largest <= 0x1p10)
            return std::clamp(rankOf(type, ir::fromDouble((low + high) / 2)), range.low, std::max(range.low, range.high - 1));
    }
    return std::midpoint(range.low, range.high);
}

class Bisection {
public:
    explicit Bisection(const Query& query) : query_(query) {
        Box whole;
        for (const TermId id : query.cone)
            if (isNumberInput(query.terms[id])) {
                inputs_.push_back(id);
                whole.push_back(query.knowledge.factOf(id));
            }
        open_.push_back({std::move(whole), 0});
    }

    Solution run() {
        const auto isText = [&](TermId id) { return query_.terms[id].type == Type::Ref; };
        const Effort effort = query_.hasFloats() ? query_.effort : std::min(query_.effort, effortOnIntegers);
        Effort boxes = 1;
        if (std::ranges::none_of(query_.cone, isText)) boxes += effort / (costOfRange * query_.cone.size());
        bool exhaustive = true;
        for (; !open_.empty() && boxes > 0; open_.pop_front(), --boxes) {
            const Part& part = open_.front();
            if (rangesWithin(query_, part.box).empty()) continue;
            SharedModel centre = centreOf(part.box);
            if (query_.failuresUnder(centre) == 0) return {Status::Feasible, std::move(centre)};
            exhaustive = split(part) && exhaustive;
        }
        return {open_.empty() && exhaustive ? Status::Infeasible : Status::Undecided};
    }

private:
    struct Part {
        Box box;
        std::size_t turn; ///< Which input to split next.
    };

    [[nodiscard]] SharedModel centreOf(const Box& box) const {
        auto model = std::make_shared<Model>();
        for (std::size_t index = 0; index < box.size(); ++index) {
            const Type type = query_.terms[inputs_[index]].type;
            const Interval& range = box[index];
            // An integer may be the size of an array, so it stays small.
            const Rank rank = !range.hasNumbers()     ? 0
                              : ir::isFloating(type) ? middleOf(type, range)
                                                     : std::clamp<Rank>(0, range.low, range.high);
            (*model)[inputs_[index]] = range.hasNumbers() ? valueAt(type, rank) : ir::fromDouble(NAN);
        }
        return model;
    }

    /// False if every input has one value left.
    bool split(const Part& part) {
        for (std::size_t turn = part.turn; turn < part.turn + inputs_.size(); ++turn) {
            const std::size_t index = turn % inputs_.size();
            const Interval range = part.box[index];
            if (range.isPoint() || !range.hasNumbers()) continue;
            const Rank middle = middleOf(query_.terms[inputs_[index]].type, range);
            const std::array halves = range.nan ? std::array{Interval{range.low, range.high}, Interval{.nan = true}}
                                                : std::array{Interval{range.low, middle}, Interval{middle + 1, range.high}};
            for (const Interval& half : halves) open_.emplace_back(part.box, turn + 1).box[index] = half;
            return true;
        }
        return false;
    }

    const Query& query_;
    std::vector<TermId> inputs_;
    std::deque<Part> open_;
};

} // namespace

std::vector<Interval> rangesOf(const Query& query) {
    return rangesWithin(query, {});
}

Solution bisect(const Query& query) {
    return Bisection(query).run();
}

} // namespace jhorn::solver::symbolic
