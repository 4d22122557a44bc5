#include "heapmodel/rewrite/rewriting.hpp"

#include "heapmodel/placement/placement.hpp"
#include "ir/arithmetic.hpp"
#include "ir/traversal.hpp"

#include <algorithm>

namespace jhorn::heapmodel {

using namespace ir;

std::vector<Operand> Location::keys() const {
    return index ? std::vector{object, *index} : std::vector{object};
}

bool Location::covers(const Location& other) const {
    return layout == other.layout && sameValue(object, other.object) &&
           (!index || (other.index && sameValue(*index, *other.index)));
}

bool endsRun(const Terminator& terminator) {
    return std::holds_alternative<Halt>(terminator) || std::holds_alternative<Fail>(terminator) ||
           std::holds_alternative<Unsupported>(terminator);
}

Rewriting::Rewriting(Program& whole, FunctionId id, HeapFacts& facts, const Firing& firing)
    : program(whole), function(whole.functions[id]), flow(function), id_(id), facts_(facts), firing_(firing),
      variables_(function.variables.size()) {
    facts.narrow(id, flow);
    std::uint32_t ordinal = 0;
    for (const BlockId block : flow.order()) {
        const auto define = [&](VariableId variable) {
            variables_[variable] = {.block = block, .ordinal = ++ordinal, .base = variable};
        };
        std::ranges::for_each(function.blocks[block].parameters, define);
        for (const Statement& statement : function.blocks[block].statements) {
            std::ranges::for_each(resultsOf(statement.operation), define);
            if (const auto* s = std::get_if<New>(&statement.operation)) variables_[s->result].isAllocation = true;
            if (const auto* s = std::get_if<Binary>(&statement.operation)) learn(*s, function.blocks[block]);
        }
    }
}

void Rewriting::learn(const Binary& binary, const Block& block) {
    if (binary.left.isConstant() || !binary.right.isConstant()) return;
    VariableFacts& left = variables_[binary.left.variable];
    if (promoted(binary.left.type) == Type::Int && (binary.op == Operator::Add || binary.op == Operator::Subtract)) {
        variables_[binary.result].base = left.base;
        variables_[binary.result].offset = evaluate(binary.op, Type::Int, left.offset, binary.right.bits);
    }
    const auto* branch = std::get_if<Branch>(&block.terminator);
    if (binary.right == null && branch != nullptr && branch->condition.variable == binary.result)
        left.nonNullFrom.push_back((binary.op == Operator::Equal ? branch->ifFalse : branch->ifTrue).target);
}

Operand Rewriting::key(const Operand& operand) const {
    const Operand value = forwarded.resolve(operand);
    return value.isConstant() || value.variable < variables_.size() ? value : operand;
}

Location Rewriting::locate(const Statement& statement) const {
    const auto at = [&](const auto& s) {
        return Location{s.layout, key(s.keys[0]), s.keys.size() > 1 ? std::optional(key(s.keys[1])) : std::nullopt};
    };
    return isPull(statement) ? at(std::get<Pull>(statement.operation)) : at(std::get<Push>(statement.operation));
}

bool Rewriting::isArray(const Location& location) const {
    return program.layouts[location.layout].fields.empty();
}

VariableId Rewriting::addVariable(const Location& location, std::size_t column) {
    const Variable& declared = program.layouts[location.layout].columns[column];
    const VariableId variable = function.addVariable(declared.type, nameOfColumn(function, location.keys(), declared));
    facts_.learnColumn(id_, variable, location.object, location.layout, column);
    return variable;
}

bool Rewriting::differ(const Operand& a, const Operand& b) const {
    if (a.isConstant() || b.isConstant()) return a.isConstant() && b.isConstant() && a.bits != b.bits;
    const VariableFacts& first = variables_[a.variable];
    const VariableFacts& second = variables_[b.variable];
    if (first.base == second.base) return first.offset != second.offset;
    // An allocation is unlike every reference that existed before it.
    return (first.ordinal > second.ordinal ? first : second).isAllocation;
}

bool Rewriting::mayAlias(const Location& a, const Location& b) const {
    if (a.layout != b.layout || differ(a.object, b.object)) return false;
    if (a.index && b.index && differ(*a.index, *b.index)) return false;
    return overlap(sitesOf(a), sitesOf(b));
}

bool Rewriting::mayRead(const Call& call, const Location& location) const {
    return overlap(facts_.effectsOf(call.callee).reads, sitesOf(location));
}

bool Rewriting::mayRead(BlockId block, const Location& location) const {
    const auto* call = std::get_if<Call>(&function.blocks[block].terminator);
    return (call != nullptr && mayRead(*call, location)) ||
           std::ranges::any_of(function.blocks[block].statements, [&](const Statement& statement) {
               return isPull(statement) && layoutOf(statement) == location.layout &&
                      mayAlias(locate(statement), location);
           });
}

bool Rewriting::mayWrite(const Call& call, const Location& location) const {
    return overlap(facts_.effectsOf(call.callee).writes, sitesOf(location));
}

bool Rewriting::endsRunUnread(BlockId block) const {
    while (!flow.isLoopHead(block) && std::ranges::none_of(function.blocks[block].statements, isPull)) {
        const auto* jump = std::get_if<Jump>(&function.blocks[block].terminator);
        if (jump == nullptr) return endsRun(function.blocks[block].terminator);
        block = jump->edge.target;
    }
    return false;
}

bool Rewriting::isAllocation(const Operand& object) const {
    return !object.isConstant() && variables_[object.variable].isAllocation;
}

bool Rewriting::isDefinedBefore(const Location& location, BlockId block) const {
    return std::ranges::all_of(location.keys(), [&](const Operand& key) {
        return key.isConstant() ||
               (definingBlock(key.variable) != block && flow.dominates(definingBlock(key.variable), block));
    });
}

bool Rewriting::existsAt(const Location& location, BlockId block) const {
    if (isArray(location) || location.object.isConstant() || !isDefinedBefore(location, block)) return false;
    const VariableId object = location.object.variable;
    const bool isReceiver = function.hasReceiver && object == function.parameters().front();
    const bool tested =
        std::ranges::any_of(variables_[object].nonNullFrom, [&](BlockId from) { return flow.dominates(from, block); });
    const ClassId root = program.fields[program.layouts[location.layout].fields.front()].owner;
    return (isReceiver || tested || isAllocation(location.object)) &&
           std::ranges::all_of(sitesOf(location), [&](SiteId site) {
               return site != PointsTo::strings && program.isSubtype(facts_.classOf(site), root);
           });
}

} // namespace jhorn::heapmodel
