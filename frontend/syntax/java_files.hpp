// Java files on disk. Whatever is wrong with a path is an `ir::InputError` that names it.
#pragma once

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
};

/// The given files and those under the given folders, each once. Hidden files and folders are passed over, and so are
/// the tests and the build output of a Maven or Gradle project; `passedTrees` receives the source trees in those.
std::vector<JavaFile> findJavaFiles(const std::vector<std::string>& paths,
                                    std::vector<std::string>* passedTrees = nullptr);

std::string readJavaFile(const std::string& path);

/// The folder that holds the tree of packages in which a file lies, as a prefix for paths: empty, or ending in a
/// slash. Nothing if the file's folders do not spell its package, or if that whole tree was given anyway.
std::optional<std::string> sourceRoot(const JavaFile& file, std::string_view package);

/// The file's folder, as a prefix for paths.
std::string folderOf(const JavaFile& file);

/// "java.util" becomes "java/util".
std::string pathOfName(std::string_view qualifiedName);

} // namespace jhorn::frontend
