#pragma once

#include "ir/program.hpp"

#include <map>
#include <string>
#include <utility>
#include <vector>

namespace jhorn::frontend::lowering {

/// A place that code jumps forward to. It becomes a block when it is bound.
struct Label {
    struct Source {
        ir::BlockId block;
        bool whenTrue; ///< Which edge, if the block ends in a branch.
    };
    std::vector<Source> sources;
};

/// A variable that may be written many times.
enum class Slot : std::uint32_t {};

/// Writes one function in SSA form, from structured code, in one pass.
///
/// Blocks are numbered as they are written, each after all its predecessors but a loop's back edge. So a block's
/// dominator is known when it begins, and the only write of a slot that can reach a read without a merge is the last
/// one before it. If that write dominates the read it is the answer; if not, the merge lies at the read's highest
/// dominator after the write. Unlike a walk over predecessors, this skips any distance in logarithmic time.
///
/// After a terminator, and after binding a label that nothing jumps to, code is unreachable and is dropped.
class SsaBuilder {
public:
    explicit SsaBuilder(ir::Function header);

    /// Of the statements and terminators that follow.
    ir::Position position;

    [[nodiscard]] bool reachable() const { return reachable_; }
    [[nodiscard]] ir::BlockId currentBlock() const { return static_cast<ir::BlockId>(blocks_.size() - 1); }
    [[nodiscard]] bool dominates(ir::BlockId above, ir::BlockId below) const;

    ir::Operand addParameter(ir::Type type, std::string name);
    ir::Operand addVariable(ir::Type type);
    /// Names the value, if it is a temporary.
    void suggestName(ir::Operand value, const std::string& name);
    void append(ir::Operation operation);

    /// A slot that no loop around a read ever writes needs no parameter at that loop's head.
    Slot addSlot(ir::Type type, std::string name = {}, bool changesInLoops = false);
    void write(Slot slot, ir::Operand value);
    ir::Operand read(Slot slot);

    /// Return, Throw, Fail, Halt or Unsupported.
    void end(ir::Terminator terminator);
    void jump(Label& target);
    void openLoop();
    /// Jumps back to the head of the innermost open loop.
    void closeLoop();

    /// Ends the block with a call, whose block it returns. Both continuations are yet to be entered.
    ir::BlockId endWithCall(ir::FunctionId callee, std::vector<ir::Operand> arguments);
    /// Goes on where the call threw, and gives the exception.
    ir::Operand enterThrew(ir::BlockId call);
    /// Goes on where the call returned, and gives the result, if it has one.
    ir::Operand enterReturned(ir::BlockId call, std::optional<ir::Type> result);

    ir::Function finish();

protected:
    [[nodiscard]] const ir::Function& header() const { return function_; }
    /// Goes on at the label. The code before it has ended.
    void resumeAt(Label& label);
    void endWithBranch(ir::Operand condition, Label& whenTrue, Label& whenFalse);
    [[nodiscard]] const ir::Terminator& terminatorOf(ir::BlockId block) const;

private:
    struct Node {
        std::vector<Label::Source> predecessors;
        ir::BlockId dominator = 0;
        ir::BlockId shortcut = 0; ///< A higher dominator, in a skew-binary pattern.
        std::uint32_t depth = 0;
        ir::BlockId loop = ir::none;      ///< The head of the innermost loop whose text holds the block.
        ir::BlockId outerLoop = ir::none; ///< Of a loop head.
        ir::BlockId loopEnd = ir::none;   ///< Of a loop head: the loop's last block, once it is closed.
    };
    struct Write {
        ir::BlockId block;
        ir::Operand value;
    };
    struct SlotState {
        ir::Variable variable;
        bool changesInLoops;
        std::vector<Write> writes;             ///< The last of each block, in order.
        std::vector<ir::VariableId> namesakes; ///< The values since the last write that bear its name.
    };

    void beginBlock(std::vector<Label::Source> predecessors);
    ir::Edge& edgeOf(Label::Source source);
    [[nodiscard]] ir::BlockId highestDominatorAfter(ir::BlockId block, ir::BlockId bound) const;
    [[nodiscard]] ir::BlockId commonDominator(ir::BlockId first, ir::BlockId second) const;

    ir::Operand valueAtEnd(Slot slot, ir::BlockId block);
    [[nodiscard]] ir::BlockId changingLoop(const SlotState& slot, ir::BlockId block, ir::BlockId lastWrite) const;
    ir::Operand parameterAt(Slot slot, ir::BlockId block);

    ir::Function function_;
    std::vector<Node> blocks_;
    bool reachable_ = true;
    ir::BlockId openLoop_ = ir::none;
    std::vector<SlotState> slots_;
    /// Values named after a slot that has been written since. A loop that begins now must not call them so.
    std::vector<ir::VariableId> outdated_;
    std::map<std::pair<Slot, ir::BlockId>, ir::Operand> valuesAtStart_;
    /// The block parameters that stand for slots. Their arguments are found last, when every loop is closed.
    std::vector<std::pair<Slot, ir::BlockId>> merges_;
};

} // namespace jhorn::frontend::lowering
