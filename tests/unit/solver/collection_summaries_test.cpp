// Beside the searches, a wrong proof from summaries could hide behind their finding the failure first.
#include "frontend/summaries.hpp"
#include "heapmodel/heap_model.hpp"
#include "horn/encoding/encoder.hpp"
#include "horn/forward/analysis.hpp"

#include <doctest/doctest.h>

#include <filesystem>

namespace jhorn::solver {
namespace {

bool isProvedFromSummaries(const std::string& path) {
    const frontend::Options sources{.paths = {path}};
    const heapmodel::Options options{.model = heapmodel::Model::Site};
    ir::Program program = frontend::compileSummarised(sources, frontend::compile(sources).program).program;
    program = heapmodel::abstractHeap(heapmodel::placePullsAndPushes(std::move(program), options).program, options);
    horn::Terms terms;
    horn::System system = horn::encode(program, terms);
    return horn::analyse(system, horn::Effort::Quick).provesSafety();
}

TEST_CASE("the summaries of collections prove each safe program and not its twin") {
    for (const auto& file : std::filesystem::directory_iterator("tests/programs/collections")) {
        const std::string path = file.path().string();
        INFO(path);
        CHECK(isProvedFromSummaries(path) == path.ends_with("Safe.java"));
    }
}

TEST_CASE("the summaries prove nothing that hangs on what only the JDK's storage shows") {
    CHECK_FALSE(isProvedFromSummaries("tests/programs/library/WatchedCopyWithBug.java"));
    CHECK_FALSE(isProvedFromSummaries("tests/programs/library_gaps/OrderInLaterTreeBin.java"));
    CHECK_FALSE(isProvedFromSummaries("tests/programs/library_gaps/LinkedKeysBecomeEqual.java"));
}

} // namespace
} // namespace jhorn::solver
