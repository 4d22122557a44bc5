// A claim is checked by a call of `jhorn.Shape` with literal field names, just as an assert of the user's would be. So
// runs decide it exactly, and proofs turn it into a query.
#include "cli/shape/claims.hpp"

#include "ir/interpreter/java_text.hpp"
#include "ir/passes/editing.hpp"
#include "ir/passes/passes.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace jhorn::cli {
namespace {

using namespace ir;

Operand literal(Program& program, const std::string& name) {
    const std::u16string text = toUtf16(name);
    auto known = std::ranges::find(program.strings, text);
    if (known == program.strings.end()) known = program.strings.insert(known, text);
    return constant(Type::Ref, known - program.strings.begin() + 1);
}

/// Rewrites one function, splitting its blocks at the marks.
class Checker {
public:
    Checker(Program& program, Function& function, const frontend::Roots& roots,
            std::map<std::size_t, const Claim*> claims)
        : program_(program), function_(function), roots_(roots), claims_(std::move(claims)) {}

    void rewrite(const std::set<StaticId>& marks) {
        const auto count = static_cast<BlockId>(function_.blocks.size());
        for (BlockId id = 0; id < count; ++id) {
            Block old = std::exchange(function_.blocks[id], {.parameters = function_.blocks[id].parameters});
            block_ = id;
            for (Statement& statement : old.statements) {
                position_ = statement.position;
                const auto* store = std::get_if<StoreStatic>(&statement.operation);
                if (store != nullptr && marks.contains(store->variable))
                    atMark(*store);
                else
                    emit().add(std::move(statement.operation));
            }
            position_ = old.position;
            end(std::move(old.terminator), none);
        }
    }

private:
    Emitter emit() { return {function_, function_.blocks[block_].statements, position_}; }

    void end(Terminator terminator, BlockId next) {
        function_.blocks[block_].terminator = std::move(terminator);
        function_.blocks[block_].position = position_;
        block_ = next;
    }

    Operand addParameter(BlockId block, Type type) {
        function_.blocks[block].parameters.push_back(function_.addVariable(type));
        return function_.operand(function_.blocks[block].parameters.back());
    }

    Operand firstNode(const Claim& claim, const Structure& structure, const Operand& root) {
        const Operand head = structure.holder == none ? root : fieldOrNull(root, structure.holder);
        return claim.skipsHead && structure.hasFixedHead ? fieldOrNull(head, claim.links.front()) : head;
    }

    Operand fieldOrNull(const Operand& object, FieldId field) {
        const BlockId load = function_.addBlock();
        const BlockId join = function_.addBlock();
        const VariableId holds = function_.addVariable(Type::Bool);
        const VariableId node = function_.addVariable(Type::Ref);
        emit().add(InstanceOf{holds, object, program_.fields[field].owner});
        end(Branch{function_.operand(holds), {load}, {join, {null}}}, load);
        emit().add(LoadField{node, object, field});
        end(Jump{{join, {function_.operand(node)}}}, join);
        return addParameter(join, Type::Ref);
    }

    Operand hasProperty(const Claim& claim, const Operand& node) {
        const Operand names = function_.operand(function_.addVariable(Type::Ref));
        // They have no position, so that a trace does not tell of them.
        Emitter unseen(function_, function_.blocks[block_].statements, {});
        unseen.add(New{names.variable, roots_.stringArray, constant(Type::Int, std::ssize(claim.links))});
        for (Bits i = 0; i < std::ssize(claim.links); ++i)
            unseen.add(StoreElement{names, constant(Type::Int, i), Type::Ref, nameOf(claim.links[i])});
        const BlockId returned = function_.addBlock();
        const BlockId threw = function_.addBlock();
        end(claim.key == none ? Call{roots_.isTree, {node, names}, returned, threw}
                              : Call{roots_.isSorted, {node, nameOf(claim.key), names}, returned, threw},
            threw);
        addParameter(threw, Type::Ref);
        end(Unsupported{"jhorn.Shape throws"}, returned);
        return addParameter(returned, Type::Bool);
    }

    Operand nameOf(FieldId field) { return literal(program_, program_.fields[field].name); }

    void atMark(const StoreStatic& mark) {
        for (const auto& [index, claim] : claims_) {
            Operand& held = heldOnEntry_.try_emplace(index, boolean(true)).first->second;
            for (const Structure* premise : claim->premises) {
                if (premise->root->onEntry != mark.variable) continue;
                const Operand holds = hasProperty(*claim, firstNode(*claim, *premise, mark.value));
                held = emit().binary(Operator::And, held, holds);
            }
            if (claim->structure->root->onExit == mark.variable) check(index, *claim, mark.value, held);
        }
    }

    void check(std::size_t index, const Claim& claim, const Operand& root, const Operand& heldOnEntry) {
        const Operand node = firstNode(claim, *claim.structure, root);
        const BlockId passed = function_.addBlock();
        const BlockId failed = function_.addBlock();
        if (claim.scope == Claim::Scope::Kept) {
            const BlockId applies = function_.addBlock();
            end(Branch{heldOnEntry, {applies}, {passed}}, applies);
        }
        const Operand holds = claim.scope == Claim::Scope::OnEntry ? heldOnEntry : hasProperty(claim, node);
        end(Branch{holds, {passed}, {failed}}, failed);
        const Shown which{std::string(frontend::checkIndexLabel), constant(Type::Int, static_cast<Bits>(index))};
        end(Fail{FailureKind::Assert, {{claim.structure->name, node}, which}}, passed);
    }

    Program& program_;
    Function& function_;
    const frontend::Roots& roots_;
    std::map<std::size_t, const Claim*> claims_;
    std::map<std::size_t, Operand> heldOnEntry_;
    BlockId block_ = 0;
    Position position_;
};

} // namespace

Program claiming(const frontend::Compilation& compilation, const std::vector<Claim>& all, const Group& chosen) {
    std::map<FunctionId, std::set<StaticId>> marks;
    for (const frontend::Root& root : compilation.roots.all) marks[root.function].insert({root.onEntry, root.onExit});
    std::map<FunctionId, std::map<std::size_t, const Claim*>> claims;
    for (const std::size_t index : chosen) claims[all[index].structure->root->function][index] = &all[index];

    Program program = compilation.program;
    for (const auto& [id, own] : marks)
        Checker(program, program.functions[id], compilation.roots, std::move(claims[id])).rewrite(own);
    tidy(program);
    return program;
}

} // namespace jhorn::cli
