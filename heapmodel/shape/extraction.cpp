#include "heapmodel/shape/extraction.hpp"

#include "ir/traversal.hpp"

#include <algorithm>
#include <map>

namespace jhorn::heapmodel::shape {
namespace {

using namespace ir;

class Extraction {
public:
    explicit Extraction(const std::vector<Outline>& outlines) : outlines_(outlines) {
        for (FunctionId outline = 0; outline < outlines.size(); ++outline) functionAt(outline, 0);
    }

    Extracted run() {
        Extracted all;
        for (FunctionId id = 0; id < starts_.size(); ++id) {
            const auto [outline, start] = starts_[id];
            all.functions.push_back(extract(outline, start));
            all.copies[{outlines_[outline].body, start}].push_back(id);
        }
        return all;
    }

private:
    FunctionId functionAt(FunctionId outline, BlockId start) {
        const auto [entry, isNew] = ids_.try_emplace({outline, start}, starts_.size());
        if (isNew) starts_.emplace_back(outline, start);
        return entry->second;
    }

    static Call tailCall(Function& function, FunctionId callee, std::vector<Operand> arguments) {
        Block returned;
        Return results;
        for (const Type type : function.results) {
            returned.parameters.push_back(function.addVariable(type));
            results.values.push_back(function.operand(returned.parameters.back()));
        }
        returned.terminator = std::move(results);
        function.blocks.push_back(std::move(returned));
        return {callee, std::move(arguments), static_cast<BlockId>(function.blocks.size() - 1)};
    }

    Function extract(FunctionId outline, BlockId start) {
        const Body& body = *outlines_[outline].body;
        // Synthetic, as no one copy's invariant holds of the method as a whole.
        Function function{.name = body.code.name,
                          .position = body.code.blocks[start].position,
                          .origin = body.code.origin,
                          .synthetic = true,
                          .results = outlines_[outline].results,
                          .variables = body.code.variables};
        const bool returns =
            std::ranges::any_of(body.returnsFrom, [&](const auto& exit) { return exit.second == outline; });
        std::map<BlockId, BlockId> copies{{start, function.addBlock()}};
        for (std::vector<BlockId> pending{start}; !pending.empty();) {
            const BlockId id = pending.back();
            pending.pop_back();
            Block block = body.code.blocks[id];
            const auto* jump = std::get_if<Jump>(&block.terminator);
            if (jump != nullptr && body.loopHeads.contains(jump->edge.target)) {
                block.terminator = tailCall(function, functionAt(outline, jump->edge.target), jump->edge.arguments);
                if (!returns) function.blocks.back().terminator = Halt{};
            } else if (std::holds_alternative<Return>(block.terminator) && body.returnsFrom.at(id) != outline) {
                block.terminator = Halt{};
            } else {
                forEachSuccessor(block.terminator, [&](BlockId& next) {
                    if (!copies.contains(next)) {
                        copies[next] = function.addBlock();
                        pending.push_back(next);
                    }
                    next = copies[next];
                });
            }
            function.blocks[copies[id]] = std::move(block);
        }
        return function;
    }

    const std::vector<Outline>& outlines_;
    std::map<std::pair<FunctionId, BlockId>, FunctionId> ids_;
    std::vector<std::pair<FunctionId, BlockId>> starts_;
};

} // namespace

Extracted extractFunctions(const std::vector<Outline>& outlines) {
    return Extraction(outlines).run();
}

} // namespace jhorn::heapmodel::shape
