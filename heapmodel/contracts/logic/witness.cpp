#include "heapmodel/contracts/logic/witness.hpp"

#include "ir/arithmetic.hpp"

#include <algorithm>
#include <list>
#include <map>
#include <set>

namespace jhorn::heapmodel::contracts {
namespace {

using Kind = Term::Kind;

constexpr int mostTries = 50'000;
constexpr ir::Bits smallNumbers = 12;

/// Searches for the unknowns of one group of facts. An unknown is any term that is not computed from numbers.
class Search {
public:
    explicit Search(const Terms& terms) : terms_(terms) {}

    void add(Literal literal);
    [[nodiscard]] bool isTiedTo(const Search& other) const;
    void absorb(const Search& other) {
        for (const auto& [needed, literal] : other.literals_) add(literal);
    }
    bool run() { return assign(0); }

private:
    [[nodiscard]] bool isComputed(const Term& term) const {
        return term.kind >= Kind::Convert && term.kind <= Kind::Binary && terms_[term.left].type != ir::Type::Ref;
    }
    /// Returns how many of the first unknowns it needs.
    std::size_t collect(TermId id);
    [[nodiscard]] std::optional<ir::Bits> evaluate(TermId id) const;
    [[nodiscard]] std::vector<ir::Bits> candidatesFor(const Term& unknown) const;
    bool assign(std::size_t next);

    const Terms& terms_;
    std::multimap<std::size_t, Literal> literals_; ///< By how many unknowns they need.
    std::vector<TermId> unknowns_;
    std::vector<ir::Bits> values_;
    std::set<std::pair<ir::Type, ir::Bits>> constants_;
    int tries_ = 0;
};

std::size_t Search::collect(TermId id) {
    if (id == ir::none) return 0;
    const Term& term = terms_[id];
    if (term.kind == Kind::Constant) {
        constants_.emplace(term.type, term.bits);
        return 0;
    }
    if (isComputed(term)) {
        const std::size_t left = collect(term.left);
        return std::max(left, collect(term.right));
    }
    const std::size_t position = std::ranges::find(unknowns_, id) - unknowns_.begin();
    if (position == unknowns_.size()) unknowns_.push_back(id);
    return position + 1;
}

void Search::add(Literal literal) {
    literals_.emplace(collect(literal.atom), literal);
}

bool Search::isTiedTo(const Search& other) const {
    return std::ranges::find_first_of(unknowns_, other.unknowns_) != unknowns_.end();
}

std::optional<ir::Bits> Search::evaluate(TermId id) const {
    const Term& term = terms_[id];
    if (term.kind == Kind::Constant) return term.bits;
    if (!isComputed(term)) return values_[std::ranges::find(unknowns_, id) - unknowns_.begin()];
    const std::optional<ir::Bits> left = evaluate(term.left);
    const std::optional<ir::Bits> right = term.right == ir::none ? 0 : evaluate(term.right);
    return left && right ? terms_.compute(term, *left, *right) : std::nullopt;
}

std::vector<ir::Bits> Search::candidatesFor(const Term& unknown) const {
    if (unknown.type == ir::Type::Bool) return {0, 1};
    std::vector<std::pair<ir::Type, ir::Bits>> centres(constants_.begin(), constants_.end());
    for (std::size_t i = 0; i < values_.size(); ++i) centres.emplace_back(terms_[unknowns_[i]].type, values_[i]);
    std::vector<ir::Bits> candidates;
    const auto offer = [&](ir::Type type, ir::Bits bits) {
        const ir::Bits value = ir::convert(type, unknown.type, bits);
        if ((unknown.kind != Kind::Length || value >= 0) && std::ranges::count(candidates, value) == 0)
            candidates.push_back(value);
    };
    for (ir::Bits number = 0; number < 3; ++number) offer(ir::Type::Long, number);
    for (const ir::Operator op : {ir::Operator::Add, ir::Operator::Subtract})
        for (const auto& [type, bits] : centres)
            for (const ir::Bits step : {0, 1})
                offer(type, ir::evaluate(op, type, bits, ir::convert(ir::Type::Int, type, step)));
    for (ir::Bits number = -2; number <= smallNumbers; ++number) offer(ir::Type::Long, number);
    for (const auto& [type, bits] : constants_)
        for (const auto& [otherType, other] : constants_) {
            if (type != otherType || candidates.size() > 100) continue;
            const ir::Bits sum = ir::evaluate(ir::Operator::Add, type, bits, other);
            offer(type, sum);
            offer(type, ir::evaluate(ir::Operator::Divide, type, sum, ir::convert(ir::Type::Int, type, 2)));
            const ir::Bits difference = ir::evaluate(ir::Operator::Subtract, type, bits, other);
            offer(type, difference);
            offer(type, ir::evaluate(ir::Operator::Add, type, difference, ir::convert(ir::Type::Int, type, 1)));
        }
    return candidates;
}

bool Search::assign(std::size_t next) {
    for (auto [entry, end] = literals_.equal_range(next); entry != end; ++entry)
        if (evaluate(entry->second.atom) != (entry->second.holds ? 1 : 0)) return false;
    if (next == unknowns_.size()) return true;
    for (const ir::Bits value : candidatesFor(terms_[unknowns_[next]])) {
        if (++tries_ > mostTries) return false;
        values_.push_back(value);
        if (assign(next + 1)) return true;
        values_.pop_back();
    }
    return false;
}

} // namespace

bool hasWitness(const Terms& terms, const Conditions& conditions) {
    if (conditions.rulesOutAllCases(terms)) return false;
    std::list<Search> groups;
    for (const Fact& fact : conditions.facts()) {
        Search own(terms);
        own.add(fact.literal);
        Search merged(terms);
        groups.remove_if([&](const Search& group) {
            const bool isTied = group.isTiedTo(own);
            if (isTied) merged.absorb(group);
            return isTied;
        });
        merged.add(fact.literal);
        groups.push_back(std::move(merged));
    }
    return std::ranges::all_of(groups, &Search::run);
}

} // namespace jhorn::heapmodel::contracts
