#include "ir/program.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace jhorn::ir {

VariableId Function::addVariable(Type type, std::string variableName) {
    variables.push_back({type, std::move(variableName)});
    return static_cast<VariableId>(variables.size() - 1);
}

BlockId Function::addBlock() {
    blocks.emplace_back();
    return static_cast<BlockId>(blocks.size() - 1);
}

bool Program::isSubtype(ClassId type, ClassId of) const {
    return std::ranges::binary_search(classes[type].supertypes, of);
}

std::string Program::describe(Position where) const {
    return fmt::format("{}:{}", where.file < files.size() ? files[where.file].path : "?", where.line);
}

} // namespace jhorn::ir
