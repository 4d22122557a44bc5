#include "inferred_numbers.hpp"

#include "heapmodel/heap_model.hpp"
#include "heapmodel/shape/probes.hpp"
#include "horn/encoding/encoder.hpp"
#include "horn/zones/knowledge.hpp"
#include "horn/zones/zone_analysis.hpp"
#include "ir/passes/passes.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

namespace jhorn::heapmodel::shape {
namespace {

using namespace ir;

/// Starts the function with tests that any run can pass, so that slicing keeps the parameters. Their names, and the
/// function's, then start with their numbers.
void expose(Function& function, FunctionId id) {
    function.name = std::to_string(id);
    const BlockId body = function.addBlock();
    const BlockId stop = function.addBlock();
    Block& entry = function.blocks[0];
    function.blocks[body] = {.statements = std::exchange(entry.statements, {}), .terminator = entry.terminator};
    Emitter emit(function, entry.statements, {});
    Operand passes = boolean(true);
    for (const VariableId parameter : entry.parameters) {
        const Operand value = function.operand(parameter);
        function.variables[parameter].name.insert(0, std::to_string(parameter) + ":");
        if (value.type != Type::Ref)
            passes = emit.binary(Operator::And, passes, emit.equal(value, emit.havoc(value.type)));
    }
    entry.terminator = Branch{passes, {body}, {stop}};
}

} // namespace

InferredNumbers::InferredNumbers(Program prepared, const Vocabulary& vocabulary, const Specialised& specialised) {
    prepared.functions = specialised.functions;
    prepared.entry = 0;
    prepared.statics = staticsOfProbes(vocabulary);
    for (FunctionId id = 0; id < prepared.functions.size(); ++id) expose(prepared.functions[id], id);
    tidy(prepared);
    promoteStatics(prepared);
    const Options options{.keepsEverything = true};
    system_.emplace(horn::encode(abstractHeap(placeInPrepared(std::move(prepared), options).program, options), terms_));
    facts_ = horn::analyseZones(*system_).facts;
    for (horn::PredicateId id = 0; id < system_->predicates.size(); ++id)
        if (system_->predicates[id].role == horn::Role::Entry) entries_[std::stoul(system_->predicates[id].owner)] = id;
}

bool InferredNumbers::allow(const Checkpoint& at, const Numbers& numbers) {
    const auto allows = [&](FunctionId copy) {
        if (!entries_.contains(copy)) return copy == 0;
        const horn::Predicate& predicate = system_->predicates[entries_.at(copy)];
        std::vector<horn::Term> facts;
        for (std::size_t i = 0; i < predicate.columns.size(); ++i) {
            const auto& [type, name] = predicate.columns[i];
            const auto value = name.find(':') != std::string::npos ? numbers.find(std::stoul(name)) : numbers.end();
            if (value == numbers.end()) continue;
            facts.push_back(same(terms_, horn::Value::ofVariable(type, predicate.parameters[i]),
                                 horn::Value::ofConstant(type, value->second)));
        }
        facts.push_back(facts_[entries_.at(copy)]);
        return horn::Knowledge(terms_).assume(terms_.all(std::move(facts)));
    };
    const auto [known, isNew] = known_.try_emplace({&at, numbers});
    if (isNew) known->second = std::ranges::any_of(at.copies, allows);
    return known->second;
}

} // namespace jhorn::heapmodel::shape
