// Any given file may declare any class, so each is skimmed once for its outline; that is far cheaper than
// parsing. Files of the source tree and models are found by their path alone.
#include "frontend/syntax/sources.hpp"

#include "frontend/syntax/embedded_models.hpp"
#include "frontend/syntax/java_files.hpp"
#include "frontend/syntax/lexer/characters.hpp"
#include "frontend/syntax/lexer/source_text.hpp"
#include "frontend/syntax/lexer/token_list.hpp"
#include "frontend/syntax/parser/parser.hpp"
#include "frontend/syntax/project_layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <system_error>
#include <utility>

namespace jhorn::frontend {
namespace {

using Unit = ast::CompilationUnit;

/// Lowering gives these classes their meaning, so the user's version must not take their place.
bool isAlwaysModelled(std::string_view name) {
    return name == "org.sosy_lab.sv_benchmarks.Verifier" || name == "jhorn.Shape" ||
           name.starts_with("jhorn.internal.");
}

/// The first model whose path begins with `prefix`, or null.
const EmbeddedModel* modelAt(std::string_view prefix) {
    const auto models = embeddedModels();
    const auto model = std::ranges::lower_bound(models, prefix, {}, &EmbeddedModel::path);
    return model != models.end() && model->path.starts_with(prefix) ? &*model : nullptr;
}

/// What a file declares, found without parsing it.
struct Outline {
    std::string package;
    std::vector<std::string> classes; ///< The qualified names of the top-level classes.
    bool mentionsMain = false;
};

Outline outlineOf(const syntax::SourceText& source) {
    using namespace syntax;
    const std::vector<Token> tokens = listTokens(source, Defer::ClassBodies);
    Outline outline{.mentionsMain = source.text().find("main") != std::string::npos};
    bool inPackage = false;
    for (std::size_t at = 1; at < tokens.size(); ++at) {
        const TokenKind previous = tokens[at - 1].kind;
        inPackage = previous == TokenKind::Package || (inPackage && previous != TokenKind::Semicolon);
        if (tokens[at].kind != TokenKind::Identifier) continue;
        if (inPackage) {
            outline.package += (outline.package.empty() ? "" : ".") + nameOf(source.textOf(tokens[at]));
        } else if (introducesClass(previous)) {
            const std::string name = nameOf(source.textOf(tokens[at]));
            outline.classes.push_back(outline.package.empty() ? name : outline.package + '.' + name);
        }
    }
    return outline;
}

struct GivenFile {
    std::string path;
    bool mentionsMain = false;
    const Unit* unit = nullptr; ///< Null until it is parsed.
};

std::string stemOf(const std::string& path) {
    return std::filesystem::path(path).stem();
}

bool isSameFile(const std::string& left, const std::string& right) {
    std::error_code missing;
    return std::filesystem::equivalent(left, right, missing);
}

ir::InputError declaredTwice(std::string_view name, const std::string& first, const std::string& second) {
    return ir::InputError(
        fmt::format("{}: error: class {} is also declared in {}; give only one of the two", second, name, first));
}

/// Whether `--entry` could mean a member of this top-level class.
bool liesIn(std::string_view entry, const std::string& name) {
    return entry == name || entry.starts_with(name + '.');
}

} // namespace

struct Sources::State {
    World world = World::Closed;
    std::vector<LocatedError> unreadable;
    std::deque<syntax::SourceText> texts;
    std::deque<Unit> units;
    std::vector<GivenFile> given;
    /// Indices into `given`. A name with several is an error only if it is used.
    std::multimap<std::string, std::size_t, std::less<>> givenClasses;
    std::set<SearchPlace> searchPlaces;
    std::vector<SpareFile> spare;
    /// The paths of the admitted tests, by the classes that they declare.
    std::map<std::string, std::string, std::less<>> testClasses;
    /// Spare files whose package cannot be made out, by their names. One is an error once that name is looked for.
    std::map<std::string, LocatedError, std::less<>> illegible;
    /// The classes of every parsed file.
    std::map<std::string, const Unit*, std::less<>> known;
    bool prefersSummaries = false;

    void tolerantly(const std::function<void()>& read) {
        try {
            read();
        } catch (const LocatedError& error) {
            if (world == World::Closed) throw;
            if (std::ranges::count(unreadable, error.path, &LocatedError::path) == 0) unreadable.push_back(error);
        }
    }

    const Unit& parse(ir::SourceFile file) {
        const syntax::SourceText& text = texts.emplace_back(std::move(file), static_cast<std::uint32_t>(texts.size()));
        const Unit& unit = units.emplace_back(syntax::parseUnit(text));
        std::set<std::string> names;
        for (const ast::ClassDeclaration& declaration : unit.classes) {
            const std::string name = qualifiedName(unit, declaration);
            if (!names.insert(name).second) {
                throw LocatedError(text.file(), declaration.name.position,
                                   fmt::format("class {} is declared twice", name));
            }
            if (!isAlwaysModelled(name) || text.file().origin != ir::Origin::User) known.try_emplace(name, &unit);
        }
        return unit;
    }

    const Unit& unitOf(GivenFile& file) {
        if (!file.unit) file.unit = &parse({file.path, readJavaFile(file.path)});
        return *file.unit;
    }

    /// Returns whether the file counts as given: one that only repeats our own classes does not.
    bool give(const std::string& path, const Outline& outline, const Unit* unit) {
        if (!outline.classes.empty() && std::ranges::all_of(outline.classes, isAlwaysModelled)) return false;
        for (const std::string& name : outline.classes) {
            if (!isAlwaysModelled(name)) givenClasses.emplace(name, given.size());
        }
        given.push_back({path, outline.mentionsMain, unit});
        return true;
    }

    void give(const JavaFile& file) {
        if (file.depth && stemOf(file.path) == replayClassName) return;
        ir::SourceFile text{file.path, readJavaFile(file.path)};
        const Outline outline = outlineOf({text, 0});
        if (!give(file.path, outline, world == World::Open ? &parse(std::move(text)) : nullptr)) return;
        for (const SearchPlace& place : placesAround(file, outline.package)) searchPlaces.insert(place);
        // The mistakes of a file that was named, or in which no class can be made out, are reported at once.
        if (!file.depth || outline.classes.empty()) unitOf(given.back());
    }

    /// The outline of a spare file, if it serves that purpose.
    std::optional<Outline> skim(const SpareFile& file, Purpose purpose) {
        if (file.purpose > purpose) return std::nullopt;
        try {
            Outline outline = outlineOf({{file.path, readJavaFile(file.path)}, 0});
            if (purposeOf(file, outline.package) == purpose) return outline;
        } catch (const LocatedError& error) {
            if (purposeOf(file, "") == purpose) illegible.try_emplace(stemOf(file.path), error);
        }
        return std::nullopt;
    }

    void admit(const SpareFile& file, Purpose purpose) {
        const std::optional<Outline> outline = skim(file, purpose);
        if (!outline) return;
        searchPlaces.insert(placeOf(file, outline->package));
        if (purpose != Purpose::Tests) return;
        for (const std::string& name : outline->classes) testClasses.emplace(name, file.path);
    }

    const Unit* findGiven(std::string_view name) {
        const auto [first, last] = givenClasses.equal_range(name);
        if (first == last) return nullptr;
        const Unit& unit = unitOf(given[first->second]);
        if (std::next(first) != last && world == World::Closed)
            throw declaredTwice(name, given[first->second].path, given[std::next(first)->second].path);
        const std::string& path = given[first->second].path;
        if (const auto test = testClasses.find(name); test != testClasses.end() && !isSameFile(path, test->second))
            throw declaredTwice(name, path, test->second);
        return &unit;
    }

    /// The paths at which the source tree would keep a package or class, without the `.java`.
    [[nodiscard]] std::vector<std::string> pathsInTree(std::string_view name) const {
        std::vector<std::string> paths;
        for (const SearchPlace& place : searchPlaces) {
            if (!name.starts_with(place.packagePrefix)) continue;
            paths.push_back(place.folder + pathOfName(name.substr(place.packagePrefix.size())));
        }
        return paths;
    }

    /// The trees have no order, so two that disagree on a class are an error.
    void searchTree(std::string_view name) {
        std::optional<ir::SourceFile> found;
        for (const std::string& stem : pathsInTree(name)) {
            const std::string path = stem + ".java";
            if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) continue;
            ir::SourceFile file{path, readJavaFile(path)};
            if (std::ranges::count(outlineOf({file, 0}).classes, name) == 0) continue;
            if (!found) {
                found = std::move(file);
            } else if (found->text != file.text && world == World::Closed) {
                throw declaredTwice(name, found->path, path);
            }
        }
        if (found) {
            parse(std::move(*found));
        } else if (const auto file = illegible.find(name.substr(name.rfind('.') + 1)); file != illegible.end()) {
            throw LocatedError(file->second);
        }
    }

    void searchModels(std::string_view name) {
        if (world == World::Open && !isAlwaysModelled(name)) return;
        const std::string path = pathOfName(name) + ".java";
        const EmbeddedModel* model = prefersSummaries ? modelAt(std::string(summaryFolder) + path) : nullptr;
        if (model == nullptr) model = modelAt(path);
        if (model != nullptr) parse({std::string(model->path), std::string(model->text), ir::Origin::Library});
    }
};

Sources::Sources() : state_(std::make_unique<State>()) {}

Sources::Sources(const std::vector<std::string>& paths, World world) : Sources() {
    state_->world = world;
    for (const JavaFile& file : findJavaFiles(paths, &state_->spare)) state_->tolerantly([&] { state_->give(file); });
    for (const SpareFile& file : state_->spare) state_->admit(file, Purpose::Code);
}

Sources::~Sources() = default;

void Sources::admitTestsFor(std::string_view entry) {
    const auto holdsEntry = [&](const std::string& name) {
        return liesIn(entry, name) && !state_->givenClasses.contains(name);
    };
    std::set<std::string> modules;
    for (const SpareFile& file : state_->spare) {
        if (entry.find(stemOf(file.path)) == std::string_view::npos) continue;
        const std::optional<Outline> outline = state_->skim(file, Purpose::Tests);
        if (outline && std::ranges::any_of(outline->classes, holdsEntry)) modules.insert(file.module);
    }
    for (const SpareFile& file : state_->spare)
        if (modules.contains(file.module)) state_->admit(file, Purpose::Tests);
}

void Sources::preferSummaries() {
    state_->prefersSummaries = true;
}

const Unit& Sources::add(ir::SourceFile file) {
    const Unit& unit = state_->parse(std::move(file));
    const syntax::SourceText& text = state_->texts[unit.file];
    if (text.file().origin == ir::Origin::User) state_->give(text.file().path, outlineOf(text), &unit);
    return unit;
}

void Sources::give(ir::SourceFile file) {
    state_->tolerantly([&] { add(std::move(file)); });
}

World Sources::world() const {
    return state_->world;
}

const std::vector<LocatedError>& Sources::unreadable() const {
    return state_->unreadable;
}

const Unit* Sources::unitDeclaring(std::string_view qualifiedName) {
    if (const Unit* unit = state_->findGiven(qualifiedName)) return unit;
    if (!state_->known.contains(qualifiedName) && !isAlwaysModelled(qualifiedName))
        state_->tolerantly([&] { state_->searchTree(qualifiedName); });
    if (!state_->known.contains(qualifiedName)) state_->searchModels(qualifiedName);
    const auto found = state_->known.find(qualifiedName);
    return found == state_->known.end() ? nullptr : found->second;
}

bool Sources::isHiddenFrom(const Unit& unit, std::string_view name) const {
    const auto isTest = [&](const ast::ClassDeclaration& declaration) {
        return state_->testClasses.contains(qualifiedName(unit, declaration));
    };
    return state_->testClasses.contains(name) && !state_->givenClasses.contains(name) &&
           file(unit.file).origin == ir::Origin::User && std::ranges::none_of(unit.classes, isTest);
}

bool Sources::hasPackage(std::string_view name) {
    const std::string prefix = std::string(name) + '.';
    const auto givenClass = state_->givenClasses.lower_bound(prefix);
    if (givenClass != state_->givenClasses.end() && givenClass->first.starts_with(prefix)) return true;
    return modelAt(pathOfName(prefix)) != nullptr ||
           std::ranges::any_of(state_->pathsInTree(prefix), [](const std::string& folder) {
               std::error_code ignored;
               return std::filesystem::is_directory(folder, ignored);
           });
}

std::vector<const Unit*> Sources::givenUnits() {
    std::vector<const Unit*> units;
    units.reserve(state_->given.size());
    for (GivenFile& file : state_->given) units.push_back(&state_->unitOf(file));
    return units;
}

std::vector<const Unit*> Sources::mainCandidates() {
    std::vector<const Unit*> units;
    for (GivenFile& file : state_->given) {
        if (file.mentionsMain) units.push_back(&state_->unitOf(file));
    }
    return units;
}

const ir::SourceFile& Sources::file(std::uint32_t index) const {
    return state_->texts[index].file();
}

std::vector<ir::SourceFile> Sources::files() const {
    std::vector<ir::SourceFile> files;
    files.reserve(state_->texts.size());
    for (const syntax::SourceText& text : state_->texts) files.push_back(text.file());
    return files;
}

std::vector<std::string> Sources::givenPaths() const {
    std::vector<std::string> paths;
    paths.reserve(state_->given.size());
    for (const GivenFile& file : state_->given) paths.push_back(file.path);
    return paths;
}

std::vector<std::string> Sources::treeRoots() const {
    std::vector<std::string> roots;
    for (const SearchPlace& place : state_->searchPlaces)
        if (place.packagePrefix.empty()) roots.push_back(place.folder);
    return roots;
}

} // namespace jhorn::frontend
