// Branch and prune over boxes of values. It knows the Math functions, which Z3 does not, and it often settles in
// microseconds a product or quotient of doubles that takes Z3 seconds.
#include "solver/symbolic/feasibility/query.hpp"
#include "solver/symbolic/terms/floating_order.hpp"
#include "solver/symbolic/terms/ranges.hpp"

#include <cmath>
#include <numeric>
#include <set>

namespace jhorn::solver::symbolic {
namespace {

/// What computing one term's range costs, in units of effort.
constexpr Effort costOfRange = 10;
/// Z3 is good at integers, so they get only what settles a few small ranges before it would have started.
constexpr Effort effortOnIntegers = 100'000;

constexpr Effort effortOnChoices = 2'000'000;
constexpr std::size_t mostChoices = 2;

/// Narrower ranges for a few terms, ascending.
using Box = std::vector<std::pair<TermId, Interval>>;

/// The conditions are among the facts of the knowledge, so one that cannot hold gets an empty range.
std::vector<Interval> rangesWithin(const Query& query, std::span<const Box::value_type> box) {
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
        if (term.type == Type::Bool && ir::isFloating(term.arguments[0].type))
            range = meet(range, rangeByOrder(query.terms, term, rangeOfArgument));
        if (!box.empty() && box.front().first == id) {
            range = meet(range, box.front().second);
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
            return std::clamp(rankOf(type, ir::fromDouble((low + high) / 2)), range.low,
                              std::max(range.low, range.high - 1));
    }
    return std::midpoint(range.low, range.high);
}

std::vector<Interval> partsOf(Type type, const Interval& range) {
    if (range.nan) return cutIntoPieces(type, range);
    const Rank middle = middleOf(type, range);
    return {{range.low, middle}, {middle + 1, range.high}};
}

class Bisection {
public:
    Bisection(const Query& query, std::span<const TermId> divided) : query_(query) {
        Box whole;
        for (const TermId id : divided) whole.emplace_back(id, query.knowledge.factOf(id));
        open_.push_back({std::move(whole), 0});
    }

    Solution run(Effort effort) {
        bool exhaustive = true;
        for (Effort boxes = 1 + effort / (costOfRange * query_.cone.size()); !open_.empty() && boxes > 0;
             open_.pop_front(), --boxes) {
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
        std::size_t turn; ///< Which term to split next.
    };

    [[nodiscard]] SharedModel centreOf(const Box& box) const {
        auto model = std::make_shared<Model>();
        for (const auto& [id, range] : box) {
            const Term& term = query_.terms[id];
            if (term.kind != Kind::Input) continue;
            if (!range.hasNumbers())
                (*model)[id] = ir::fromDouble(NAN);
            else if (ir::isFloating(term.type))
                (*model)[id] = valueAt(term.type, middleOf(term.type, range));
            else // It may be the size of an array, so it stays small.
                (*model)[id] = std::clamp<Rank>(0, range.low, range.high);
        }
        return model;
    }

    /// False if every term has one value left.
    bool split(const Part& part) {
        for (std::size_t turn = part.turn; turn < part.turn + part.box.size(); ++turn) {
            const std::size_t index = turn % part.box.size();
            const auto [id, range] = part.box[index];
            if (range.isPoint() || !range.hasNumbers()) continue;
            for (const Interval& smaller : partsOf(query_.terms[id].type, range))
                open_.emplace_back(part.box, turn + 1).box[index].second = smaller;
            return true;
        }
        return false;
    }

    const Query& query_;
    std::deque<Part> open_;
};

/// The latest floating-point values that merged paths or a parsed text bring into arithmetic. Splitting these can
/// refute a query however they came about.
std::vector<TermId> floatingChoicesOf(const Query& query) {
    std::set<TermId> choices;
    for (const TermId id : query.cone)
        for (const Value argument : query.terms[id].arguments) {
            if (query.terms[id].kind == Kind::Select || argument.isConstant() || !ir::isFloating(argument.type))
                continue;
            const Term& source = query.terms[argument.term];
            if (source.kind == Kind::Select || source.arguments[0].type == Type::Ref) choices.insert(argument.term);
        }
    while (choices.size() > mostChoices) choices.erase(choices.begin());
    return {choices.begin(), choices.end()};
}

} // namespace

std::vector<Interval> rangesOf(const Query& query) {
    return rangesWithin(query, {});
}

Solution bisect(const Query& query) {
    if (const std::vector<TermId> choices = floatingChoicesOf(query); !choices.empty())
        if (Solution solution = Bisection(query, choices).run(std::min(query.effort, effortOnChoices));
            solution.status != Status::Undecided)
            return solution;
    std::vector<TermId> inputs;
    for (const TermId id : query.cone) {
        if (query.terms[id].type == Type::Ref) return Bisection(query, {}).run(0);
        if (query.terms[id].kind == Kind::Input) inputs.push_back(id);
    }
    return Bisection(query, inputs).run(query.hasFloats() ? query.effort : std::min(query.effort, effortOnIntegers));
}

} // namespace jhorn::solver::symbolic
