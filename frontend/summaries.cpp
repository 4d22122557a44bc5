#include "frontend/summaries.hpp"

#include "frontend/harness/one_object.hpp"
#include "frontend/syntax/embedded_models.hpp"
#include "ir/analysis/call_graph.hpp"
#include "ir/analysis/control_flow.hpp"
#include "ir/passes/passes.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace jhorn::frontend {
namespace {

bool belongsTo(const ir::Function& function, std::string_view prefix) {
    return function.origin == ir::Origin::Library && function.name.starts_with(prefix);
}

void forgetGuesses(ir::Function& function) {
    for (ir::Block& block : function.blocks)
        for (ir::Statement& statement : block.statements)
            if (const auto* input = std::get_if<ir::Input>(&statement.operation))
                statement.operation = ir::Havoc{input->result};
}

/// By function: whether it, or anything that it calls, takes notes.
std::vector<bool> findNoteTakers(const ir::Program& program) {
    const ir::CallGraph calls(program);
    std::vector<bool> takesNotes(program.functions.size());
    for (const std::vector<ir::FunctionId>& component : calls.components) {
        const bool any = std::ranges::any_of(component, [&](ir::FunctionId id) {
            return belongsTo(program.functions[id], "Notes.") ||
                   std::ranges::any_of(calls.callees[id], [&](ir::FunctionId callee) { return takesNotes[callee]; });
        });
        for (const ir::FunctionId id : component) takesNotes[id] = any;
    }
    return takesNotes;
}

/// Statements that give all the statics of Notes their first values. Their names would mean nothing in an invariant.
std::vector<ir::Statement> voidingOfNotes(ir::Program& program) {
    std::set<ir::StaticId> notes;
    for (const ir::Function& function : program.functions)
        for (const ir::Block& block : function.blocks)
            for (const ir::Statement& statement : block.statements)
                if (const auto* store = std::get_if<ir::StoreStatic>(&statement.operation))
                    if (belongsTo(function, "Notes.")) notes.insert(store->variable);
    std::vector<ir::Statement> statements;
    statements.reserve(notes.size());
    for (const ir::StaticId id : notes) {
        program.statics[id].name.clear();
        statements.push_back({ir::StoreStatic{id, ir::constant(program.statics[id].type, 0)}});
    }
    return statements;
}

void voidNotesAtLoopHeads(ir::Program& program) {
    const std::vector<bool> takesNotes = findNoteTakers(program);
    std::vector<ir::Statement> voiding = voidingOfNotes(program);
    for (ir::FunctionId id = 0; id < program.functions.size(); ++id) {
        if (!takesNotes[id]) continue;
        ir::Function& function = program.functions[id];
        const ir::ControlFlow flow(function);
        std::set<ir::BlockId> heads;
        for (const ir::BlockId block : flow.order()) {
            const auto* call = std::get_if<ir::Call>(&function.blocks[block].terminator);
            if (call == nullptr || !takesNotes[call->callee]) continue;
            for (ir::BlockId head = flow.loopOf(block); head != ir::none && heads.insert(head).second;)
                head = flow.outerLoop(head);
        }
        for (const ir::BlockId head : heads) {
            ir::Block& block = function.blocks[head];
            for (ir::Statement& statement : voiding) statement.position = block.position;
            block.statements.insert(block.statements.begin(), voiding.begin(), voiding.end());
        }
    }
}

void numberFilesAs(Compilation& compilation, std::vector<ir::SourceFile> files) {
    std::map<std::string, std::uint32_t> numbersByPath;
    for (std::uint32_t number = 0; number < files.size(); ++number) numbersByPath.emplace(files[number].path, number);
    std::vector<std::uint32_t> numbers;
    for (ir::SourceFile& file : compilation.program.files) {
        const auto [entry, isNew] = numbersByPath.try_emplace(file.path, files.size());
        numbers.push_back(entry->second);
        if (isNew) files.push_back(std::move(file));
    }
    compilation.program.files = std::move(files);
    const auto renumber = [&](ir::Position& position) {
        if (position.line != 0) position.file = numbers[position.file];
    };
    for (Check& check : compilation.checks) renumber(check.position);
    for (ir::Function& function : compilation.program.functions) {
        renumber(function.position);
        for (ir::Block& block : function.blocks) {
            renumber(block.position);
            for (ir::Statement& statement : block.statements) renumber(statement.position);
        }
    }
}

} // namespace

bool usesSummarisedClasses(const ir::Program& program) {
    return std::ranges::any_of(program.files, [](const ir::SourceFile& file) {
        return file.origin == ir::Origin::Library &&
               std::ranges::binary_search(embeddedModels(), std::string(summaryFolder) + file.path, {},
                                          &EmbeddedModel::path);
    });
}

bool isWorthSummarising(const Compilation& exact) {
    return usesSummarisedClasses(exact.program) || (exact.fitsOneObject && harness::hasNoSharedState(exact.program));
}

Compilation compileSummarised(Options options, const ir::Program& exact) {
    options.summarises = true;
    options.mayKeepToOneObject = harness::hasNoSharedState(exact);
    Compilation compilation = compile(options);
    ir::Program& program = compilation.program;
    numberFilesAs(compilation, exact.files);
    for (ir::Function& function : program.functions)
        if (belongsTo(function, "Guess.")) forgetGuesses(function);
    voidNotesAtLoopHeads(program);
    ir::separateDispatch(program);
    return compilation;
}

} // namespace jhorn::frontend
