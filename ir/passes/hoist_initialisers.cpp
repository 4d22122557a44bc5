// An initialiser that always ends normally, draws and prints nothing, and touches only its own class's statics and its
// own new objects does the same whenever it runs. Nothing else sees those statics before it has run, so it may as
// well run first. Proofs then need not tell the states before and after it apart.
#include "ir/passes/editing.hpp"
#include "ir/passes/passes.hpp"
#include "ir/traversal.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace jhorn::ir {
namespace {

/// Follows the class's own statics through the first block, which settles the checks on what was just stored.
bool forwardOwnStatics(const Program& program, Function& function) {
    std::map<StaticId, Operand> values{{function.initialiser->begun, boolean(false)}};
    for (const StaticId id : function.initialiser->statics) values[id] = constant(program.statics[id].type, 0);
    Substitution loads;
    bool found = false;
    for (const Statement& statement : function.blocks.front().statements) {
        if (const auto* store = std::get_if<StoreStatic>(&statement.operation)) values[store->variable] = store->value;
        if (const auto* load = std::get_if<LoadStatic>(&statement.operation); load && values.contains(load->variable)) {
            loads.replace(load->result, values[load->variable]);
            found = true;
        }
    }
    loads.applyTo(function);
    return found;
}

bool isSelfContained(const Function& function) {
    const auto owns = [&](StaticId id) {
        return id == function.initialiser->begun || std::ranges::count(function.initialiser->statics, id) > 0;
    };
    const auto isLocal = [&](const Statement& statement) {
        return std::visit(Match{
                              [&](const LoadStatic& s) { return owns(s.variable); },
                              [&](const StoreStatic& s) { return owns(s.variable); },
                              [](const Intrinsic& s) { return !isOutput(s.op) && s.op != IntrinsicOp::Intern; },
                              [](const Input&) { return false; },
                              [](const auto&) { return true; },
                          },
                          statement.operation);
    };
    const Block& only = function.blocks.front();
    return std::holds_alternative<Return>(only.terminator) && std::ranges::all_of(only.statements, isLocal);
}

void callFirst(Program& program, FunctionId callee) {
    Function& entry = program.functions[program.entry];
    const BlockId rest = entry.addBlock();
    std::swap(entry.blocks.front(), entry.blocks[rest]);
    entry.blocks.front().terminator = Call{callee, {}, rest};
}

void assumeBegun(Program& program, const std::vector<bool>& hoisted) {
    for (Function& function : program.functions) {
        Substitution flags;
        for (const Block& block : function.blocks)
            for (const Statement& statement : block.statements)
                if (const auto* load = std::get_if<LoadStatic>(&statement.operation); load && hoisted[load->variable])
                    flags.replace(load->result, boolean(true));
        flags.applyTo(function);
    }
    tidy(program);
}

} // namespace

void hoistInitialisers(Program& program) {
    std::vector<bool> hoisted(program.statics.size());
    // Hoisting a class frees the initialisers that only had to trigger it, such as its subclasses'.
    for (bool changed = true; std::exchange(changed, false);) {
        for (FunctionId id = 0; id < program.functions.size(); ++id) {
            Function& function = program.functions[id];
            if (!function.initialiser || hoisted[function.initialiser->begun]) continue;
            while (forwardOwnStatics(program, function)) tidy(program, function);
            if (!isSelfContained(function)) continue;
            callFirst(program, id);
            changed = hoisted[function.initialiser->begun] = true;
        }
        if (changed) assumeBegun(program, hoisted);
    }
}

} // namespace jhorn::ir
