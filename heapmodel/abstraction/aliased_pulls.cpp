// x = pull(a); y = pull(b)  =>  x = pull(a); y = a == b ? x : pull(b)
//
// With no push or call between them, two pulls of one object read the same. A relation alone would let them differ even
// where the program has found `a == b`, as when `merge(this)` reads some fields through each name.
#include "heapmodel/abstraction/abstraction.hpp"
#include "ir/analysis/control_flow.hpp"
#include "ir/passes/editing.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace jhorn::heapmodel {
namespace {

using namespace ir;

constexpr std::size_t mostRecentPulls = 4;

using Pairs = std::set<std::pair<VariableId, VariableId>>;

/// Only these are related, since knowing the identities of objects makes clauses harder.
Pairs findComparedReferences(const Function& function) {
    Pairs compared;
    for (const Block& block : function.blocks)
        for (const Statement& statement : block.statements)
            if (const auto* test = std::get_if<Binary>(&statement.operation); test && test->left.type == Type::Ref)
                if (!test->left.isConstant() && !test->right.isConstant())
                    compared.insert(std::minmax(test->left.variable, test->right.variable));
    return compared;
}

void emitRelated(const Pull& pull, const std::vector<Pull>& recent, const Pairs& compared, Function& function,
                 Emitter& emit) {
    const auto alias = std::ranges::find_if(recent, [&](const Pull& earlier) {
        return earlier.layout == pull.layout &&
               compared.contains(std::minmax(earlier.keys.front().variable, pull.keys.front().variable));
    });
    if (alias == recent.end()) return emit.add(pull);
    Pull own = pull;
    for (VariableId& result : own.results) result = function.addVariable(function.variables[result].type);
    emit.add(own);
    const Operand same = emit.equal(alias->keys.front(), pull.keys.front());
    for (std::size_t i = 0; i < pull.results.size(); ++i)
        emit.add(Select{pull.results[i], same, function.operand(alias->results[i]), function.operand(own.results[i])});
}

void relateIn(Function& function) {
    const Pairs compared = findComparedReferences(function);
    if (compared.empty()) return;
    const BlockOrder flow(function);
    // By block: the pulls of objects that still hold at its end.
    std::vector<std::vector<Pull>> pulls(function.blocks.size());
    for (const BlockId id : flow.order()) {
        Block& block = function.blocks[id];
        std::vector<Pull>& recent = pulls[id];
        if (flow.predecessors(id).size() == 1) recent = pulls[flow.predecessors(id).front()];
        for (Statement& statement : std::exchange(block.statements, {})) {
            if (const auto* push = std::get_if<Push>(&statement.operation))
                std::erase_if(recent, [&](const Pull& pull) { return pull.layout == push->layout; });
            const auto* pull = std::get_if<Pull>(&statement.operation);
            if (pull == nullptr || pull->keys.size() > 1) {
                block.statements.push_back(std::move(statement));
                continue;
            }
            Emitter emit(function, block.statements, statement.position);
            emitRelated(*pull, recent, compared, function, emit);
            recent.insert(recent.begin(), *pull);
            if (recent.size() > mostRecentPulls) recent.pop_back();
        }
        if (std::holds_alternative<Call>(block.terminator)) recent.clear();
    }
}

} // namespace

void relateAliasedPulls(Program& program) {
    std::ranges::for_each(program.functions, relateIn);
}

} // namespace jhorn::heapmodel
