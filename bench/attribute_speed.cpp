// Attributes every method of the given files and folders, reached or not, and lists what could not be typed.
// On code that a compiler accepts, any line but "... has no model" is a fault of ours.

#include "frontend/semantics/program.hpp"
#include "frontend/syntax/large_stack.hpp"
#include "frontend/syntax/sources.hpp"

#include <fmt/format.h>

#include <ctime>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

using namespace jhorn;

/// Returns the number of classes with an error.
int attributeAll(frontend::Sources& sources, frontend::semantics::Program& program) {
    int failures = 0;
    for (const frontend::ast::CompilationUnit* unit : sources.givenUnits()) {
        for (const frontend::ast::ClassDeclaration& declared : unit->classes) {
            const std::string name = (unit->package.empty() ? "" : unit->package + '.') + declared.name.text;
            try {
                program.attributeAll(*program.findClass(name));
            } catch (const std::runtime_error& error) {
                fmt::print("{}\n", error.what());
                ++failures;
            }
        }
    }
    return failures;
}

int run(const std::vector<std::string>& paths) {
    frontend::Sources sources(paths);
    const std::size_t files = sources.givenUnits().size();
    const std::clock_t start = std::clock();
    frontend::semantics::Program program(sources);
    const int failures = attributeAll(sources, program);
    const double milliseconds = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    for (const frontend::typed::Expression* gap : program.gaps()) {
        fmt::print("{}:{}: {}\n", sources.file(gap->position.file).path, gap->position.line,
                   std::get<frontend::typed::Unsupported>(gap->node).reason);
    }
    fmt::print("{} files attributed in {:.1f} ms of CPU time, {} classes with errors\n", files, milliseconds, failures);
    return failures == 0 ? 0 : 1;
}

} // namespace

int main(int argc, char** argv) {
    int status = 0;
    frontend::onLargeStack([&] { status = run({argv + 1, argv + argc}); });
    return status;
}
