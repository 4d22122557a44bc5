#include "horn/forward/analysis.hpp"

#include "horn/forward/clause_walk.hpp"
#include "horn/forward/thresholds.hpp"

#include <array>
#include <utility>

namespace jhorn::horn {
namespace {

struct Tuning {
    std::size_t mostCases;
    std::size_t mostStates;
    unsigned patience;
    bool triesPowers;
    std::int64_t budget;
    bool byRegions = false;
    int longestChain = 2;
    bool byOrders = false;
};

/// By Effort.
constexpr std::array<Tuning, 6> tunings{{
    {1, 32, 12, false, 2'000'000},
    {8, 16, 20, false, 1'000'000},
    {200, 400, 100, true, 3'000'000},
    {1, 200, 4, false, 20'000'000, true, 1},
    {3, 400, 4, false, 40'000'000, true},
    {1, 200, 8, false, 500'000, true, 2, true},
}};
constexpr std::int64_t budgetForEachStep = 50;

class Analysis {
public:
    Analysis(System& system, const Tuning& tuning)
        : system_(system), tuning_(tuning), thresholds_(system, tuning.triesPowers),
          findings_{std::vector(system.predicates.size(), Cases(tuning_.mostCases)),
                    {},
                    {},
                    tuning_.budget + budgetForEachStep * static_cast<std::int64_t>(system.steps.size()),
                    tuning_.mostStates},
          users_(system.predicates.size()), walkedAt_(system.clauses.size()) {
        findings_.start.longestChain = tuning.longestChain;
        if (tuning.byRegions) regions_.emplace(system);
        if (regions_ && tuning.mostCases > 1) regions_->refine();
        if (tuning.byOrders && !regions_->orderNumbers(thresholds_)) findings_.budget = 0;
        walks_.reserve(system.clauses.size());
        for (const Clause& clause : system.clauses) {
            for (const PredicateId premise :
                 walks_.emplace_back(system, clause, regions_ ? &*regions_ : nullptr).premises())
                users_[premise].push_back(walks_.size() - 1);
        }
        for (const Predicate& predicate : system.predicates) widenings_.push_back(wideningFor(predicate));
    }

    Inference run() {
        reachFixpoint();
        for (std::size_t clause = 0; clause < walks_.size(); ++clause)
            if (isQuery(clause)) walk(clause);
        if (findings_.budget <= 0) return {Model(system_.predicates.size(), truth)};

        addLemmas();
        Inference inference;
        for (PredicateId id = 0; id < system_.predicates.size(); ++id) inference.facts.push_back(factsOf(id));
        for (StepId id = 0; id < system_.steps.size(); ++id)
            if (isIdleWrap(id)) inference.idleWraps.insert(id);
        inference.doubtful = std::move(findings_.doubtful);
        inference.cases = std::move(findings_.cases);
        return inference;
    }

private:
    [[nodiscard]] bool isQuery(std::size_t clause) const { return system_.clauses[clause].head.predicate == failure; }

    [[nodiscard]] bool isIdleWrap(StepId id) const {
        return std::holds_alternative<Wrap>(system_.steps[id].detail) && !findings_.overflowing.contains(id);
    }

    [[nodiscard]] Widening wideningFor(const Predicate& predicate) const {
        Widening widening{predicate.role == Role::Loop ? 1U : 3U, tuning_.patience, tuning_.byRegions ? 3 : 1};
        for (std::size_t i = 0; i < predicate.columns.size(); ++i)
            widening.columns.push_back({thresholds_.of(predicate.parameters[i]), numbersOf(predicate.columns[i].type)});
        return widening;
    }

    /// Sweeps over the clauses whose premises have grown.
    void reachFixpoint() {
        std::set<std::size_t> pending;
        for (std::size_t clause = 0; clause < walks_.size(); ++clause) pending.insert(clause);
        for (std::size_t clause = 0; !pending.empty() && findings_.budget > 0; ++clause) {
            const auto next = pending.lower_bound(clause);
            clause = next == pending.end() ? *pending.begin() : *next;
            pending.erase(clause);
            if (isQuery(clause) || !walk(clause)) continue;
            const std::vector<std::size_t>& users = users_[system_.clauses[clause].head.predicate];
            pending.insert(users.begin(), users.end());
            findings_.budget -= static_cast<std::int64_t>(users.size() / 8);
        }
    }

    /// Returns whether the head grew.
    bool walk(std::size_t index) {
        const Clause& clause = system_.clauses[index];
        const Predicate& head = system_.predicates[clause.head.predicate];
        // Every cycle of clauses passes one of these.
        const bool widens =
            clause.closesLoop || (head.role != Role::Loop && head.role != Role::Join && !isOnePull(head));
        const std::uint64_t since = std::exchange(walkedAt_[index], time_);
        ++time_;
        bool grew = false;
        Cases& cases = findings_.cases[clause.head.predicate];
        for (const auto& [summary, region] : walks_[index].derive(findings_, since)) {
            grew |= cases.add(summary, time_, widens ? &widenings_[clause.head.predicate] : nullptr, region);
            findings_.budget -= cases.takeWork();
            if (findings_.budget <= 0) break;
        }
        return grew;
    }

    void addLemmas() {
        Terms& terms = system_.terms;
        for (const ClauseWalk& walk : walks_) {
            for (const auto& [where, conclusion] : walk.lemmas()) {
                Term& fact = system_.steps[where.first].fact;
                fact = terms.all({fact, terms.implies(where.second, conclusion)});
            }
        }
    }

    /// What all cases share, and then the cases.
    Term factsOf(PredicateId id) {
        Terms& terms = system_.terms;
        const Cases& cases = findings_.cases[id];
        if (cases.all().empty()) return falsity;
        const std::vector<Term>& parameters = system_.predicates[id].parameters;
        const std::vector<Interval> limits = limitsOf(system_.predicates[id]);
        std::vector<Term> shared = cases.hull().conjuncts(terms, parameters, limits);
        std::vector<Term> alternatives;
        for (const Cases::Case& each : cases.all()) {
            // Regions are many, and the check of the facts takes longer with each bound.
            std::vector<Term> own =
                (regions_ ? each.summary.thinned() : each.summary).conjuncts(terms, parameters, limits);
            std::erase_if(own, [&](Term conjunct) { return std::ranges::find(shared, conjunct) != shared.end(); });
            alternatives.push_back(terms.all(std::move(own)));
        }
        shared.push_back(terms.any(std::move(alternatives)));
        return terms.all(std::move(shared));
    }

    System& system_;
    Tuning tuning_;
    Thresholds thresholds_;
    std::optional<Regions> regions_;
    Findings findings_;
    std::vector<ClauseWalk> walks_;
    /// By predicate, the clauses that have it in their body.
    std::vector<std::vector<std::size_t>> users_;
    std::vector<Widening> widenings_;
    std::vector<std::uint64_t> walkedAt_;
    std::uint64_t time_ = 0;
};

} // namespace

Inference analyse(System& system, Effort effort) {
    return Analysis(system, tunings.at(static_cast<std::size_t>(effort))).run();
}

Model conjoined(Terms& terms, const Model& a, const Model& b) {
    Model both;
    for (std::size_t id = 0; id < a.size(); ++id) {
        std::vector<Term> conjuncts = terms.conjunctsOf(terms.all({a[id], b[id]}));
        std::unordered_set<Term> seen;
        std::erase_if(conjuncts, [&](Term conjunct) { return !seen.insert(conjunct).second; });
        both.push_back(terms.all(std::move(conjuncts)));
    }
    return both;
}

Inference combined(Terms& terms, Inference earlier, Inference later) {
    earlier.facts = conjoined(terms, earlier.facts, later.facts);
    if (!earlier.cases.empty() && !later.cases.empty())
        std::erase_if(earlier.doubtful, [&](StepId id) { return !later.doubtful.contains(id); });
    if (earlier.cases.empty()) earlier.doubtful = std::move(later.doubtful);
    if (!later.cases.empty()) earlier.cases = std::move(later.cases);
    earlier.idleWraps.merge(later.idleWraps);
    return earlier;
}

std::vector<Interval> limitsOf(const Predicate& predicate) {
    std::vector<Interval> limits;
    limits.reserve(predicate.columns.size());
    for (const ir::Variable& column : predicate.columns) limits.push_back(numbersOf(column.type));
    return limits;
}

} // namespace jhorn::horn
