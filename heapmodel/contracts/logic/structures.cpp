#include "heapmodel/contracts/logic/structures.hpp"
#include "ir/arithmetic.hpp"

#include <algorithm>

namespace jhorn::heapmodel::contracts {

using Kind = Term::Kind;

void Chain::include(const std::vector<Slot>& more) {
    for (const Slot link : more)
        if (const auto place = std::ranges::lower_bound(links, link); place == links.end() || *place != link)
            links.insert(place, link);
}

Chain chainOf(const Terms& terms, TermId reference) {
    Chain chain{reference};
    for (;; chain.root = terms[chain.root].left) {
        const Term& term = terms[chain.root];
        if (term.kind == Kind::Node) {
            for (TermId rest = term.right; rest != ir::none; rest = terms[rest].left) chain.include({terms[rest].slot});
            chain.steps += 2;
        } else if (term.kind == Kind::Load && terms.declarations().isLink(term.slot)) {
            chain.include({term.slot});
            ++chain.steps;
        } else {
            return chain;
        }
    }
}

TermId nodeOf(Terms& terms, const Chain& chain, bool nonNull, Serial serial) {
    if (terms.size(chain.root) >= longestPath)
        return terms.add({.kind = Kind::Blurred, .nonNull = nonNull, .serial = serial});
    TermId links = ir::none;
    for (const Slot link : chain.links) links = terms.add({.kind = Kind::Links, .slot = link, .left = links});
    return terms.add({.kind = Kind::Node, .nonNull = nonNull, .left = chain.root, .right = links, .serial = serial});
}

TermId generalised(Terms& terms, TermId reference) {
    const Term& term = terms[reference];
    if (!terms.isOld(reference)) return terms.add({.kind = terms.isNew(reference) ? Kind::AnyFresh : Kind::Blurred});
    Chain chain = chainOf(terms, reference);
    if (chain.steps < 2) return term.kind == Kind::Load ? generalisedPlace(terms, term.left, term.slot) : reference;
    chain.root = generalised(terms, chain.root);
    return terms.isOld(chain.root) ? nodeOf(terms, chain, false, 0) : terms.add({.kind = Kind::Blurred});
}

TermId generalisedPlace(Terms& terms, TermId object, Slot slot) {
    return terms.load(generalised(terms, object), slot);
}

TermId coverOf(Terms& terms, TermId first, TermId second, bool nonNull) {
    const ir::Type type = ir::promoted(terms[first].type);
    if (type != ir::Type::Ref) return terms.add({.kind = Kind::Blurred, .type = type});
    if (terms.is(first, Kind::Null)) first = second;
    if (terms.is(second, Kind::Null)) second = first;
    if (terms.isNew(first) && terms.isNew(second)) return terms.add({.kind = Kind::AnyFresh, .nonNull = nonNull});
    if (terms.isOld(first) && terms.isOld(second)) {
        Chain chain = chainOf(terms, first);
        const Chain other = chainOf(terms, second);
        chain.include(other.links);
        if (chain.root == other.root && terms.isExact(chain.root)) return nodeOf(terms, chain, nonNull, 0);
    }
    return terms.add({.kind = Kind::Blurred, .nonNull = nonNull});
}

bool covers(const Terms& terms, TermId general, TermId special) {
    if (general == special) return true;
    const Term& wide = terms[general];
    const Term& narrow = terms[special];
    if (wide.kind == Kind::Node && wide.serial == 0) {
        const Chain chain = chainOf(terms, special);
        return std::ranges::includes(chainOf(terms, general).links, chain.links) &&
               covers(terms, wide.left, chain.root);
    }
    return wide.kind == Kind::Load && narrow.kind == Kind::Load && wide.slot == narrow.slot &&
           (wide.right == ir::none || wide.right == narrow.right) && covers(terms, wide.left, narrow.left);
}

bool standsFor(const Terms& terms, Literal general, Literal special) {
    const TermId wide = terms.comparedWithNull(general.atom);
    const TermId narrow = terms.comparedWithNull(special.atom);
    return wide != narrow && wide != ir::none && narrow != ir::none && covers(terms, wide, narrow);
}

bool leadsThrough(const Terms& terms, TermId reference, TermId start) {
    if (terms.is(start, Kind::Node)) start = terms[start].left;
    const bool isOne = !terms.isAnonymous(start);
    while (isOne ? start != reference : !covers(terms, start, reference)) {
        const Kind kind = terms[reference].kind;
        if (kind != Kind::Load && kind != Kind::Node)
            return (kind == Kind::Global || kind == Kind::Constant) && terms.is(start, Kind::Statics);
        reference = terms[reference].left;
    }
    return true;
}

} // namespace jhorn::heapmodel::contracts
