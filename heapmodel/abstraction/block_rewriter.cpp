// The branches that are added have no position, so that nothing takes them for the program's own.
#include "heapmodel/abstraction/block_rewriter.hpp"

#include <utility>

namespace jhorn::heapmodel {

using namespace ir;

std::vector<Statement> BlockRewriter::open(BlockId id) {
    Block& block = function_.blocks[current_ = id];
    terminator_ = std::move(block.terminator);
    position_ = positionOfTerminator_ = block.position;
    return std::exchange(block.statements, {});
}

const Terminator& BlockRewriter::moveToTerminator() {
    position_ = positionOfTerminator_;
    return terminator_;
}

void BlockRewriter::close() {
    end(std::move(terminator_), positionOfTerminator_, none);
}

void BlockRewriter::assume(const Operand& condition) {
    const BlockId holds = function_.addBlock();
    const BlockId halts = function_.addBlock();
    end(Branch{condition, {holds}, {halts}}, {}, holds);
}

void BlockRewriter::onlyIf(const Operand& condition, Operation operation) {
    const BlockId then = function_.addBlock();
    const BlockId after = function_.addBlock();
    end(Branch{condition, {then}, {after}}, {}, then);
    emit().add(std::move(operation));
    end(Jump{{after}}, {}, after);
}

void BlockRewriter::end(Terminator terminator, Position position, BlockId next) {
    Block& block = function_.blocks[std::exchange(current_, next)];
    block.statements = std::exchange(statements_, {});
    block.terminator = std::move(terminator);
    block.position = position;
}

} // namespace jhorn::heapmodel
