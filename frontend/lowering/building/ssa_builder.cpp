#include "frontend/lowering/building/ssa_builder.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace jhorn::frontend::lowering {

using ir::BlockId;
using ir::Operand;

SsaBuilder::SsaBuilder(ir::Function header) : position(header.position), function_(std::move(header)) {
    function_.addBlock();
    blocks_.emplace_back();
}

// Values

Operand SsaBuilder::addParameter(ir::Type type, std::string name) {
    const ir::VariableId variable = function_.addVariable(type, std::move(name));
    function_.blocks.front().parameters.push_back(variable);
    return function_.operand(variable);
}

Operand SsaBuilder::addVariable(ir::Type type) {
    return reachable_ ? function_.operand(function_.addVariable(type)) : ir::constant(type, 0);
}

void SsaBuilder::suggestName(Operand value, const std::string& name) {
    if (value.isConstant()) return;
    std::string& current = function_.variables[value.variable].name;
    if (current.empty()) current = name;
}

void SsaBuilder::append(ir::Operation operation) {
    if (reachable_) function_.blocks.back().statements.push_back({std::move(operation), position});
}

// Control flow

void SsaBuilder::end(ir::Terminator terminator) {
    if (!reachable_) return;
    function_.blocks.back().terminator = std::move(terminator);
    function_.blocks.back().position = position;
    reachable_ = false;
}

void SsaBuilder::jump(Label& target) {
    if (reachable_) target.sources.push_back({currentBlock(), true});
    end(ir::Jump{});
}

void SsaBuilder::endWithBranch(Operand condition, Label& whenTrue, Label& whenFalse) {
    if (!reachable_) return;
    whenTrue.sources.push_back({currentBlock(), true});
    whenFalse.sources.push_back({currentBlock(), false});
    end(ir::Branch{condition, {}, {}});
}

const ir::Terminator& SsaBuilder::terminatorOf(BlockId block) const {
    return function_.blocks[block].terminator;
}

ir::Edge& SsaBuilder::edgeOf(Label::Source source) {
    ir::Terminator& terminator = function_.blocks[source.block].terminator;
    if (auto* branch = std::get_if<ir::Branch>(&terminator)) return source.whenTrue ? branch->ifTrue : branch->ifFalse;
    return std::get<ir::Jump>(terminator).edge;
}

void SsaBuilder::resumeAt(Label& label) {
    std::vector<Label::Source> sources = std::exchange(label.sources, {});
    if (sources.empty()) return;
    const bool continuesLastBlock = sources.size() == 1 && sources.front().block == currentBlock() &&
                                    std::holds_alternative<ir::Jump>(terminatorOf(currentBlock()));
    if (continuesLastBlock) {
        reachable_ = true;
        return;
    }
    for (const Label::Source source : sources) edgeOf(source).target = currentBlock() + 1;
    beginBlock(std::move(sources));
}

void SsaBuilder::openLoop() {
    for (const ir::VariableId variable : std::exchange(outdated_, {}))
        if (std::string& name = function_.variables[variable].name; !name.empty() && name.back() != '\'') name += '\'';
    if (!reachable_) throw ir::InternalError("a loop in unreachable code");
    const BlockId head = currentBlock() + 1;
    end(ir::Jump{{head, {}}});
    const BlockId outer = std::exchange(openLoop_, head);
    beginBlock({{head - 1, true}});
    blocks_[head].outerLoop = outer;
}

void SsaBuilder::closeLoop() {
    Node& head = blocks_[openLoop_];
    if (reachable_) head.predecessors.push_back({currentBlock(), true});
    end(ir::Jump{{openLoop_, {}}});
    head.loopEnd = currentBlock();
    openLoop_ = head.outerLoop;
}

BlockId SsaBuilder::endWithCall(ir::FunctionId callee, std::vector<Operand> arguments) {
    end(ir::Call{callee, std::move(arguments), ir::none});
    return currentBlock();
}

Operand SsaBuilder::enterThrew(BlockId call) {
    beginBlock({{call, false}});
    std::get<ir::Call>(function_.blocks[call].terminator).threw = currentBlock();
    const Operand exception = addVariable(ir::Type::Ref);
    function_.blocks.back().parameters.push_back(exception.variable);
    return exception;
}

Operand SsaBuilder::enterReturned(BlockId call, std::optional<ir::Type> result) {
    beginBlock({{call, true}});
    std::get<ir::Call>(function_.blocks[call].terminator).returned = currentBlock();
    if (!result) return {};
    const Operand value = addVariable(*result);
    function_.blocks.back().parameters.push_back(value.variable);
    return value;
}

// Dominators. A block's number exceeds those of all its dominators.

void SsaBuilder::beginBlock(std::vector<Label::Source> predecessors) {
    BlockId dominator = predecessors.front().block;
    for (const Label::Source source : predecessors) dominator = commonDominator(dominator, source.block);
    const Node& parent = blocks_[dominator];
    const Node& above = blocks_[parent.shortcut];
    const bool evenSteps = parent.depth - above.depth == above.depth - blocks_[above.shortcut].depth;
    Node node{std::move(predecessors), dominator, evenSteps ? above.shortcut : dominator, parent.depth + 1, openLoop_};
    blocks_.push_back(std::move(node));
    function_.addBlock();
    reachable_ = true;
}

/// `block` comes after `bound`, and counts among its own dominators.
BlockId SsaBuilder::highestDominatorAfter(BlockId block, BlockId bound) const {
    while (blocks_[block].dominator > bound) {
        const Node& node = blocks_[block];
        block = node.shortcut > bound ? node.shortcut : node.dominator;
    }
    return block;
}

BlockId SsaBuilder::commonDominator(BlockId first, BlockId second) const {
    while (first != second) {
        if (first < second) std::swap(first, second);
        first = blocks_[highestDominatorAfter(first, second)].dominator;
    }
    return first;
}

bool SsaBuilder::dominates(BlockId above, BlockId below) const {
    return above >= below ? above == below : blocks_[highestDominatorAfter(below, above)].dominator == above;
}

// Slots

Slot SsaBuilder::addSlot(ir::Type type, std::string name, bool changesInLoops) {
    slots_.push_back({{type, std::move(name)}, changesInLoops, {}});
    return static_cast<Slot>(slots_.size() - 1);
}

void SsaBuilder::write(Slot slot, Operand value) {
    if (!reachable_) return;
    SlotState& state = slots_[static_cast<std::size_t>(slot)];
    suggestName(value, state.variable.name);
    std::ranges::copy(std::exchange(state.namesakes, {}), std::back_inserter(outdated_));
    if (!value.isConstant() && function_.variables[value.variable].name == state.variable.name)
        state.namesakes.push_back(value.variable);
    if (!state.writes.empty() && state.writes.back().block == currentBlock()) state.writes.pop_back();
    state.writes.push_back({currentBlock(), value});
}

Operand SsaBuilder::read(Slot slot) {
    if (!reachable_) return ir::constant(slots_[static_cast<std::size_t>(slot)].variable.type, 0);
    return valueAtEnd(slot, currentBlock());
}

/// Zero on a path without a write: Java lets no run read that.
Operand SsaBuilder::valueAtEnd(Slot slot, BlockId block) {
    const SlotState& state = slots_[static_cast<std::size_t>(slot)];
    std::vector<BlockId> passed;
    const auto found = [&](Operand value) {
        for (const BlockId start : passed) valuesAtStart_.emplace(std::pair(slot, start), value);
        return value;
    };
    while (true) {
        const auto later = std::ranges::upper_bound(state.writes, block, {}, &Write::block);
        if (later == state.writes.begin()) return found(ir::constant(state.variable.type, 0));
        const Write& last = *(later - 1);
        if (last.block == block) return found(last.value);
        if (const BlockId head = changingLoop(state, block, last.block); head != ir::none)
            return found(parameterAt(slot, head));

        const BlockId top = highestDominatorAfter(block, last.block);
        if (blocks_[top].dominator == last.block) return found(last.value);
        if (const auto known = valuesAtStart_.find({slot, top}); known != valuesAtStart_.end())
            return found(known->second);
        if (blocks_[top].predecessors.size() > 1) return found(parameterAt(slot, top));
        passed.push_back(top);
        block = blocks_[top].dominator;
    }
}

/// The innermost loop around the block that began after the last write, and that writes the slot or may yet do so.
BlockId SsaBuilder::changingLoop(const SlotState& slot, BlockId block, BlockId lastWrite) const {
    if (!slot.changesInLoops) return ir::none;
    const auto next = std::ranges::upper_bound(slot.writes, block, {}, &Write::block);
    for (BlockId head = blocks_[block].loop; head != ir::none && head > lastWrite; head = blocks_[head].outerLoop) {
        const BlockId loopEnd = blocks_[head].loopEnd;
        if (loopEnd == ir::none || (next != slot.writes.end() && next->block <= loopEnd)) return head;
    }
    return ir::none;
}

Operand SsaBuilder::parameterAt(Slot slot, BlockId block) {
    const auto [entry, isNew] = valuesAtStart_.try_emplace({slot, block});
    if (isNew) {
        const ir::Variable& variable = slots_[static_cast<std::size_t>(slot)].variable;
        entry->second = function_.operand(function_.addVariable(variable.type, variable.name));
        function_.blocks[block].parameters.push_back(entry->second.variable);
        merges_.emplace_back(slot, block);
        slots_[static_cast<std::size_t>(slot)].namesakes.push_back(entry->second.variable);
    }
    return entry->second;
}

ir::Function SsaBuilder::finish() {
    if (reachable_) throw ir::InternalError("control runs off the end of " + function_.name);
    // Finding an argument may add further merges.
    for (std::size_t next = 0; next < merges_.size(); ++next) {
        const auto [slot, block] = merges_[next];
        for (const Label::Source source : blocks_[block].predecessors) {
            const Operand argument = valueAtEnd(slot, source.block);
            edgeOf(source).arguments.push_back(argument);
        }
    }
    return std::move(function_);
}

} // namespace jhorn::frontend::lowering
