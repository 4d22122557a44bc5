#include "frontend/syntax/java_files.hpp"

#include "frontend/syntax/limits.hpp"
#include "frontend/syntax/located_error.hpp"
#include "frontend/syntax/project_layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <iterator>
#include <memory>
#include <unordered_set>

#include <sys/stat.h>

namespace jhorn::frontend {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(std::string_view path, std::string_view cause) {
    throw LocatedError(std::string(path), {}, std::string(cause));
}

std::string asPrefix(std::string folder) {
    if (!folder.empty() && !folder.ends_with('/')) folder += '/';
    return folder;
}

std::vector<JavaFile> searchFolder(const std::string& folder, std::vector<std::string>* passedTrees) {
    const std::string prefix = asPrefix(folder);
    const std::string realPrefix = asPrefix(fs::canonical(folder));
    std::vector<JavaFile> files;
    for (fs::recursive_directory_iterator entry(prefix); entry != fs::end(entry); ++entry) {
        const std::string& path = entry->path().native();
        const std::string realPath = realPrefix + path.substr(prefix.size());
        if (path[path.rfind('/') + 1] == '.') {
            entry.disable_recursion_pending();
        } else if (entry->is_directory() && isBesideMainCode(realPath)) {
            entry.disable_recursion_pending();
            if (passedTrees != nullptr) std::ranges::copy(sourceTreesIn(path), std::back_inserter(*passedTrees));
        } else if (path.ends_with(".java") && entry->is_regular_file()) {
            files.push_back({path, realPath, entry.depth()});
        }
    }
    if (files.empty()) fail(folder, "this folder holds no .java file");
    std::ranges::sort(files, {}, &JavaFile::path);
    return files;
}

std::vector<JavaFile> filesAt(const std::string& path, std::vector<std::string>* passedTrees) {
    if (path.empty()) throw ir::InputError("jhorn: error: a path is empty; give a .java file or a folder");
    const fs::file_status status = fs::status(path);
    if (!fs::exists(status)) fail(path, "there is no such file or folder");
    if (fs::is_directory(status)) return searchFolder(path, passedTrees);
    if (path.ends_with(".class") || path.ends_with(".jar")) {
        fail(path, "jhorn reads source, not compiled code; give the .java files or their folder");
    }
    if (!path.ends_with(".java") || !fs::is_regular_file(status)) fail(path, "this is not a .java file or a folder");
    return {{path, fs::canonical(path), std::nullopt}};
}

struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
};

} // namespace

std::vector<JavaFile> findJavaFiles(const std::vector<std::string>& paths, std::vector<std::string>* passedTrees) {
    std::vector<JavaFile> files;
    std::unordered_set<std::string> seen;
    for (const std::string& path : paths) {
        try {
            for (JavaFile& file : filesAt(path, passedTrees)) {
                if (seen.insert(file.realPath).second) files.push_back(std::move(file));
            }
        } catch (const fs::filesystem_error& error) {
            fail(error.path1().empty() ? path : error.path1().native(), error.code().message());
        }
    }
    return files;
}

std::string readJavaFile(const std::string& path) {
    const std::unique_ptr<std::FILE, Close> file(std::fopen(path.c_str(), "rb"));
    struct stat status{};
    if (!file || fstat(fileno(file.get()), &status) != 0) fail(path, std::strerror(errno));
    const auto size = static_cast<std::size_t>(status.st_size);
    if (size > maxFileMebibytes << 20) {
        fail(path, fmt::format("the file is larger than the limit of {} MiB", maxFileMebibytes));
    }
    std::string text(size, '\0');
    std::setvbuf(file.get(), nullptr, _IONBF, 0);
    if (std::fread(text.data(), 1, size, file.get()) != size) fail(path, "the file cannot be read to its end");
    return text;
}

std::optional<std::string> sourceRoot(const JavaFile& file, std::string_view package) {
    const std::size_t levels = package.empty() ? 0 : std::ranges::count(package, '.') + 1;
    if (file.depth && levels <= *file.depth) return std::nullopt;
    const std::string_view realFolder = std::string_view(file.realPath).substr(0, file.realPath.rfind('/'));
    if (levels > 0 && !realFolder.ends_with('/' + pathOfName(package))) return std::nullopt;
    fs::path root = folderOf(file);
    for (std::size_t level = 0; level < levels; ++level) root /= "..";
    root = root.lexically_normal();
    return root == "." ? "" : asPrefix(root);
}

std::string folderOf(const JavaFile& file) {
    return file.path.substr(0, file.path.rfind('/') + 1);
}

std::string pathOfName(std::string_view qualifiedName) {
    std::string path(qualifiedName);
    std::ranges::replace(path, '.', '/');
    return path;
}

} // namespace jhorn::frontend
