// Each method of a cycle gets a hypothesis, which starts as "needs nothing and never ends". The methods are analysed
// with the hypotheses for their calls, and each hypothesis is widened to cover the result, until none grows. By
// induction on the depth of calls the hypotheses then hold. So does any contract that is found with them, and with
// those in turn: each such round adds the exact paths that go one call deeper.
#include "heapmodel/contracts/execution/recursion.hpp"

#include "heapmodel/contracts/execution/abduction.hpp"
#include "heapmodel/contracts/heap/joining.hpp"

#include <algorithm>
#include <deque>

namespace jhorn::heapmodel::contracts {
namespace {

constexpr unsigned mostWidenings = 12;
constexpr unsigned exactDepth = 4;
/// In steps; a dearer cycle is not unrolled further.
constexpr std::size_t unrollingBudget = 12'000;

class Hypothesis {
public:
    explicit Hypothesis(const Declarations& declarations) : contract(declarations), joiner_(contract.terms) {}

    /// Says whether it grew.
    bool widenTo(const Contract& found);

    Contract contract;

private:
    bool addRequirement(const Requirement& requirement, Importer& carry);
    bool addOutcome(bool throws, State state);

    Joiner joiner_;
};

bool Hypothesis::addRequirement(const Requirement& requirement, Importer& carry) {
    Terms& terms = contract.terms;
    const Literal literal = carry(requirement.literal);
    Literal general = literal;
    if (const TermId reference = terms.comparedWithNull(literal.atom); reference != ir::none) {
        const TermId needed = generalisedNeed(terms, reference);
        general.atom = needed == ir::none ? ir::none : terms.isNull(needed);
    } else if (terms.size(literal.atom) > 5) {
        general.atom = ir::none;
    }
    std::vector<Guard> guards = requirement.guards;
    if (requirement.doubtfulGuard) guards.push_back(*requirement.doubtfulGuard);
    Requirement* own = general.atom == ir::none ? nullptr : contract.requirementOf(general);
    if (own == nullptr) {
        if (contract.gap) return false;
        contract.gap = Gap{Gap::Kind::TooDeep};
        return true;
    }
    bool grew = false;
    for (const Guard& guard : guards) {
        Guard kept = carry(guard);
        std::erase_if(kept.literals, [&](Literal one) { return general != literal || !terms.isExact(one.atom); });
        grew = own->addDoubtful(kept) || grew;
    }
    return grew;
}

bool Hypothesis::addOutcome(bool throws, State state) {
    weakenCells(contract.terms, state, [](const Cell&) { return true; });
    state.doubtful = true;
    state.open.clear();
    const auto own = std::ranges::find(contract.outcomes, throws, &Outcome::throws);
    if (own != contract.outcomes.end()) return joiner_.join(own->state, state);
    contract.outcomes.push_back({throws, std::move(state)});
    return true;
}

bool Hypothesis::widenTo(const Contract& found) {
    bool grew = found.gap && !contract.gap;
    if (grew) contract.gap = found.gap;
    Importer carry(found.terms, contract.terms);
    for (const Requirement& requirement : found.requirements) grew = addRequirement(requirement, carry) || grew;
    for (const Outcome& outcome : found.outcomes) grew = addOutcome(outcome.throws, carry(outcome.state)) || grew;
    const std::size_t reads = contract.reads.size();
    for (const TermId place : found.reads) contract.addRead(carry(place));
    contract.readsMore |= found.readsMore;
    return grew || contract.reads.size() != reads;
}

} // namespace

std::vector<Analysed> analyseCycle(const Surroundings& surroundings) {
    const std::vector<ir::FunctionId>& members = surroundings.cycle;
    std::deque<Hypothesis> hypotheses;
    std::vector<const Contract*> current(members.size());
    for (const Contract*& contract : current) contract = &hypotheses.emplace_back(surroundings.declarations).contract;
    Surroundings inside = surroundings;
    inside.contractOf = [&](ir::FunctionId callee) {
        const auto member = std::ranges::find(members, callee);
        return member == members.end() ? surroundings.contractOf(callee) : current[member - members.begin()];
    };

    std::vector<Analysed> results(members.size());
    bool grew = true;
    for (unsigned round = 0; grew; ++round) {
        // Calls within a cycle that does not settle are unknown ones.
        if (round == mostWidenings) std::ranges::fill(current, nullptr);
        grew = false;
        for (std::size_t i = 0; i < members.size(); ++i) {
            if (round > 0 && !results[i].contract) continue;
            results[i] = analyseMethod(inside, members[i]);
            if (current[i] == nullptr) continue;
            if (!results[i].contract) current[i] = nullptr;
            grew = current[i] == nullptr || hypotheses[i].widenTo(*results[i].contract) || grew;
        }
    }

    std::size_t steps = 0;
    for (unsigned depth = 1; depth < exactDepth && steps < unrollingBudget; ++depth) {
        for (std::size_t i = 0; i < members.size(); ++i)
            current[i] = results[i].contract ? &*results[i].contract : nullptr;
        for (std::size_t i = 0; i < members.size(); ++i) {
            steps += results[i].steps;
            if (!results[i].contract || steps >= unrollingBudget) continue;
            Analysed deeper = analyseMethod(inside, members[i]);
            if (!deeper.contract) continue;
            // The exact paths may ask for more than a contract can say. The summary alone is then the better one.
            if (deeper.contract->gap && !results[i].contract->gap && deeper.faults.empty()) continue;
            results[i] = std::move(deeper);
        }
    }
    return results;
}

} // namespace jhorn::heapmodel::contracts
