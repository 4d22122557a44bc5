#include "solver/spacer/invariants.hpp"

#include "horn/output/java_expression.hpp"

namespace jhorn::solver {
namespace {

using horn::Term;

constexpr std::size_t mostGuesses = 200;

std::vector<Term> sift(Smt& smt, horn::Terms& terms, const horn::Subject& subject) {
    const auto follows = [&](Term conclusion, std::vector<Term> premises) {
        premises.insert(premises.end(), {subject.obvious, terms.negation(conclusion)});
        return smt.refutes(terms.all(std::move(premises)));
    };
    std::vector<Term> kept;
    for (const Term guess : std::span(subject.guesses).first(std::min(subject.guesses.size(), mostGuesses)))
        if (!follows(guess, kept) && follows(guess, {subject.known})) kept.push_back(guess);
    for (auto i = static_cast<std::ptrdiff_t>(kept.size()); i-- > 0;) {
        std::vector<Term> others = kept;
        others.erase(others.begin() + i);
        if (follows(kept[i], others)) kept = std::move(others);
    }
    return kept;
}

} // namespace

std::vector<Invariant> invariantsOf(Smt& smt, horn::Terms& terms, const std::vector<horn::Subject>& subjects) {
    std::vector<Invariant> invariants;
    for (const horn::Subject& subject : subjects) {
        std::vector<Term> conjuncts = sift(smt, terms, subject);
        // Comparisons come first; what is said of one variable stays together, lower bound first.
        std::ranges::stable_sort(conjuncts, {}, [&](Term conjunct) {
            const std::vector<horn::Summand>& summands = terms[conjunct].linear.summands;
            return std::tuple(terms.treeSize(conjunct) > 2, terms.variablesOf({conjunct}),
                              !summands.empty() && summands.back().coefficient > 0);
        });
        if (!conjuncts.empty())
            invariants.push_back(
                {subject.title, *horn::printAsJava(terms, terms.all(std::move(conjuncts))), subject.position});
    }
    return invariants;
}

} // namespace jhorn::solver
