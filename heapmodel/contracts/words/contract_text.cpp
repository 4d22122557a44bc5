#include "heapmodel/contracts/words/contract_text.hpp"

#include "heapmodel/contracts/cases.hpp"
#include "heapmodel/contracts/heap/aliasing.hpp"
#include "heapmodel/contracts/logic/structures.hpp"
#include "heapmodel/contracts/words/wording.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace jhorn::heapmodel::contracts {
namespace {

using Kind = Term::Kind;

/// Without the literals that the others imply.
std::string guardText(Terms& terms, const Wording& wording, Guard guard) {
    for (std::size_t i = 0; i < guard.literals.size();) {
        Guard others = guard;
        others.literals.erase(others.literals.begin() + static_cast<std::ptrdiff_t>(i));
        if (conditionsOf(terms, others).implies(terms, guard.literals[i]))
            guard = std::move(others);
        else
            ++i;
    }
    return wording.of(guard);
}

/// Says what one outcome ensures.
class EndingText {
public:
    EndingText(Terms& terms, ir::FunctionId function, const Outcome& outcome)
        : terms_(terms), program_(terms.declarations().program), outcome_(outcome), state_(outcome.state),
          wording_(terms, function) {
        for (const Cell& cell : state_.cells)
            if (!terms.isNew(cell.place.object)) wording_.changed.push_back(cell.place.slot);
    }

    std::string run();

private:
    void sayValue(const std::string& holder, TermId value);
    void sayCellsOf(const std::function<bool(TermId)>& chosen);
    [[nodiscard]] std::string exceptionName() const;

    Terms& terms_;
    const ir::Program& program_;
    const Outcome& outcome_;
    const State& state_;
    Wording wording_;
    std::vector<std::string> parts_;
};

void EndingText::sayValue(const std::string& holder, TermId value) {
    const Term& term = terms_[value];
    const bool isOpen = std::ranges::count(state_.open, value, &Resource::object) != 0;
    if (wording_.canSay(value)) {
        const bool isLoose =
            term.type == ir::Type::Bool && (term.kind == Kind::Binary || term.kind == Kind::InstanceOf);
        parts_.push_back(fmt::format(fmt::runtime(isLoose ? "{} == ({})" : "{} == {}"), holder, wording_.of(value)));
    } else if (term.kind == Kind::Fresh) {
        parts_.push_back(fmt::format("{} is a new {}{}", holder, isOpen ? "and open " : "",
                                     program_.classes[term.label].simpleName));
        wording_.names[value] = holder;
        sayCellsOf([&](TermId object) { return object == value; });
    } else if (term.type == ir::Type::Ref) {
        const bool nonNull = state_.conditions.isNonNull(terms_, value);
        if (term.kind == Kind::Node)
            parts_.push_back(fmt::format("{} is {}{}{}", holder, nonNull ? "" : "null or ",
                                         term.right == ir::none ? "" : "a node of ", wording_.of(value)));
        else if (term.kind == Kind::AnyFresh)
            parts_.push_back(holder + (nonNull ? " is new" : " is null or new"));
        else if (nonNull)
            parts_.push_back(holder + (isOpen ? " is open" : " != null"));
    }
}

void EndingText::sayCellsOf(const std::function<bool(TermId)>& chosen) {
    for (std::size_t position = 0; position < state_.cells.size(); ++position) {
        const auto& [place, value, kind] = state_.cells[position];
        if (place.slot.kind != Slot::Kind::Wrapped && chosen(place.object) && wording_.canSay(place.index) &&
            isSettled(terms_, state_, position))
            sayValue(wording_.ofPlace(place.object, place.slot, place.index), value);
    }
}

std::string EndingText::exceptionName() const {
    const TermId exception = state_.values.front();
    if (terms_.is(exception, Kind::Fresh)) return program_.classes[terms_[exception].label].simpleName;
    for (const Fact& fact : state_.conditions.facts())
        if (const Term& test = terms_[fact.literal.atom];
            test.kind == Kind::InstanceOf && test.left == exception && fact.literal.holds)
            return program_.classes[test.label].simpleName;
    return wording_.canSay(exception) ? wording_.of(exception) : "an exception";
}

std::string EndingText::run() {
    if (outcome_.throws)
        parts_.push_back("throws " + exceptionName());
    else if (!state_.values.empty())
        sayValue("result", state_.values.front());
    sayCellsOf([&](TermId object) { return terms_.isExact(object); });
    return parts_.empty() ? "nothing" : fmt::format("{}", fmt::join(parts_, ", "));
}

/// The list or tree of the footprint in which the literal keeps two objects apart; `none` if there is none.
TermId structureBehind(const Contract& contract, Literal literal) {
    const Terms& terms = contract.terms;
    const Term& atom = terms[literal.atom];
    TermId widest = ir::none;
    for (const TermId place : contract.reads) {
        const TermId node = terms[place].left;
        if (terms.is(node, Kind::Node) && covers(terms, node, atom.left) && covers(terms, node, atom.right) &&
            (widest == ir::none || covers(terms, node, widest)))
            widest = node;
    }
    return widest;
}

std::vector<std::string> requirementTexts(Contract& contract, const Wording& wording, const Case& one) {
    const Terms& terms = contract.terms;
    std::vector<std::string> texts;
    for (const auto& [literal, guard] : one.needs) {
        const TermId structure = structureBehind(contract, literal);
        if (structure == ir::none) {
            texts.push_back(wording.of(literal) +
                            (guard.empty() ? "" : " (if " + guardText(contract.terms, wording, {guard}) + ")"));
            continue;
        }
        std::vector<std::string> links;
        for (const Slot link : chainOf(terms, structure).links)
            links.push_back(terms.declarations().program.fields[link.id].name);
        addOnce(texts, fmt::format("{} is a {} over {}", wording.of(terms[structure].left),
                                   links.size() == 1 ? "list" : "tree", fmt::join(links, " and ")));
    }
    return texts;
}

CaseText caseText(Contract& contract, ir::FunctionId function, const Case& one) {
    Terms& terms = contract.terms;
    const Wording wording(terms, function);
    std::vector<std::string> alternatives;
    Guard common = one.when.front();
    for (const Guard& guard : one.when) {
        addOnce(alternatives, guardText(terms, wording, guard));
        common.weakenTo(guard);
    }
    CaseText text{fmt::format("{}", fmt::join(alternatives, " || ")), requirementTexts(contract, wording, one)};

    std::vector<std::pair<std::string, std::vector<Guard>>> endings;
    for (const Outcome& outcome : one.endings) {
        const std::string ensured = EndingText(terms, function, outcome).run();
        auto same = std::ranges::find(endings, ensured, &decltype(endings)::value_type::first);
        if (same == endings.end()) same = endings.insert(same, {ensured, {}});
        Guard guard = exactGuardOf(terms, outcome.state);
        std::erase_if(guard.literals, [&](Literal literal) {
            return std::ranges::count(common.literals, literal) + std::ranges::count(one.needs, Need{literal}) != 0;
        });
        addAlternative(same->second, std::move(guard));
    }
    for (auto& [ensured, guards] : endings) {
        for (const Guard& guard : guards) guards.front().weakenTo(guard);
        const bool isPlain = endings.size() == 1 || guards.front().literals.empty();
        text.endings.push_back(
            isPlain ? ensured : fmt::format("{} (only if {})", ensured, guardText(terms, wording, guards.front())));
    }
    return text;
}

/// Whether the last case applies exactly where no other does.
bool endsInOtherwise(const std::vector<Case>& cases) {
    std::vector<Guard> all;
    for (const Case& one : cases)
        for (const Guard& guard : one.when) addAlternative(all, guard);
    return all.front().literals.empty() &&
           std::ranges::none_of(cases, [](const Case& one) { return one.when.front().literals.empty(); });
}

std::vector<std::string> placeTexts(const Terms& terms, const Wording& wording, std::vector<TermId> places) {
    dropCovered(terms, places);
    std::vector<std::string> texts;
    for (const TermId place : places)
        if (terms[place].slot.kind != Slot::Kind::Boxed) addOnce(texts, wording.of(place));
    return texts;
}

} // namespace

ContractText describe(const Contract& contract, ir::FunctionId function) {
    Contract own = compacted(contract);
    Terms& terms = own.terms;
    const Wording wording(terms, function);
    ContractText text;
    const std::vector<Case> cases = casesOf(own);
    for (const Case& one : cases) text.cases.push_back(caseText(own, function, one));
    if (endsInOtherwise(cases)) text.cases.back().when.clear();

    text.reads = placeTexts(terms, wording, own.reads);
    if (own.readsMore) text.reads.emplace_back("...");
    text.writes = placeTexts(terms, wording, writesOf(own));
    for (const Outcome& outcome : own.outcomes)
        for (const TermId object : outcome.state.escaped)
            if (terms.isOld(object))
                addOnce(text.writes, terms.is(object, Kind::Statics) ? "any static" : wording.of(object) + ".*");
    for (const FramedField& framed : frameOf(own, function)) {
        std::string entry = wording.ofPlace(framed.parameter, {Slot::Kind::Field, framed.field});
        std::vector<std::string> aliases;
        aliases.reserve(framed.unless.size());
        for (const TermId other : framed.unless)
            aliases.push_back(wording.of(framed.parameter) + " == " + wording.of(other));
        text.frame.push_back(aliases.empty() ? entry
                                             : fmt::format("{} (unless {})", entry, fmt::join(aliases, " || ")));
    }
    return text;
}

std::string describe(const ir::CodeBase& code, const Gap& gap) {
    const std::string line = fmt::format("line {}", gap.position.line);
    const std::string callee = gap.callee == ir::none ? "" : code.program.functions[gap.callee].name;
    switch (gap.kind) {
    case Gap::Kind::UnknownCall: return fmt::format("{} calls {}, which has no contract", line, callee);
    case Gap::Kind::PartialCallee: return fmt::format("{} calls {}, whose contract is partial", line, callee);
    case Gap::Kind::AliasedCall:
        return fmt::format("{} may call {} on objects that overlap in a way that it has no case for", line, callee);
    case Gap::Kind::NullDereference: return fmt::format("{} may dereference null", line);
    case Gap::Kind::Unproved:
        return fmt::format("{} needs {} not to be null, and no requirement was found for that", line,
                           gap.text.empty() ? "a value" : fmt::format("`{}`", gap.text));
    case Gap::Kind::TooDeep: return "the recursion needs more of the heap the deeper it goes";
    case Gap::Kind::TooLarge: return "it writes more places than a contract lists";
    case Gap::Kind::Unsupported: return line + " has code with no model";
    }
    return {};
}

} // namespace jhorn::heapmodel::contracts
