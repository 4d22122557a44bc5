#include "frontend/code_base.hpp"

#include "frontend/lowering/open/code_base_lowering.hpp"
#include "frontend/syntax/large_stack.hpp"
#include "ir/source.hpp"

#include <algorithm>
#include <tuple>

namespace jhorn::frontend {

ir::CodeBase compileCodeBase(const CodeBaseOptions& options) {
    ir::CodeBase code;
    onLargeStack([&] {
        Sources sources(options.paths, World::Open);
        for (const ir::SourceFile& file : options.sources) sources.give(file);
        const std::vector<const ast::CompilationUnit*> given = sources.givenUnits();
        if (given.empty() && !sources.unreadable().empty()) throw ir::InputError(sources.unreadable().front().what());

        semantics::Program java(sources);
        code = lowering::lowerCodeBase(sources, java, options);
        code.program.files = sources.files();
        code.givenFiles = given.size();
        for (const ast::CompilationUnit* unit : given)
            code.givenLines += ir::sourceLines(sources.file(unit->file)).size();
        for (const LocatedError& error : sources.unreadable())
            code.omissions.push_back({error.path, error.position.line, error.position.column, {}, error.cause});
    });
    std::ranges::stable_sort(code.omissions, {},
                             [](const ir::Omission& one) { return std::tie(one.file, one.line, one.column); });
    return code;
}

} // namespace jhorn::frontend
