#include "frontend/harness/entry.hpp"

#include "frontend/harness/one_object.hpp"
#include "frontend/harness/planner.hpp"
#include "frontend/harness/related_code.hpp"
#include "frontend/harness/writer.hpp"
#include "frontend/semantics/classes/members.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <set>
#include <string_view>

namespace jhorn::frontend {
namespace {

using harness::ClassList;
using semantics::ClassSymbol;
using semantics::Method;

constexpr std::size_t maxNamesShown = 12;

[[noreturn]] void fail(std::string_view cause) {
    throw ir::InputError(fmt::format("jhorn: error: {}", cause));
}

std::string shortList(const std::set<std::string>& names) {
    std::vector<std::string> shown(names.begin(), std::next(names.begin(), std::min(names.size(), maxNamesShown)));
    if (names.size() > shown.size()) shown.push_back(fmt::format("and {} more", names.size() - shown.size()));
    return fmt::format("{}", fmt::join(shown, ", "));
}

std::string shortList(const ClassList& classes) {
    std::set<std::string> names;
    for (const ClassSymbol* symbol : classes) names.insert(qualifiedName(*symbol));
    return shortList(names);
}

const Method* findMain(const std::vector<const Method*>& methods) {
    const auto main = std::ranges::find_if(methods, [](const Method* method) {
        return method->name == "main" && method->isStatic && method->result->kind == semantics::TypeKind::Void &&
               method->parameters.size() == 1 && method->parameters[0]->kind == semantics::TypeKind::Array &&
               harness::isClass(method->parameters[0]->element, "java.lang.String");
    });
    return main == methods.end() ? nullptr : *main;
}

class EntryChooser {
public:
    EntryChooser(Sources& sources, semantics::Program& java, const Options& options)
        : sources_(sources), java_(java), options_(options) {}

    Entry byDefault() {
        ClassList mains = harness::classesIn(java_, sources_.mainCandidates());
        std::erase_if(mains, [&](const ClassSymbol* symbol) { return !findMain(java_.methods(*symbol, "main")); });
        if (mains.size() > 1) {
            fail(fmt::format("{} classes have a main method: {}; choose one with --entry {}", mains.size(),
                             shortList(mains), qualifiedName(*mains.front())));
        }
        if (mains.size() == 1) return named(*mains.front());

        ClassList classes = allClasses();
        std::erase_if(classes, [](const ClassSymbol* symbol) { return symbol->owner != nullptr; });
        if (classes.empty()) fail(fmt::format("there is no class to check in {}", fmt::join(options_.paths, ", ")));
        if (std::ranges::any_of(classes, isPublic)) std::erase_if(classes, std::not_fn(isPublic));
        return anyClient(classes);
    }

    Entry byName(std::string_view entry) {
        if (const ClassSymbol* symbol = findClass(entry, false)) return named(*symbol);
        const std::size_t dot = std::min(entry.rfind('.'), entry.size());
        const std::string_view method = entry.substr(std::min(dot + 1, entry.size()));
        // Exact names first: the search by simple name parses every file.
        const ClassSymbol* owner = findClass(entry.substr(0, dot), false);
        if (const ClassSymbol* symbol = owner ? nullptr : findClass(entry, true)) return named(*symbol);
        if (!owner) owner = findClass(entry.substr(0, dot), true);
        if (!owner) {
            fail(fmt::format("the entry {} names no class of the given files, which have {}", entry,
                             allClasses().empty() ? "none" : shortList(allClasses())));
        }
        return named(*owner, method);
    }

private:
    static bool isPublic(const ClassSymbol* symbol) { return symbol->access == semantics::Access::Public; }

    ClassList allClasses() { return harness::classesIn(java_, sources_.givenUnits()); }

    /// One of the user's. If `abridged`, the name may leave out its first parts.
    const ClassSymbol* findClass(std::string_view name, bool abridged) {
        if (!abridged) {
            const ClassSymbol* symbol = java_.findClass(name);
            return symbol && symbol->origin == ir::Origin::User ? symbol : nullptr;
        }
        ClassList found = allClasses();
        std::erase_if(found, [&](const ClassSymbol* symbol) {
            return !qualifiedName(*symbol).ends_with(fmt::format(".{}", name)) && symbol->binaryName != name;
        });
        if (found.size() > 1) fail(fmt::format("--entry {} could mean {}; give the full name", name, shortList(found)));
        return found.empty() ? nullptr : found.front();
    }

    Entry named(const ClassSymbol& symbol) {
        const Method* main = findMain(java_.members().findMethods(symbol, "main"));
        return main ? Entry{&symbol, main} : anyClient({&symbol});
    }

    Entry named(const ClassSymbol& owner, std::string_view name) {
        std::vector<const Method*> overloads;
        if (!name.starts_with('<')) overloads = java_.members().findMethods(owner, name);
        std::erase_if(overloads, [](const Method* method) { return method->owner->origin != ir::Origin::User; });
        if (const Method* main = findMain(overloads)) return {&owner, main};
        if (!overloads.empty()) {
            harness::ClientTypes types(java_, {sources_, java_, {&owner}}, owner.package);
            return withHarness(harness::Planner(java_, types).forMethod(owner, overloads), types);
        }
        std::set<std::string> names;
        for (const Method* method : java_.methods(owner)) {
            if (!method->isConstructor()) names.insert(method->name);
        }
        fail(fmt::format("--entry {}: {} has no method '{}'; it has {}", options_.entry, qualifiedName(owner), name,
                         names.empty() ? "none" : shortList(names)));
    }

    /// Member classes that are not private, such as a builder, belong to their class's API. So do inherited ones.
    ClassList withMembers(ClassList classes) {
        std::set<const ClassSymbol*> seen(classes.begin(), classes.end());
        for (std::size_t i = 0; i < classes.size(); ++i)
            for (const ClassSymbol* ancestor : java_.ancestors(*classes[i])) {
                if (ancestor->origin != ir::Origin::User) continue;
                for (const ClassSymbol* member : java_.memberClasses(*ancestor))
                    if (!harness::isHidden(*member) && seen.insert(member).second) classes.push_back(member);
            }
        return classes;
    }

    Entry anyClient(const ClassList& chosen) {
        const ClassList classes = withMembers(chosen);
        // The least is the unnamed package, if that is among them: no other package can see its classes.
        harness::ClientTypes types(java_, {sources_, java_, classes},
                                   std::ranges::min(classes, {}, &ClassSymbol::package)->package);
        return withHarness(harness::Planner(java_, types).forClasses(classes), types);
    }

    Entry withHarness(harness::Plan plan, harness::ClientTypes& types) {
        const bool fitsOneObject = harness::fitsOneObject(plan);
        if (fitsOneObject && options_.mayKeepToOneObject) harness::keepToOneObject(plan);
        sources_.add(
            {"<client>", harness::writeHarness(plan, types, options_.uncaught != Uncaught::None), ir::Origin::Harness});
        const ClassSymbol* client = java_.findClass(types.inPackage(harness::harnessClass));
        return {client, java_.methods(*client, harness::harnessMethod).front(), std::move(plan.assumptions),
                fitsOneObject};
    }

    Sources& sources_;
    semantics::Program& java_;
    const Options& options_;
};

} // namespace

Entry chooseEntry(Sources& sources, semantics::Program& java, const Options& options) {
    EntryChooser chooser(sources, java, options);
    return options.entry.empty() ? chooser.byDefault() : chooser.byName(options.entry);
}

} // namespace jhorn::frontend
