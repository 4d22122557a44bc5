#include "cli/files.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstring>
#include <fstream>
#include <set>
#include <sstream>
#include <unistd.h>

namespace jhorn::cli {
namespace {

namespace fs = std::filesystem;

ir::InputError cannotWrite(const fs::path& path, std::string_view cause) {
    return usageError(fmt::format("cannot write {}: {}", path.string(), cause));
}

bool writeInPlace(const fs::path& path, std::string_view content) {
    std::ofstream file(path, std::ios::binary);
    file << content;
    file.close();
    return file.good();
}

} // namespace

ir::InputError usageError(std::string_view cause) {
    return ir::InputError(fmt::format("jhorn: error: {}", cause));
}

std::optional<std::string> readFile(const fs::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) return std::nullopt;
    std::ostringstream content;
    content << file.rdbuf();
    return std::move(content).str();
}

void requireWritable(std::initializer_list<fs::path> paths) {
    std::set<fs::path> targets;
    std::error_code ignored;
    for (const fs::path& path : paths) {
        if (path.empty() || fs::is_other(path, ignored)) continue;
        if (path.extension() == ".java") throw cannotWrite(path, "that is the name of a Java source file");
        if (fs::is_directory(path, ignored)) throw cannotWrite(path, "it is a folder");
        if (path.has_parent_path() && !fs::is_directory(path.parent_path(), ignored))
            throw cannotWrite(path, "there is no folder " + path.parent_path().string());
        const fs::path target = fs::weakly_canonical(fs::absolute(path), ignored);
        if (!targets.insert(target).second) throw cannotWrite(path, "two options name this file");
        // A file is replaced, which takes the right to write in its folder.
        if (access(target.parent_path().c_str(), W_OK) != 0) throw cannotWrite(path, std::strerror(errno));
    }
}

void requireWritableFolder(const fs::path& folder) {
    std::error_code ignored;
    fs::path existing = fs::absolute(folder);
    while (existing.has_relative_path() && !fs::exists(existing, ignored)) existing = existing.parent_path();
    if (!fs::is_directory(existing, ignored)) throw cannotWrite(folder, existing.string() + " is no folder");
    if (access(existing.c_str(), W_OK) != 0) throw cannotWrite(folder, std::strerror(errno));
}

void writeFile(const fs::path& path, std::string_view content) {
    std::error_code error;
    // A device or a pipe must be written to, not replaced.
    if (fs::is_other(path, error)) {
        if (!writeInPlace(path, content)) throw cannotWrite(path, std::strerror(errno));
        return;
    }
    const fs::path target = fs::weakly_canonical(path, error);
    if (error) throw cannotWrite(path, error.message());
    const fs::path draft = fmt::format("{}.{}.tmp", target.string(), getpid());
    if (writeInPlace(draft, content))
        fs::rename(draft, target, error);
    else
        error.assign(errno, std::generic_category());
    if (!error) return;
    std::error_code ignored;
    fs::remove(draft, ignored);
    throw cannotWrite(path, error.message());
}

} // namespace jhorn::cli
