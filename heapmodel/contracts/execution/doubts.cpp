#include "heapmodel/contracts/execution/doubts.hpp"

#include <algorithm>

namespace jhorn::heapmodel::contracts {
namespace {

using Kind = Term::Kind;

/// It does not look at what a Returned was asked of.
bool anyPart(const Terms& terms, TermId id, Kind kind, const std::function<bool(const Term&)>& test) {
    if (id == ir::none) return false;
    const Term& term = terms[id];
    if (term.kind == kind && test(term)) return true;
    return term.kind != Kind::Returned &&
           (anyPart(terms, term.left, kind, test) || anyPart(terms, term.right, kind, test));
}

} // namespace

bool isWildGuess(const Terms& terms, const State& state, TermId atom) {
    return !terms.isOld(atom) && anyPart(terms, atom, Kind::Returned, [&](const Term& result) {
        if (result.left == ir::none) return false;
        if (terms.is(result.left, Kind::Fresh) || terms.is(result.left, Kind::Constant)) return true;
        const auto isRelated = [&](const Term& other) {
            const bool areQueries = other.type != ir::Type::Ref && result.type != ir::Type::Ref;
            return other != result && other.left == result.left && (areQueries || other.label == result.label);
        };
        return std::ranges::any_of(state.conditions.facts(), [&](const Fact& fact) {
            return fact.isChoice() && !terms.isOld(fact.literal.atom) &&
                   anyPart(terms, fact.literal.atom, Kind::Returned, isRelated);
        });
    });
}

bool isFarFetched(const Analysis& analysis, ir::FunctionId callee, Literal condition, Fact::Role roleInCallee) {
    const Terms& terms = analysis.terms;
    const ir::Method& method = analysis.code.methods[callee];
    // Which overrider runs, in some call further down or where anyone may have written others.
    if (terms.is(condition.atom, Kind::InstanceOf))
        return method.kind == ir::Method::Kind::Dispatcher ? method.isExported : roleInCallee == Fact::Role::Chosen;
    // That unknown code gave null.
    if (const TermId tested = terms.comparedWithNull(condition.atom);
        tested != ir::none && condition.holds && terms.is(tested, Kind::Returned))
        return true;
    // The private state of code that nobody asked about.
    return !method.isGiven && anyPart(terms, condition.atom, Kind::Load, [&](const Term& load) {
        return load.slot.kind == Slot::Kind::Field && analysis.code.fields[load.slot.id].isPrivate;
    });
}

} // namespace jhorn::heapmodel::contracts
