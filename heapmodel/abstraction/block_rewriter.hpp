#pragma once

#include "ir/passes/editing.hpp"

namespace jhorn::heapmodel {

/// Writes the blocks of a function anew, one at a time, with room for branches in their midst.
class BlockRewriter {
public:
    explicit BlockRewriter(ir::Function& function) : function_(function) {}

    /// Empties the block and returns its statements. What is emitted from now on takes their place.
    std::vector<ir::Statement> open(ir::BlockId id);
    void moveTo(ir::Position position) { position_ = position; }
    /// Returns the terminator that `close` will put back.
    const ir::Terminator& moveToTerminator();
    void close();

    [[nodiscard]] ir::Emitter emit() { return {function_, statements_, position_}; }
    /// Ends the runs in which the condition is false.
    void assume(const ir::Operand& condition);
    void onlyIf(const ir::Operand& condition, ir::Operation operation);

private:
    void end(ir::Terminator terminator, ir::Position position, ir::BlockId next);

    ir::Function& function_;
    ir::BlockId current_ = ir::none;
    std::vector<ir::Statement> statements_;
    ir::Position position_;
    ir::Terminator terminator_;
    ir::Position positionOfTerminator_;
};

} // namespace jhorn::heapmodel
