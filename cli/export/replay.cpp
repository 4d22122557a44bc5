#include "cli/export/replay.hpp"

#include "cli/build_facts.hpp"
#include "cli/export/replay_class.hpp"
#include "cli/files.hpp"
#include "cli/input_kind.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace jhorn::cli {
namespace {

namespace fs = std::filesystem;

/// The first line of each file of a replay, after the sign that starts a comment there.
constexpr std::string_view signature = " Written by jhorn, to make a failure happen on a JVM.\n";
constexpr std::string_view verifierPath = "org/sosy_lab/sv_benchmarks/Verifier.java";

// A JVM's default stack holds about ten thousand small frames.
constexpr std::size_t framesOfDefaultStack = 2'000;
constexpr std::size_t longArray = 100'000'000;

bool isReplayFile(const fs::path& file) {
    const std::string text = readFile(file).value_or("");
    return std::string_view(text).substr(0, text.find('\n') + 1).ends_with(signature);
}

fs::path absoluteOf(const fs::path& path) {
    return fs::absolute(path).lexically_normal();
}

/// All that were given, since javac compiles whole classes, and those that were found beside them.
std::set<fs::path> userSources(const Options& options, const ir::Program& program) {
    std::set<fs::path> files;
    for (const ir::SourceFile& file : program.files)
        if (file.origin == ir::Origin::User) files.insert(absoluteOf(file.path));
    for (const std::string& path : options.frontend.paths) {
        if (!fs::is_directory(path)) {
            files.insert(absoluteOf(path));
            continue;
        }
        for (const auto& entry : fs::recursive_directory_iterator(path, fs::directory_options::skip_permission_denied))
            if (entry.path().extension() == ".java") files.insert(absoluteOf(entry.path()));
    }
    std::erase_if(files, [](const fs::path& file) {
        return file.string().ends_with(verifierPath) || file.stem() == replayClassName || file.stem() == "module-info";
    });
    return files;
}

/// Where javac finds classes that only unreachable code uses: each file's folder, less the folders of a package.
std::set<std::string> sourceRoots(const std::set<fs::path>& files, const ir::Program& program) {
    std::set<std::string> packages;
    for (const ir::Class& type : program.classes) {
        const std::size_t dot = type.name.rfind('.');
        if (type.origin != ir::Origin::User || dot == std::string::npos) continue;
        std::string folders = "/" + type.name.substr(0, dot);
        std::ranges::replace(folders, '.', '/');
        packages.insert(std::move(folders));
    }
    std::set<std::string> roots;
    for (const fs::path& file : files) {
        const std::string folder = file.parent_path().string();
        const auto package = std::ranges::find_if(packages, [&](const auto& name) { return folder.ends_with(name); });
        roots.insert(folder.substr(0, folder.size() - (package == packages.end() ? 0 : package->size())));
    }
    return roots;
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

std::string javacArguments(const std::set<fs::path>& files, const std::set<std::string>& roots) {
    std::string text =
        fmt::format("-encoding UTF-8\n-sourcepath {}\n", javacWord(fmt::to_string(fmt::join(roots, ":"))));
    for (const fs::path& file : files) text += javacWord(file.string()) + "\n";
    return text;
}

std::vector<std::string> caveatsOf(const frontend::Compilation& compilation, const ir::Run& run) {
    std::vector<std::string> caveats;
    std::set<std::string> places;
    for (const ir::DrawnInput& input : run.inputs)
        if (kindOf(compilation, input) == InputKind::Environment)
            places.insert(compilation.program.describe(input.position));
    if (!places.empty())
        caveats.push_back(fmt::format("What is drawn at {} comes from outside (a clock, a random number, an "
                                      "identity hash or a socket). The replay cannot force that, so it may not fail.",
                                      fmt::join(places, ", ")));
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

Replay writeReplay(const Options& options, const frontend::Compilation& compilation, const ir::Run& run) {
    const fs::path folder = options.replayFolder;
    const fs::path mainFile = folder / fmt::format("{}.java", replayClassName);
    const fs::path list = folder / "sources.txt";
    const ReplayClass main = replayClass(compilation, run);

    std::set<fs::path> sources = userSources(options, compilation.program);
    const std::set<std::string> roots = sourceRoots(sources, compilation.program);
    sources.insert({absoluteOf(mainFile), absoluteOf(folder / verifierPath)});
    writeAll({{mainFile, fmt::format("//{}{}", signature, main.source)},
              {folder / verifierPath, fmt::format("//{}{}", signature, verifierSource)},
              {list, fmt::format("#{}{}", signature, javacArguments(sources, roots))}});

    const std::string classes = shellWord(folder / "classes");
    const std::string_view stack = run.usage.deepestStack > framesOfDefaultStack ? " -Xss1g" : "";
    return {options.replayFolder,
            main.qualifiedName,
            {fmt::format("javac -d {} @{}", classes, shellWord(list)),
             fmt::format("java -ea{} -cp {} {}", stack, classes, shellWord(main.qualifiedName))},
            caveatsOf(compilation, run)};
}

} // namespace jhorn::cli
