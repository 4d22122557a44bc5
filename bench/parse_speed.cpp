// Measures the parser: `parse_speed PATH...` parses every Java file under the paths, each in full.
#include "frontend/syntax/java_files.hpp"
#include "frontend/syntax/large_stack.hpp"
#include "frontend/syntax/sources.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <string>
#include <vector>

namespace {

using namespace jhorn;

struct Totals {
    std::size_t files = 0;
    std::size_t lines = 0;
    std::size_t rejected = 0;
};

Totals parseAll(const std::vector<std::string>& paths) {
    Totals totals;
    for (const frontend::JavaFile& file : frontend::findJavaFiles(paths)) {
        try {
            std::string text = frontend::readJavaFile(file.path);
            totals.files += 1;
            totals.lines += std::ranges::count(text, '\n');
            frontend::Sources().add({file.path, std::move(text)});
        } catch (const ir::InputError& error) {
            fmt::println(stderr, "{}", error.what());
            totals.rejected += 1;
        }
    }
    return totals;
}

} // namespace

int main(int count, char** arguments) try {
    Totals totals;
    frontend::onLargeStack([&] { totals = parseAll({arguments + 1, arguments + count}); });
    const double seconds = static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
    fmt::println("{} files, {} rejected, {} lines in {:.3f} s of processor time: {:.0f} lines a second", totals.files,
                 totals.rejected, totals.lines, seconds, static_cast<double>(totals.lines) / seconds);
    return totals.rejected == 0 ? 0 : 1;
} catch (const ir::InputError& error) {
    fmt::println(stderr, "{}", error.what());
    return 2;
}
