#include "heapmodel/contracts/words/explanation.hpp"

#include "heapmodel/contracts/cases.hpp"
#include "heapmodel/contracts/heap/forgetting.hpp"
#include "heapmodel/contracts/logic/structures.hpp"
#include "heapmodel/contracts/words/wording.hpp"
#include "ir/analysis/control_flow.hpp"

#include <algorithm>
#include <map>

namespace jhorn::heapmodel::contracts {
namespace {

using Kind = Term::Kind;

Wording wordingAt(Analysis& analysis, const TakenCall& taken) {
    const ir::Function& function = analysis.code.program.functions[analysis.function];
    Wording wording(analysis.terms, analysis.function);
    for (std::size_t i = 0; i < taken.variables.size(); ++i) {
        const std::string& name = function.variables[taken.variables[i]].name;
        const TermId value = taken.before.values[i];
        if (!name.empty() && !analysis.terms.isOld(value)) wording.names.try_emplace(value, name);
    }
    for (const Cell& cell : taken.before.cells)
        if (!analysis.terms.isNew(cell.place.object)) wording.changed.push_back(cell.place.slot);
    return wording;
}

Literal widestRequirement(const Contract& contract, Literal literal) {
    const Terms& terms = contract.terms;
    for (const Requirement& requirement : contract.requirements)
        if (standsFor(terms, requirement.literal, literal)) literal = requirement.literal;
    return literal;
}

/// What the call needed and the caller had not asked for yet, and the places that it is the first to read.
std::vector<std::string> antiFrameOf(Analysis& analysis, const TakenCall& taken, const Wording& wording) {
    std::vector<std::string> texts;
    for (const Continuation& next : taken.after)
        for (const Fact& fact : next.state.conditions.facts())
            if (fact.role == Fact::Role::Needed && taken.before.conditions.find(fact.literal) == nullptr &&
                analysis.terms.isExact(fact.literal.atom))
                addOnce(texts, wording.of(widestRequirement(analysis.contract, fact.literal)));
    std::vector<TermId> places(analysis.contract.reads.begin() + static_cast<std::ptrdiff_t>(taken.earlierReads),
                               analysis.contract.reads.end());
    for (const Continuation& next : taken.after)
        for (const Cell& cell : next.state.cells)
            if (analysis.terms.isOld(cell.place.object) && cell.kind != Cell::Kind::Remembered &&
                std::ranges::count(taken.before.cells, cell.place, &Cell::place) == 0)
                places.push_back(generalisedPlace(analysis.terms, cell.place.object, cell.place.slot));
    std::erase_if(places, [&](TermId place) {
        const Place own{analysis.terms[place].left, analysis.terms[place].slot};
        return std::ranges::count(taken.before.cells, own, &Cell::place) != 0;
    });
    dropCovered(analysis.terms, places);
    for (const TermId place : places)
        addOnce(texts, wording.ofPlace(analysis.terms[place].left, analysis.terms[place].slot) + " -> _");
    return texts;
}

/// The cells that the caller knows and that every way through the call leaves as they are.
std::vector<std::string> frameOf(Analysis& analysis, const TakenCall& taken, const Wording& wording) {
    Terms& terms = analysis.terms;
    const auto survives = [&](const Place& place) {
        const auto cellsAt = [&](const State& state) {
            std::vector<Cell> cells;
            std::ranges::copy_if(state.cells, std::back_inserter(cells), [&](const Cell& cell) {
                return cell.place == place || (cell.kind == Cell::Kind::Weak && cell.place.slot == place.slot);
            });
            return std::pair(cells, hasEscaped(terms, state, place.object));
        };
        return std::ranges::all_of(
            taken.after, [&](const Continuation& next) { return cellsAt(next.state) == cellsAt(taken.before); });
    };
    const auto isWritten = [&](const Place& place) {
        return std::ranges::count(taken.before.cells, place, &Cell::place) != 0;
    };
    std::vector<std::string> texts;
    const auto add = [&](const Place& place, const std::string& value) {
        if (wording.canSay(place.object) && survives(place))
            addOnce(texts, wording.ofPlace(place.object, place.slot, place.index) + " -> " + value);
    };
    for (const Cell& cell : taken.before.cells) {
        if (cell.kind != Cell::Kind::Written || cell.place.slot.kind == Slot::Kind::Wrapped) continue;
        add(cell.place, wording.canSay(cell.value) || terms.is(cell.value, Kind::Fresh) ? wording.of(cell.value) : "_");
    }
    for (const TermId object : taken.before.values) {
        if (!terms.is(object, Kind::Fresh) || hasEscaped(terms, taken.before, object)) continue;
        for (const ir::FieldId field : terms.declarations().fieldsOf(terms[object].label))
            if (const Place place{object, {Slot::Kind::Field, field}}; !isWritten(place))
                add(place, wording.of(terms.constant(analysis.code.program.fields[field].type, 0)));
    }
    for (std::size_t i = 0; i < taken.earlierReads; ++i)
        if (const Term& read = terms[analysis.contract.reads[i]]; !isWritten({read.left, read.slot}))
            add({read.left, read.slot}, "_");
    return texts;
}

} // namespace

std::vector<CallText> explainCalls(const Surroundings& surroundings, ir::FunctionId function) {
    const ir::ControlFlow flow(surroundings.declarations.program.functions[function]);
    std::map<std::pair<std::uint32_t, std::uint32_t>, CallText> calls;
    analyseMethod(surroundings, function, [&](Analysis& analysis, const TakenCall& taken) {
        const std::pair key{analysis.position.line, flow.rank(analysis.block)};
        if (taken.after.empty() || calls.contains(key) || surroundings.contractOf(taken.call.callee) == nullptr) return;
        const Wording wording = wordingAt(analysis, taken);
        calls[key] = {analysis.position, analysis.code.program.functions[taken.call.callee].name,
                      antiFrameOf(analysis, taken, wording), frameOf(analysis, taken, wording)};
    });
    std::vector<CallText> texts;
    texts.reserve(calls.size());
    for (auto& [key, text] : calls) texts.push_back(std::move(text));
    return texts;
}

} // namespace jhorn::heapmodel::contracts
