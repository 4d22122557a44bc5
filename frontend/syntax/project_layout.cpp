#include "frontend/syntax/project_layout.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace jhorn::frontend {
namespace {

namespace fs = std::filesystem;

bool isProject(const fs::path& folder) {
    constexpr std::array buildFiles{"pom.xml", "build.gradle", "build.gradle.kts", "settings.gradle",
                                    "settings.gradle.kts"};
    return fs::exists(folder / "src/main/java") ||
           std::ranges::any_of(buildFiles, [&](const char* name) { return fs::exists(folder / name); });
}

Purpose purposeOfName(const std::string& name) {
    constexpr auto data = std::to_array<std::string_view>({"resources", "classes", "test-classes", "tmp", "buildSrc"});
    if (std::ranges::count(data, name) != 0) return Purpose::Data;
    const bool isTests = name.starts_with("test") || name.find("Test") != std::string::npos ||
                         name.find("-test") != std::string::npos || name == "it" || name == "jmh";
    return isTests ? Purpose::Tests : Purpose::Code;
}

} // namespace

std::optional<fs::path> moduleBeside(const fs::path& folder) {
    const fs::path name = folder.filename();
    fs::path parent = folder.parent_path();
    if ((name == "target" || name == "build" || name == "buildSrc") && isProject(parent)) return parent;
    if (parent.filename() == "src" && name != "main" && fs::exists(parent / "main/java")) return parent.parent_path();
    if (parent.native().ends_with("/src/main") && name != "java" && fs::exists(parent / "java"))
        return parent.parent_path().parent_path();
    return std::nullopt;
}

Purpose purposeOf(const fs::path& inModule) {
    // What is made from templates lies in a generated folder of the same name.
    const std::string& path = inModule.native();
    if (path.starts_with("src/main/") && path.find("templates") != std::string::npos) return Purpose::Data;
    Purpose purpose = Purpose::Code;
    for (const fs::path& name : inModule) purpose = std::max(purpose, purposeOfName(name));
    return purpose;
}

bool isInnerModule(const fs::path& folder, const fs::path& module) {
    const fs::path inModule = folder.lexically_relative(module);
    return purposeOf(inModule.parent_path()) == Purpose::Code && purposeOf(inModule) != Purpose::Data &&
           isProject(folder);
}

} // namespace jhorn::frontend
