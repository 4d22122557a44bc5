#include "heapmodel/contracts/execution/doubts.hpp"

#include "heapmodel/contracts/execution/library.hpp"

#include <algorithm>

namespace jhorn::heapmodel::contracts {
namespace {

using Kind = Term::Kind;

/// It does not look at what a Returned was asked of.
bool anyPart(const Terms& terms, TermId id, const std::function<bool(const Term&)>& test) {
    if (id == ir::none) return false;
    const Term& term = terms[id];
    return test(term) ||
           (term.kind != Kind::Returned && (anyPart(terms, term.left, test) || anyPart(terms, term.right, test)));
}

/// Whether class initialisation has settled it for good, as it has `Level.LOW.code` and `EMPTY.length`.
bool isFixed(const Terms& terms, const Term& term) {
    const bool isLasting =
        term.kind == Kind::Length || (term.kind == Kind::Load && terms.declarations().isFinal(term.slot));
    return isLasting && (terms.is(term.left, Kind::Global) || isFixed(terms, terms[term.left]));
}

} // namespace

bool isWildGuess(const Analysis& analysis, const State& state, TermId atom) {
    const Terms& terms = analysis.terms;
    if (terms.isOld(atom)) return false;
    // Small numbers share their boxes.
    if (terms.is(atom, Kind::Binary) && terms.is(terms[atom].left, Kind::Box) && terms.is(terms[atom].right, Kind::Box))
        return true;
    return anyPart(terms, atom, [&](const Term& result) {
        if (result.kind != Kind::Returned || result.left == ir::none) return false;
        const bool isOfFile = analysis.surroundings.library.asksFileSystem(result.label);
        if (!isOfFile && (terms.is(result.left, Kind::Fresh) || terms.is(result.left, Kind::Constant))) return true;
        const auto isRelated = [&](const Term& other) {
            if (other.kind != Kind::Returned || other == result || other.left != result.left) return false;
            return other.label == result.label ||
                   (!isOfFile && other.type != ir::Type::Ref && result.type != ir::Type::Ref);
        };
        return std::ranges::any_of(state.conditions.facts(), [&](const Fact& fact) {
            return fact.role != Fact::Role::Needed && !terms.isOld(fact.literal.atom) &&
                   anyPart(terms, fact.literal.atom, isRelated);
        });
    });
}

bool repeatsGuess(const Terms& terms, const State& state, Literal literal) {
    const Fact* fact = state.conditions.find(literal);
    return fact != nullptr && fact->role == Fact::Role::Chosen && !terms.is(literal.atom, Kind::InstanceOf);
}

void doubtUnfilledArrays(Terms& terms, State& state, const std::vector<TermId>& values,
                         const std::vector<TermId>& tests) {
    for (const TermId array : values) {
        if (array == ir::none || !terms.is(array, Kind::Fresh) ||
            terms.declarations().program.classes[terms[array].label].elementType != ir::Type::Ref)
            continue;
        TermId length = terms.length(array);
        if (terms.is(length, Kind::Binary) && terms.is(terms[length].right, Kind::Constant))
            length = terms[length].left;
        const auto testsLength = [&](TermId test) {
            return anyPart(terms, test, [&](const Term& part) { return part == terms[length]; });
        };
        if (terms.is(length, Kind::Constant) || std::ranges::any_of(tests, testsLength)) continue;
        // As the oldest cell, it leaves alone the elements that have been written.
        const Cell rest{{array, {Slot::Kind::Element, static_cast<std::uint32_t>(ir::Type::Ref)}},
                        terms.add({.kind = Kind::Blurred}),
                        Cell::Kind::Weak};
        if (std::ranges::count(state.cells, rest) == 0) state.cells.insert(state.cells.begin(), rest);
    }
}

void Guesses::add(const Fact& fact, Literal own) {
    const Terms& terms = analysis_.terms;
    isEmpty_ = false;
    if (terms.is(own.atom, Kind::InstanceOf)) addOverrider(fact, own);
    if (const TermId tested = terms.comparedWithNull(own.atom); tested != ir::none && own.holds) {
        const TermId inCallee = callee_.comparedWithNull(fact.literal.atom);
        (inCallee != ir::none && callee_.is(inCallee, Kind::Parameter) ? nullArgument_ : otherNull_) = tested;
        isRemote_ |= terms.is(tested, Kind::Returned) || terms.is(tested, Kind::Global);
    }
    isRemote_ |= anyPart(terms, own.atom, [&](const Term& part) {
        // The private state of code that nobody asked about.
        return isFixed(terms, part) ||
               (!method_.isGiven && part.kind == Kind::Load && part.slot.kind == Slot::Kind::Field &&
                analysis_.code.fields[part.slot.id].isPrivate);
    });
    const std::vector<ir::Function>& functions = analysis_.code.program.functions;
    if (functions[call_.callee].position.file != functions[analysis_.function].position.file)
        addStateOfOtherFile(fact.literal.atom);
}

void Guesses::addOverrider(const Fact& fact, Literal own) {
    if (method_.kind != ir::Method::Kind::Dispatcher) {
        // It is that of some call further down.
        isRemote_ |= fact.role == Fact::Role::Chosen;
        return;
    }
    picksOverrider_ = true;
    // Anyone may have written others.
    isRemote_ |= method_.isExported;
    needsInvariant_ |= !analysis_.terms.is(analysis_.terms[own.atom].left, Kind::Parameter);
}

void Guesses::addStateOfOtherFile(TermId atom) {
    const std::uint32_t firstArgument = analysis_.code.program.functions[call_.callee].hasReceiver ? 1 : 0;
    const auto isArgument = [&](const Term& part) {
        return part.kind == Kind::Parameter && part.label >= firstArgument;
    };
    const auto isState = [&](const Term& part) {
        return part.kind == Kind::Statics || part.kind == Kind::Global ||
               (part.kind == Kind::Parameter && !isArgument(part));
    };
    // Unknown code, such as an iterator, may be how the callee searches.
    const bool isAnswer = anyPart(callee_, atom, [](const Term& part) { return part.kind == Kind::Returned; });
    const bool hasArgument = anyPart(callee_, atom, isArgument);
    if (isAnswer ? call_.arguments.size() > firstArgument : hasArgument && anyPart(callee_, atom, isState))
        isSearch_ = true;
    else if (!hasArgument)
        needsInvariant_ = true;
}

bool Guesses::excuseOutcome() const {
    return isRemote_ || nullArgument_ != ir::none || picksOverrider_ || (needsInvariant_ && !isSearch_);
}

bool Guesses::excuseArgument(bool mayReturn) const {
    return isRemote_ || (needsInvariant_ && mayReturn);
}

} // namespace jhorn::heapmodel::contracts
