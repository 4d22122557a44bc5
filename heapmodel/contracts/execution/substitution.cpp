#include "heapmodel/contracts/execution/substitution.hpp"

#include "heapmodel/contracts/execution/access.hpp"
#include "heapmodel/contracts/heap/forgetting.hpp"
#include "heapmodel/contracts/logic/structures.hpp"

#include <algorithm>

namespace jhorn::heapmodel::contracts {

using Kind = Term::Kind;

TermId Substitution::operator()(TermId id) {
    if (id == ir::none) return id;
    if (ids_[id] == ir::none) {
        ++analysis_.steps;
        ids_[id] = translate(id);
    }
    return ids_[id];
}

Trace Substitution::throughCall(const Trace& trace) const {
    return traceOf({Step::Kind::Called, analysis_.position, call_.callee, {}, trace});
}

TermId Substitution::translate(TermId id) {
    Term term = callee_[id];
    switch (term.kind) {
    case Kind::Parameter: return call_.arguments[term.label];
    case Kind::Null:
        if (null_ != ir::none && term.serial != 0) return null_;
        break;
    case Kind::Load: return translateLoad(term);
    case Kind::Node: return translateNode(id);
    case Kind::Blurred: return anyReachableValue(term);
    default: break;
    }
    term.left = (*this)(term.left);
    term.right = (*this)(term.right);
    if (term.kind == Kind::Returned && term.left != ir::none && terms_.is(term.left, Kind::Returned))
        term.left = terms_[term.left].left;
    if (term.serial == 0 && term.kind != Kind::AnyFresh)
        return limited(terms_, state_, terms_.rebuild(term, term.left, term.right));
    return state_.make(terms_, term, callee_.origin(id) ? throughCall(callee_.origin(id)) : Trace{});
}

TermId Substitution::translateLoad(const Term& term) {
    const TermId object = (*this)(term.left);
    TermId index = (*this)(term.right);
    if (index == ir::none && term.slot.isIndexed())
        index = state_.blurred(terms_, term.slot.kind == Slot::Kind::Entry ? ir::Type::Ref : ir::Type::Int);
    if (!terms_[object].nonNull && state_.conditions.implies(terms_, {terms_.isNull(object)}))
        metNull_ = true;
    else if (!metNull_)
        return read(analysis_, state_, {object, term.slot, index});
    return state_.blurred(terms_, term.type);
}

/// It is a node of the caller's structure from entry too, unless a link has been made to lead out of that.
TermId Substitution::translateNode(TermId id) {
    const Term& term = callee_[id];
    const TermId root = (*this)(term.left);
    const std::vector<Slot> links = chainOf(callee_, id).links;
    if (terms_.is(root, Kind::Null)) return term.nonNull ? state_.blurred(terms_, ir::Type::Ref) : root;
    if (links.empty()) {
        if (!terms_.isOld(root)) share(terms_, state_, root);
        return state_.make(terms_, terms_[coverOf(terms_, root, root, term.nonNull)]);
    }
    Chain chain = chainOf(terms_, root);
    chain.include(links);
    const auto staysInside = [&](const Cell& cell) {
        if (!std::ranges::binary_search(chain.links, cell.place.slot) || terms_.isNew(cell.place.object)) return true;
        if (terms_.is(cell.value, Kind::Null)) return true;
        const Chain target = chainOf(terms_, cell.value);
        return target.root == chain.root && std::ranges::includes(chain.links, target.links);
    };
    if (terms_.isOld(root) && !terms_.isAnonymous(root) && !hasEscaped(terms_, state_, root) &&
        std::ranges::all_of(state_.cells, staysInside))
        return nodeOf(terms_, chain, term.nonNull, ++state_.serial);
    return anyReachableValue({.kind = Kind::Blurred, .nonNull = term.nonNull});
}

TermId Substitution::anyReachableValue(Term term) {
    if (term.type == ir::Type::Ref) {
        // What lies in an object from entry may be reached by any path.
        std::vector<TermId> reachable = call_.arguments;
        for (const Cell& cell : state_.cells)
            if (!terms_.is(cell.place.object, Kind::Fresh)) reachable.push_back(cell.value);
        for (const TermId value : reachable)
            if (terms_.is(value, Kind::Fresh)) share(terms_, state_, value);
    }
    return state_.make(terms_, term);
}

TermId untouchedInCaller(Terms& terms, const State& state, const CallSite& call, const Terms& callee, TermId path) {
    const Term& term = callee[path];
    if (term.kind == Kind::Parameter) return call.arguments[term.label];
    if (term.kind != Kind::Load || term.slot.kind != Slot::Kind::Field) return ir::none;
    const TermId object = untouchedInCaller(terms, state, call, callee, term.left);
    if (object == ir::none) return object;
    for (auto cell = state.cells.rbegin(); cell != state.cells.rend(); ++cell)
        if (cell->place.slot == term.slot)
            return cell->kind != Cell::Kind::Weak && cell->place.object == object ? cell->value : ir::none;
    return terms.isExact(object) && !mayHaveChanged(terms, state, {object, term.slot}) ? terms.load(object, term.slot)
                                                                                       : ir::none;
}

TermId placeInCaller(Analysis& analysis, const State& state, const CallSite& call, const Terms& callee, TermId place) {
    Terms& terms = analysis.terms;
    const std::function<TermId(TermId)> valueOf = [&](TermId id) {
        const Term& term = callee[id];
        if (term.kind == Kind::Parameter) return call.arguments[term.label];
        if (term.left == ir::none) return terms.add(term);
        const TermId start = valueOf(term.left);
        if (start == ir::none || terms.is(start, Kind::Null)) return ir::none;
        if (term.kind == Kind::Node) {
            Chain chain = chainOf(terms, start);
            chain.include(chainOf(callee, id).links);
            return terms.isOld(start) ? nodeOf(terms, chain, false, 0) : start;
        }
        const auto cell = std::ranges::find(state.cells, Place{start, term.slot}, &Cell::place);
        if (cell != state.cells.end() && cell->kind == Cell::Kind::Written) return cell->value;
        return terms.isNew(start) ? ir::none : terms.load(start, term.slot);
    };
    const TermId object = valueOf(callee[place].left);
    if (object == ir::none || terms.isNew(object) || terms[object].kind <= Kind::Null || terms.is(object, Kind::Box))
        return ir::none;
    const TermId own = generalisedPlace(terms, object, callee[place].slot);
    return terms.size(own) <= longestPath ? own : terms.load(terms.add({.kind = Kind::Blurred}), callee[place].slot);
}

} // namespace jhorn::heapmodel::contracts
