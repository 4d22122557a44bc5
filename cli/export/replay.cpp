#include "cli/export/replay.hpp"

#include "cli/build_facts.hpp"
#include "cli/export/replay_class.hpp"
#include "cli/files.hpp"
#include "cli/input_kind.hpp"
#include "cli/on_jvm.hpp"
#include "frontend/harness/entry.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <set>

namespace jhorn::cli {
namespace {

namespace fs = std::filesystem;

/// The first line of each file of a replay, after the sign that starts a comment there.
constexpr std::string_view signature = " Written by jhorn, to make a failure happen on a JVM.\n";
constexpr std::string_view verifierPath = "org/sosy_lab/sv_benchmarks/Verifier.java";
constexpr std::string_view shapePath = "jhorn/Shape.java";

// A JVM's default stack holds about ten thousand small frames.
constexpr std::size_t framesOfDefaultStack = 2'000;
constexpr std::size_t longArray = std::size_t{1} << 26;

bool isReplayFile(const fs::path& file) {
    const std::string text = readFile(file).value_or("");
    return std::string_view(text).substr(0, text.find('\n') + 1).ends_with(signature);
}

fs::path absoluteOf(const fs::path& path) {
    return fs::absolute(path).lexically_normal();
}

/// All that were given, since javac compiles whole classes, and those that were found beside them.
std::set<fs::path> userSources(const frontend::Compilation& compilation) {
    std::set<fs::path> files;
    for (const std::string& path : compilation.givenFiles) files.insert(absoluteOf(path));
    for (const ir::SourceFile& file : compilation.program.files)
        if (file.origin == ir::Origin::User) files.insert(absoluteOf(file.path));
    std::erase_if(files, [](const fs::path& file) {
        const std::string path = file.string();
        return path.ends_with(verifierPath) || path.ends_with(fmt::format("/{}", shapePath)) ||
               file.stem() == "module-info";
    });
    return files;
}

/// As a word of a file of arguments for javac.
std::string javacWord(std::string_view word) {
    std::string quoted = "\"";
    for (const char c : word) {
        if (c == '"' || c == '\\' || c == '\n') quoted += '\\';
        quoted += c == '\n' ? 'n' : c;
    }
    return quoted + "\"";
}

std::string shellWord(const std::string& word) {
    const auto isPlain = [](unsigned char c) {
        return std::isalnum(c) != 0 || c == '/' || c == '.' || c == '-' || c == '_';
    };
    if (std::ranges::all_of(word, isPlain)) return word;
    std::string quoted = "'";
    for (const char c : word) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return quoted + "'";
}

std::string javacArguments(const std::set<fs::path>& files, const std::vector<std::string>& roots) {
    std::string text = "-encoding UTF-8\n";
    // There javac finds the classes that only unreachable code uses.
    std::string sourcePath;
    for (const std::string& root : roots)
        sourcePath += (sourcePath.empty() ? "" : ":") + absoluteOf(root + ".").string();
    if (!roots.empty()) text += fmt::format("-sourcepath {}\n", javacWord(sourcePath));
    for (const fs::path& file : files) text += javacWord(file.string()) + "\n";
    return text;
}

std::vector<std::string> caveatsOf(const frontend::Options& options, const frontend::Compilation& compilation,
                                   const ir::Run& run) {
    std::vector<std::string> caveats;
    std::set<std::string> places;
    for (const ir::DrawnInput& input : run.inputs)
        if (kindOf(compilation, input) == InputKind::Environment)
            places.insert(compilation.program.describe(input.position));
    if (!places.empty())
        caveats.push_back(fmt::format("What is drawn at {} comes from outside (a clock, a random number, an "
                                      "identity hash or a socket). The replay cannot force that, so it may not fail.",
                                      fmt::join(places, ", ")));
    if (std::ranges::count(compilation.assumptions, frontend::packageRule) > 0)
        caveats.emplace_back("The client is one class, so javac may refuse it what is not public in other packages. "
                             "Then check the class that fails alone, with --entry.");
    if (JvmSequel(options, compilation.program).losesError(run))
        caveats.emplace_back("The assertion fails, but the program may catch its error or lose it in a `finally`, "
                             "and then the JVM shows nothing.");
    if (run.failure->kind == ir::FailureKind::Overflow)
        caveats.emplace_back("A JVM does not report overflow: the replay gets there and wraps around.");
    if (run.usage.longestArray > longArray)
        caveats.push_back(fmt::format("The run makes an array of {} elements, for which the JVM may lack memory.",
                                      run.usage.longestArray));
    return caveats;
}

void writeAll(const std::vector<std::pair<fs::path, std::string>>& files) {
    for (const auto& [path, text] : files) {
        std::error_code error;
        if (fs::exists(path, error) && !isReplayFile(path))
            throw usageError(fmt::format("--replay would overwrite {}; name another folder", path.string()));
        fs::create_directories(path.parent_path(), error);
        if (error) throw usageError(fmt::format("cannot make {}: {}", path.parent_path().string(), error.message()));
    }
    for (const auto& [path, text] : files) writeFile(path, text);
}

} // namespace

Replay writeReplay(const fs::path& folder, const frontend::Options& options, const frontend::Compilation& compilation,
                   const ir::Run& run) {
    const fs::path list = folder / "sources.txt";
    const ReplayClass main = replayClass(compilation, run);
    const fs::path mainFile = folder / main.fileName;

    std::set<fs::path> sources = userSources(compilation);
    sources.insert({absoluteOf(mainFile), absoluteOf(folder / verifierPath), absoluteOf(folder / shapePath)});
    writeAll({{mainFile, fmt::format("//{}{}", signature, main.source)},
              {folder / verifierPath, fmt::format("//{}{}", signature, verifierSource)},
              {folder / shapePath, fmt::format("//{}{}", signature, shapeSource)},
              {list, fmt::format("#{}{}", signature, javacArguments(sources, compilation.treeRoots))}});

    const std::string classes = shellWord(folder / "classes");
    const std::string_view stack = run.usage.deepestStack > framesOfDefaultStack ? " -Xss1g" : "";
    return {folder,
            main.qualifiedName,
            {fmt::format("javac -d {} @{}", classes, shellWord(list)),
             fmt::format("java -ea{} -cp {} {}", stack, classes, shellWord(main.qualifiedName))},
            caveatsOf(options, compilation, run)};
}

} // namespace jhorn::cli
