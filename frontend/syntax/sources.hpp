#pragma once

#include "frontend/syntax/ast.hpp"
#include "frontend/syntax/located_error.hpp"
#include "ir/source.hpp"

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace jhorn::frontend {

/// The main class of a replay. The search of a folder passes over it, since a replay may be written there.
inline constexpr std::string_view replayClassName = "JhornReplay";

/// Whether the sources are a whole program, or a part of one whose other parts may be missing or broken.
enum class World : std::uint8_t { Closed, Open };

/// The Java files of one run: those given, the source tree around them, and the embedded JDK models. A file is parsed
/// when first asked for, so any call may throw `ir::InputError`. Units and files keep their addresses.
///
/// An open world has no models of the JDK, and passes over the files that it cannot read.
class Sources {
public:
    /// The models alone; see `add`.
    Sources();
    /// Each path is a `.java` file or a folder that is searched for them.
    explicit Sources(const std::vector<std::string>& paths, World world = World::Closed);
    Sources(const Sources&) = delete;
    Sources& operator=(const Sources&) = delete;
    ~Sources();

    /// Lets the tests of a module serve as source trees, if the entry is one of them.
    void admitTestsFor(std::string_view entry);

    /// From now on, a class that has a summary is that summary, and not its exact model.
    void preferSummaries();

    /// Parses text that lies in no file. Text of `Origin::User` counts as a given file.
    const ast::CompilationUnit& add(ir::SourceFile file);

    /// Like `add`, but a mistake leaves the file out of an open world.
    void give(ir::SourceFile file);

    [[nodiscard]] World world() const;
    /// Why each file that was passed over so far could not be read.
    [[nodiscard]] const std::vector<LocatedError>& unreadable() const;

    /// The unit that declares a top-level class such as "java.util.Map", or null. Given files come first, then the
    /// source tree, then the models; but `Verifier` and `jhorn.internal.*` are always the models.
    const ast::CompilationUnit* unitDeclaring(std::string_view qualifiedName);

    /// Whether a top-level class is among the tests while the unit is not, so that it cannot name that class.
    [[nodiscard]] bool isHiddenFrom(const ast::CompilationUnit& unit, std::string_view name) const;

    /// Whether some class lies in this package or in one below it.
    bool hasPackage(std::string_view name);

    /// The units of all given files, in the order of the command line, a folder's by path. Parses them all.
    std::vector<const ast::CompilationUnit*> givenUnits();

    /// Those of `givenUnits` that may declare a method `main`. Parses no others.
    std::vector<const ast::CompilationUnit*> mainCandidates();

    /// The file of a `Position::file` or `CompilationUnit::file`.
    [[nodiscard]] const ir::SourceFile& file(std::uint32_t index) const;

    /// The table that positions refer to: every file parsed so far.
    [[nodiscard]] std::vector<ir::SourceFile> files() const;

    /// All given files, parsed or not, but for copies of `Verifier`.
    [[nodiscard]] std::vector<std::string> givenPaths() const;
    /// The source trees around them, as prefixes for paths.
    [[nodiscard]] std::vector<std::string> treeRoots() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace jhorn::frontend
