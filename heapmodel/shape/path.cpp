#include "heapmodel/shape/path.hpp"

namespace jhorn::heapmodel::shape {

using namespace ir;

void Path::end(Terminator terminator) const {
    output->blocks[block].terminator = std::move(terminator);
    output->blocks[block].position = position;
}

void Path::assume(const Operand& condition) {
    if (condition == boolean(true)) return;
    const BlockId holds = output->addBlock();
    const BlockId fails = output->addBlock();
    end(Branch{condition, {holds}, {fails}});
    block = holds;
}

Path Path::branch(const Operand& condition) {
    Path other = *this;
    const BlockId holds = output->addBlock();
    other.block = output->addBlock();
    end(Branch{condition, {holds}, {other.block}});
    block = holds;
    return other;
}

Paths only(Path path) {
    Paths paths;
    paths.push_back(std::move(path));
    return paths;
}

Paths choose(Path path, std::size_t count) {
    Paths paths;
    while (paths.size() + 1 < count) paths.push_back(path.branch(path.emit().havoc(Type::Bool)));
    if (count > 0) paths.push_back(std::move(path));
    return paths;
}

} // namespace jhorn::heapmodel::shape
