#include "heapmodel/abstraction/abstraction.hpp"

#include <map>
#include <utility>

namespace jhorn::heapmodel {
namespace {

using namespace ir;

void appendZeros(std::vector<Operand>& values, const std::vector<Type>& types) {
    for (const Type type : types) values.push_back(constant(type, 0));
}

/// The results become those of a return, the flag, and those of a throw.
void mergeExits(Function& function, const std::vector<Type>& thrown) {
    for (Block& block : function.blocks) {
        if (auto* exit = std::get_if<Return>(&block.terminator)) {
            exit->values.push_back(boolean(false));
            appendZeros(exit->values, thrown);
        } else if (const auto* raise = std::get_if<Throw>(&block.terminator)) {
            Return merged;
            appendZeros(merged.values, function.results);
            merged.values.push_back(boolean(true));
            merged.values.insert(merged.values.end(), raise->values.begin(), raise->values.end());
            block.terminator = std::move(merged);
        }
    }
    function.returnsValue = false;
    function.results.push_back(Type::Bool);
    function.results.insert(function.results.end(), thrown.begin(), thrown.end());
}

void branchOnFlag(Function& function, BlockId at) {
    const BlockId test = function.addBlock();
    Call& call = std::get<Call>(function.blocks[at].terminator);
    const auto receive = [&](const Variable& like) {
        function.blocks[test].parameters.push_back(function.addVariable(like.type, like.name));
        return function.operand(function.blocks[test].parameters.back());
    };
    const auto edgeTo = [&](BlockId target) {
        Edge edge{target};
        for (const VariableId parameter : function.blocks[target].parameters)
            edge.arguments.push_back(receive(Variable(function.variables[parameter])));
        return edge;
    };
    Edge returned = edgeTo(std::exchange(call.returned, test));
    const Operand threw = receive({Type::Bool});
    function.blocks[test].terminator = Branch{threw, edgeTo(std::exchange(call.threw, none)), std::move(returned)};
    function.blocks[test].position = function.blocks[at].position;
}

} // namespace

void returnExceptions(Program& program) {
    std::map<FunctionId, std::vector<Type>> thrown;
    for (Function& function : program.functions)
        for (BlockId id = 0; id < function.blocks.size(); ++id) {
            const auto* call = std::get_if<Call>(&function.blocks[id].terminator);
            if (call == nullptr || call->threw == none) continue;
            std::vector<Type>& types = thrown[call->callee] = {};
            for (const VariableId value : function.blocks[call->threw].parameters)
                types.push_back(function.variables[value].type);
            branchOnFlag(function, id);
        }
    for (const auto& [id, types] : thrown) mergeExits(program.functions[id], types);
}

} // namespace jhorn::heapmodel
