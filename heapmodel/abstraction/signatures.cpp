#include "heapmodel/abstraction/signatures.hpp"

#include <set>

namespace jhorn::heapmodel {

using namespace ir;

namespace {

/// By layout; no more than two.
std::vector<std::set<Operand>> findPushedTags(const Program& program, const References& references) {
    std::vector<std::set<Operand>> tags(program.layouts.size());
    for (FunctionId id = 0; id < program.functions.size(); ++id)
        for (const Block& block : program.functions[id].blocks)
            for (const Statement& statement : block.statements)
                if (const auto* push = std::get_if<Push>(&statement.operation))
                    for (const SiteId site : references.pointsTo().of(id, push->keys.front())) {
                        if (tags[push->layout].size() > 1) break;
                        tags[push->layout].insert(references.tagOf(site));
                    }
    return tags;
}

} // namespace

Signatures::Signatures(const Program& program, References& references, Model model)
    : returned(program.functions.size()), thrown(program.functions.size()), keys(program.layouts.size()),
      columns(program.layouts.size()) {
    for (LayoutId id = 0; id < program.layouts.size(); ++id) {
        keys[id].resize(program.layouts[id].keys.size());
        columns[id].resize(program.layouts[id].columns.size());
    }
    for (FunctionId id = 0; id < program.functions.size(); ++id) {
        const Function& function = program.functions[id];
        const auto admit = [&](Signature& signature, const std::vector<Operand>& values) {
            signature.resize(std::max(signature.size(), values.size()));
            for (std::size_t i = 0; i < values.size(); ++i) {
                const Parts& parts = references.partsOf(id, values[i]);
                signature[i].insert(parts.begin(), parts.end());
            }
        };
        const auto operandsOf = [&](const std::vector<VariableId>& variables) {
            std::vector<Operand> operands;
            operands.reserve(variables.size());
            for (const VariableId variable : variables) operands.push_back(function.operand(variable));
            return operands;
        };
        for (const Block& block : function.blocks) {
            for (const Statement& statement : block.statements) {
                if (const auto* push = std::get_if<Push>(&statement.operation))
                    admit(columns[push->layout], push->values);
                if (const auto* pull = std::get_if<Pull>(&statement.operation)) {
                    admit(keys[pull->layout], pull->keys);
                    admit(columns[pull->layout], operandsOf(pull->results));
                }
            }
            if (const auto* call = std::get_if<Call>(&block.terminator)) {
                admit(returned[call->callee], operandsOf(function.blocks[call->returned].parameters));
                if (call->threw != none)
                    admit(thrown[call->callee], operandsOf(function.blocks[call->threw].parameters));
            }
        }
    }

    // A relation speaks of kinds of objects, not of single ones. With the class model, the kind is the class.
    const std::vector<std::set<Operand>> tags = findPushedTags(program, references);
    for (LayoutId id = 0; id < keys.size(); ++id) {
        Signature& signature = keys[id];
        if (tags[id].size() == 1) signature.front().erase({{}, Part::Kind::Tag});
        std::erase_if(signature.front(), [&](const Part& part) {
            if (model == Model::Class) return part.kind != Part::Kind::Tag;
            return part.kind == Part::Kind::Identity || part.kind == Part::Kind::Text;
        });
        if (model == Model::Class && signature.size() > 1) signature.back().clear();
    }
}

std::vector<Variable> declareAll(const References& references, const std::vector<Variable>& wholes,
                                 const Signature& signature) {
    std::vector<Variable> variables;
    for (std::size_t i = 0; i < signature.size(); ++i)
        for (const Part& part : signature[i]) variables.push_back(references.declare(wholes[i], part, signature[i]));
    return variables;
}

} // namespace jhorn::heapmodel
