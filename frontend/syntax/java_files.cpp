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
#include <memory>
#include <system_error>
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

/// The folder of a file, as a prefix for paths.
std::string folderOf(const std::string& path) {
    return path.substr(0, path.rfind('/') + 1);
}

/// A folder that is passed over. Only a module inside it is given.
struct Aside {
    fs::path module;
    Purpose purpose;
};

/// Whether a folder is passed over, given the same of its parent.
std::optional<Aside> asideAt(const fs::path& folder, std::optional<Aside> aside) {
    if (const auto module = aside ? std::nullopt : moduleBeside(folder))
        aside = Aside{*module, purposeOf(folder.lexically_relative(*module))};
    return aside && isInnerModule(folder, aside->module) ? std::nullopt : aside;
}

std::vector<JavaFile> searchFolder(const std::string& folder, std::vector<SpareFile>* spare) {
    const std::string prefix = asPrefix(folder);
    const std::string realPrefix = asPrefix(fs::canonical(folder));
    std::vector<JavaFile> files;
    std::vector<std::optional<Aside>> asides; // Of the folders around the entry.
    for (fs::recursive_directory_iterator entry(prefix); entry != fs::end(entry); ++entry) {
        const std::string& path = entry->path().native();
        const std::string realPath = realPrefix + path.substr(prefix.size());
        asides.resize(entry.depth() + 1);
        const std::optional<Aside> aside = asides.back();
        if (path[path.rfind('/') + 1] == '.') {
            entry.disable_recursion_pending();
        } else if (entry->is_directory()) {
            const std::optional<Aside>& inner = asides.emplace_back(asideAt(realPath, aside));
            if (inner && inner->purpose == Purpose::Data) entry.disable_recursion_pending();
        } else if (!path.ends_with(".java") || !entry->is_regular_file()) {
            continue;
        } else if (!aside) {
            const bool isLink = entry->is_symlink();
            files.push_back({path, isLink ? fs::canonical(path).native() : realPath, entry.depth(), isLink});
        } else if (spare != nullptr) {
            const fs::path inModule = fs::path(realPath).parent_path().lexically_relative(aside->module);
            spare->push_back({path, aside->module, inModule, aside->purpose});
        }
    }
    if (files.empty()) fail(folder, "this folder holds no .java file");
    std::ranges::sort(files, {}, &JavaFile::path);
    return files;
}

std::vector<JavaFile> filesAt(const std::string& path, std::vector<SpareFile>* spare) {
    if (path.empty()) throw ir::InputError("jhorn: error: a path is empty; give a .java file or a folder");
    const fs::file_status status = fs::status(path);
    if (!fs::exists(status)) fail(path, "there is no such file or folder");
    if (fs::is_directory(status)) return searchFolder(path, spare);
    if (path.ends_with(".class") || path.ends_with(".jar")) {
        fail(path, "jhorn reads source, not compiled code; give the .java files or their folder");
    }
    if (!path.ends_with(".java") || !fs::is_regular_file(status)) fail(path, "this is not a .java file or a folder");
    return {{path, fs::canonical(path), std::nullopt, fs::is_symlink(path)}};
}

std::size_t levelsOf(std::string_view package) {
    return package.empty() ? 0 : std::ranges::count(package, '.') + 1;
}

bool isSameFolder(const std::string& left, const std::string& right) {
    std::error_code missing;
    return fs::equivalent(left + '.', right + '.', missing);
}

/// The tree that keeps a package in this folder, or else the folder alone. Going up by name may leave by another way
/// than a link came, so the way back down is checked.
SearchPlace placeAt(const std::string& folder, std::string_view package) {
    if (package.empty()) return {"", folder};
    fs::path above = folder;
    for (std::size_t level = levelsOf(package); level > 0; --level) above /= "..";
    above = above.lexically_normal();
    const std::string root = above == "." ? "" : asPrefix(above);
    if (isSameFolder(root + pathOfName(package) + '/', folder)) return {"", root};
    return {std::string(package) + '.', folder};
}

struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
};

} // namespace

std::vector<JavaFile> findJavaFiles(const std::vector<std::string>& paths, std::vector<SpareFile>* spare) {
    std::vector<JavaFile> files;
    std::unordered_set<std::string> seen;
    for (const std::string& path : paths) {
        try {
            for (JavaFile& file : filesAt(path, spare)) {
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

std::vector<SearchPlace> placesAround(const JavaFile& file, std::string_view package) {
    const bool isAmongGiven = file.depth && !file.isLink;
    if (isAmongGiven && levelsOf(package) <= *file.depth) return {};
    const std::string typed = folderOf(file.path);
    std::vector<std::string> folders{typed, folderOf(file.realPath)};
    if (file.isLink) folders.push_back(asPrefix(fs::canonical(typed + '.')));

    std::vector<SearchPlace> places;
    for (const std::string& folder : folders) {
        const SearchPlace place = placeAt(folder, package);
        const bool isKnown = std::ranges::any_of(places, [&](const SearchPlace& known) {
            return known.packagePrefix == place.packagePrefix && isSameFolder(known.folder, place.folder);
        });
        if (!isKnown && (place.packagePrefix.empty() || !isAmongGiven)) places.push_back(place);
    }
    return places;
}

SearchPlace placeOf(const SpareFile& file, std::string_view package) {
    return placeAt(folderOf(file.path), package);
}

Purpose purposeOf(const SpareFile& file, std::string_view package) {
    std::string_view root = file.folderInModule;
    if (root.ends_with('/' + pathOfName(package))) root.remove_suffix(package.size() + 1);
    return std::max(file.purpose, purposeOf(root));
}

std::string pathOfName(std::string_view qualifiedName) {
    std::string path(qualifiedName);
    std::ranges::replace(path, '.', '/');
    return path;
}

} // namespace jhorn::frontend
