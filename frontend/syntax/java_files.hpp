// Java files on disk. Whatever is wrong with a path is an `ir::InputError` that names it.
#pragma once

#include "frontend/syntax/project_layout.hpp"

#include <compare>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace jhorn::frontend {

struct JavaFile {
    std::string path;     ///< As the user would type it.
    std::string realPath; ///< Tells whether two paths are one file.
    /// How many folders lie between the given path and the file; nothing if the file itself was given.
    std::optional<std::size_t> depth;
    bool isLink = false;
};

/// A file beside the main code of a module, such as a test or generated code. It does not count as given.
struct SpareFile {
    std::string path;
    std::string module;         ///< Its real path.
    std::string folderInModule; ///< The path from there to the file's folder.
    Purpose purpose;            ///< Of the outermost folder that was passed over. Those inside may hide it further.
};

/// A folder in which the classes of a package, and of those below it, lie by name.
struct SearchPlace {
    std::string packagePrefix; ///< Empty, or ends in a dot.
    std::string folder;        ///< A prefix for paths: empty, or ends in a slash.

    auto operator<=>(const SearchPlace&) const = default;
};

/// The given files and those under the given folders, each once. Hidden files and folders are passed over, and so is
/// what lies beside the main code of a Maven or Gradle module; `spare` receives that.
std::vector<JavaFile> findJavaFiles(const std::vector<std::string>& paths, std::vector<SpareFile>* spare = nullptr);

std::string readJavaFile(const std::string& path);

/// Where to look for the classes that go with a given file: on both sides of any links that lead to it.
std::vector<SearchPlace> placesAround(const JavaFile& file, std::string_view package);

/// The tree of packages in which the file lies, or else its folder.
SearchPlace placeOf(const SpareFile& file, std::string_view package);

Purpose purposeOf(const SpareFile& file, std::string_view package);

/// "java.util" becomes "java/util".
std::string pathOfName(std::string_view qualifiedName);

} // namespace jhorn::frontend
