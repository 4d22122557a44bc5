#include "frontend/syntax/project_layout.hpp"

#include <algorithm>
#include <array>

namespace jhorn::frontend {
namespace {

namespace fs = std::filesystem;

bool isProject(const fs::path& folder) {
    constexpr std::array buildFiles{"pom.xml", "build.gradle", "build.gradle.kts", "settings.gradle",
                                    "settings.gradle.kts"};
    return fs::exists(folder / "src/main/java") ||
           std::ranges::any_of(buildFiles, [&](const char* name) { return fs::exists(folder / name); });
}

std::vector<fs::path> foldersIn(const fs::path& folder) {
    std::error_code missing;
    return {fs::directory_iterator(folder, missing), fs::directory_iterator()};
}

} // namespace

bool isBesideMainCode(const fs::path& folder) {
    const fs::path name = folder.filename();
    const fs::path parent = folder.parent_path();
    const bool isOutput = (name == "target" || name == "build") && !isProject(folder); // Else it is a module.
    if ((isOutput || name == "buildSrc") && isProject(parent)) return true;
    if (parent.filename() == "src") return name != "main" && fs::exists(parent / "main/java");
    return name != "java" && parent.filename() == "main" && parent.parent_path().filename() == "src" &&
           fs::exists(parent / "java");
}

std::vector<std::string> sourceTreesIn(const fs::path& folder) {
    std::vector<fs::path> candidates = foldersIn(folder / "generated-sources");
    for (const fs::path& generator : foldersIn(folder / "generated/sources"))
        candidates.push_back(generator / "java/main");
    candidates.push_back(folder / "java");

    std::vector<std::string> trees;
    for (const fs::path& candidate : candidates)
        if (fs::is_directory(candidate)) trees.push_back(candidate / "");
    return trees;
}

bool holdsTests(const fs::path& tree) {
    const std::string sourceSet = tree.parent_path().parent_path().filename();
    return tree.parent_path().filename() == "java" &&
           (sourceSet.starts_with("test") || sourceSet.find("Test") != std::string::npos ||
            sourceSet.ends_with("-test") || sourceSet == "it" || sourceSet == "jmh");
}

} // namespace jhorn::frontend
