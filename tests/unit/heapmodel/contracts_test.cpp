// Complete contracts are held against the interpreter: from a heap that meets a case, the method dereferences no null,
// ends as the case says, and changes nothing else.
#include "frontend/code_base.hpp"
#include "heapmodel/contracts/cases.hpp"
#include "heapmodel/contracts/heap/aliasing.hpp"
#include "heapmodel/contracts/inference.hpp"
#include "heapmodel/contracts/logic/structures.hpp"
#include "random_heaps.hpp"
#include "random_methods.hpp"

#include <algorithm>
#include <cstdlib>
#include <doctest/doctest.h>
#include <filesystem>
#include <set>

namespace jhorn::heapmodel::contracts {
namespace {

using Kind = Term::Kind;
using Values = std::set<ir::Bits>;

/// Gives the terms of a contract their meaning in one run.
class Judge {
public:
    Judge(Terms& terms, const ConcreteRun& run) : terms_(terms), run_(run) {}

    [[nodiscard]] bool holds(const std::vector<Literal>& literals) const {
        return std::ranges::all_of(literals,
                                   [&](Literal one) { return onEntry(one.atom) == Values{one.holds ? 1 : 0}; });
    }
    [[nodiscard]] bool meets(const Case& one) const {
        return std::ranges::any_of(one.when, [&](const Guard& guard) { return holds(guard.literals); }) &&
               std::ranges::all_of(one.needs, [&](const Need& need) {
                   return !holds(need.guard) || !onEntry(need.literal.atom).contains(1);
               });
    }
    [[nodiscard]] bool keeps(const FramedField& framed) const {
        const ir::Bits object = *onEntry(framed.parameter).begin();
        return object == 0 ||
               std::ranges::any_of(framed.unless, [&](TermId other) { return onEntry(other).contains(object); }) ||
               run_.before.objects.at(object).values.at(framed.field) ==
                   run_.after.objects.at(object).values.at(framed.field);
    }
    bool endsAs(const Outcome& outcome);

private:
    /// All that an old term may stand for; nothing if its path meets null.
    [[nodiscard]] Values onEntry(TermId id) const;
    [[nodiscard]] Values loaded(const Term& load) const;
    [[nodiscard]] Values nodesOf(TermId id) const;
    bool mayBe(TermId id, ir::Bits value);
    [[nodiscard]] bool isWritten(const State& state, ir::Bits object, Slot slot) const;
    [[nodiscard]] bool changesOnlyItsCells(const State& state) const;

    Terms& terms_;
    const ir::Program& program_ = terms_.declarations().program;
    const ConcreteRun& run_;
    std::map<TermId, ir::Bits> newObjects_;
};

Values Judge::loaded(const Term& load) const {
    if (load.slot.kind == Slot::Kind::Static) return {run_.before.statics[load.slot.id]};
    const bool isAnyIndex = load.slot.isIndexed() && (load.right == ir::none || !terms_.isExact(load.right));
    const Values keys = isAnyIndex ? Values{} : load.slot.isIndexed() ? onEntry(load.right) : Values{load.slot.id};
    Values values;
    for (const ir::Bits object : onEntry(load.left))
        if (run_.before.objects.contains(object))
            for (const auto& [key, value] : run_.before.objects.at(object).values)
                if (isAnyIndex || keys.contains(key)) values.insert(value);
    return values;
}

Values Judge::nodesOf(TermId id) const {
    Values nodes = onEntry(terms_[id].left);
    for (std::vector pending(nodes.begin(), nodes.end()); !pending.empty();) {
        const ir::Bits node = pending.back();
        pending.pop_back();
        if (!run_.before.objects.contains(node)) continue;
        for (const Slot link : chainOf(terms_, id).links)
            if (const auto& values = run_.before.objects.at(node).values;
                values.contains(link.id) && nodes.insert(values.at(link.id)).second)
                pending.push_back(values.at(link.id));
    }
    if (terms_[id].nonNull)
        nodes.erase(0);
    else
        nodes.insert(0);
    return nodes;
}

Values Judge::onEntry(TermId id) const {
    const Term& term = terms_[id];
    switch (term.kind) {
    case Kind::Constant:
    case Kind::Null: return {term.bits};
    case Kind::Parameter: return {run_.arguments[term.label]};
    case Kind::Global: return {run_.before.statics[term.label]};
    case Kind::Load: return loaded(term);
    case Kind::Node: return nodesOf(id);
    default: break;
    }
    Values values;
    for (const ir::Bits left : onEntry(term.left)) {
        const auto object = run_.before.objects.find(left);
        const bool isObject = object != run_.before.objects.end();
        if (term.kind == Kind::Length && left != 0)
            values.insert(isObject ? std::ssize(object->second.values) : std::ssize(program_.strings[left - 1]));
        if (term.kind == Kind::InstanceOf)
            values.insert(isObject && program_.isSubtype(object->second.type, term.label) ? 1 : 0);
        if (term.kind < Kind::Convert) continue;
        for (const ir::Bits right : term.right == ir::none ? Values{0} : onEntry(term.right))
            if (const std::optional<ir::Bits> value = terms_.compute(term, left, right)) values.insert(*value);
    }
    return values;
}

bool Judge::mayBe(TermId id, ir::Bits value) {
    const Term& term = terms_[id];
    if (terms_.isOld(id)) return onEntry(id).contains(value);
    if (term.type == ir::Type::Ref && value == 0) return !term.nonNull;
    if (terms_.isNew(id) && run_.before.objects.contains(value)) return false;
    return term.kind != Kind::Fresh || (run_.after.objects.at(value).type == term.label &&
                                        newObjects_.try_emplace(id, value).first->second == value);
}

bool Judge::isWritten(const State& state, ir::Bits object, Slot slot) const {
    return std::ranges::any_of(state.cells, [&](const Cell& cell) {
        const TermId written = cell.place.object;
        if (cell.place.slot != slot || terms_.isNew(written)) return false;
        return slot.kind == Slot::Kind::Static || !terms_.isOld(written) || onEntry(written).contains(object);
    });
}

bool Judge::changesOnlyItsCells(const State& state) const {
    for (const auto& [reference, object] : run_.before.objects) {
        const std::optional<ir::Type> element = program_.classes[object.type].elementType;
        for (const auto& [key, value] : object.values) {
            const Slot slot = element ? Slot{Slot::Kind::Element, static_cast<std::uint32_t>(*element)}
                                      : Slot{Slot::Kind::Field, static_cast<std::uint32_t>(key)};
            if (run_.after.objects.at(reference).values.at(key) != value && !isWritten(state, reference, slot))
                return false;
        }
    }
    for (ir::StaticId variable = 0; variable < run_.before.statics.size(); ++variable)
        if (run_.before.statics[variable] != run_.after.statics[variable] &&
            !isWritten(state, 0, {Slot::Kind::Static, variable}))
            return false;
    return true;
}

bool Judge::endsAs(const Outcome& outcome) {
    const State& state = outcome.state;
    newObjects_.clear();
    const auto is = [&](TermId id, ir::Bits value) {
        const bool isNonNull = terms_[id].type == ir::Type::Ref && state.conditions.isNonNull(terms_, id);
        return mayBe(id, value) && !(isNonNull && value == 0);
    };
    if (outcome.throws != run_.threw || !holds(exactGuardOf(terms_, state).literals)) return false;
    if (!state.values.empty() && !is(state.values.front(), run_.result)) return false;
    // Each round may put names to more new objects.
    for (std::size_t round = 0; round <= newObjects_.size(); ++round) {
        for (std::size_t position = 0; position < state.cells.size(); ++position) {
            const auto& [place, value, kind] = state.cells[position];
            const bool isKnown = terms_.isExact(place.object) || newObjects_.contains(place.object);
            if (!isKnown || (place.index != ir::none && !terms_.isExact(place.index)) ||
                !isSettled(terms_, state, position))
                continue;
            if (place.slot.kind == Slot::Kind::Static) {
                if (!is(value, run_.after.statics[place.slot.id])) return false;
                continue;
            }
            const Values objects =
                terms_.isExact(place.object) ? onEntry(place.object) : Values{newObjects_.at(place.object)};
            const Values keys = place.index == ir::none ? Values{place.slot.id} : onEntry(place.index);
            if (objects.empty() || keys.empty() || !run_.after.objects.contains(*objects.begin())) return false;
            const auto& values = run_.after.objects.at(*objects.begin()).values;
            if (!values.contains(*keys.begin()) || !is(value, values.at(*keys.begin()))) return false;
        }
    }
    return changesOnlyItsCells(state);
}

/// Returns how many runs met a case and came back.
int checkContract(const Contract& found, ir::Program& program, ir::FunctionId function, std::mt19937& random) {
    Contract contract = compacted(found);
    const Declarations& declarations = contract.terms.declarations();
    const std::vector<Case> cases = casesOf(contract);
    const std::vector<FramedField> frame = frameOf(contract, function);
    INFO(declarations.code.methods[function].signature);
    int checked = 0;
    for (int attempt = 0; attempt < 60; ++attempt) {
        const std::optional<ConcreteRun> run = runOnRandomHeap(declarations, program, function, random);
        if (!run) continue;
        Judge judge(contract.terms, *run);
        for (const Case& one : cases) {
            if (!judge.meets(one)) continue;
            REQUIRE_MESSAGE(run->ending != ir::Ending::Failed, "it dereferences null");
            if (!run->cameBack) continue;
            const bool endsAsPromised =
                std::ranges::any_of(one.endings, [&](const Outcome& end) { return judge.endsAs(end); });
            REQUIRE(endsAsPromised);
            const bool keepsFrame =
                std::ranges::all_of(frame, [&](const FramedField& field) { return judge.keeps(field); });
            REQUIRE(keepsFrame);
            ++checked;
        }
    }
    return checked;
}

int checkContracts(const frontend::CodeBaseOptions& sources, std::mt19937& random) {
    const ir::CodeBase code = frontend::compileCodeBase(sources);
    REQUIRE(code.omissions.empty());
    ir::Program program = code.program;
    int checked = 0;
    infer(code, {.found = [&](ir::FunctionId function, const Contract& contract) {
              if (!contract.gap && code.methods[function].name != "<clinit>")
                  checked += checkContract(contract, program, function, random);
          }});
    return checked;
}

TEST_CASE("complete contracts of the test programs hold in the interpreter") {
    std::mt19937 random(1); // NOLINT(cert-msc32-c,cert-msc51-cpp,bugprone-random-generator-seed): repeatable
    int checked = 0;
    for (const auto& file : std::set(std::filesystem::directory_iterator("tests/programs/infer"), {})) {
        INFO(file.path().string());
        checked += checkContracts({.paths = {file.path().string()}}, random);
    }
    CHECK(checked > 3000);
}

TEST_CASE("complete contracts of random methods hold in the interpreter") {
    const char* wanted = std::getenv("JHORN_CONTRACT_SEEDS");
    const int seeds = wanted != nullptr ? std::stoi(wanted) : 150;
    int checked = 0;
    for (int seed = 0; seed < seeds; ++seed) {
        std::mt19937 random(seed);
        const std::string text = randomMethods(random, 5);
        INFO("seed ", seed, "\n", text);
        checked += checkContracts({.sources = {{"Methods.java", text}}}, random);
    }
    CHECK(checked > 20 * seeds);
}

} // namespace
} // namespace jhorn::heapmodel::contracts
