#include "frontend/semantics/classes/jdk_index.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <iterator>
#include <string>

namespace jhorn::frontend::semantics::jdk {
namespace {

/// Offsets rather than pointers, which the loader would have to relocate at every start.
struct Offsets {
    std::uint32_t name;
    std::uint32_t entry;
};

#include "jdk_index.inc"

/// The last element only marks where the others end.
const Offsets* const endOfClasses = std::end(offsets) - 1;

std::string_view nameOf(const Offsets* place) {
    return {names + place->name, place[1].name - place->name - 1};
}

const Offsets* firstNotBefore(std::string_view name) {
    return std::partition_point(std::begin(offsets), endOfClasses,
                                [&](const Offsets& place) { return nameOf(&place) < name; });
}

std::vector<std::string_view> commaTerminated(std::string_view text) {
    std::vector<std::string_view> items;
    while (!text.empty()) items.push_back(takeUntil(text, ','));
    return items;
}

Declaration readDeclaration(std::string_view line) {
    Declaration declaration;
    declaration.flags = takeUntil(line, ' ');
    if (line.find(' ') != std::string_view::npos) {
        declaration.typeParameters = commaTerminated(takeUntil(line, ' '));
        declaration.bounds = commaTerminated(takeUntil(line, ' '));
    }
    if (const std::size_t equals = line.find('='); equals != std::string_view::npos) {
        std::vector<std::int64_t>& numbers = declaration.constant.emplace();
        for (const std::string_view digits : commaTerminated(line.substr(equals + 1)))
            std::from_chars(digits.begin(), digits.end(), numbers.emplace_back());
        line = line.substr(0, equals);
    }
    declaration.types = takeUntil(line, '^');
    declaration.exceptions = line;
    return declaration;
}

std::vector<Declaration> members(std::string_view entry, std::string_view name, char separator) {
    std::vector<Declaration> found;
    if (entry.empty()) return found;
    const std::string start = '\n' + std::string(name) + separator;
    entry.remove_prefix(std::min(entry.find(start), entry.size()));
    while (entry.starts_with(start)) {
        const std::size_t end = entry.find('\n', 1);
        found.push_back(readDeclaration(entry.substr(start.size(), end - start.size())));
        entry.remove_prefix(end);
    }
    return found;
}

} // namespace

std::string_view takeUntil(std::string_view& text, char delimiter) {
    const std::string_view taken = text.substr(0, text.find(delimiter));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

std::string_view findEntry(std::string_view binaryName) {
    const Offsets* place = firstNotBefore(binaryName);
    if (place == endOfClasses || nameOf(place) != binaryName) return {};
    return {entries + place->entry, place[1].entry - place->entry};
}

bool hasPackage(std::string_view name) {
    const std::string prefix = std::string(name) + '.';
    const Offsets* place = firstNotBefore(prefix);
    return place != endOfClasses && nameOf(place).starts_with(prefix);
}

Declaration classDeclaration(std::string_view entry) {
    return readDeclaration(takeUntil(entry, '\n'));
}

std::vector<Declaration> fields(std::string_view entry, std::string_view name) {
    return members(entry, name, '=');
}

std::vector<Declaration> methods(std::string_view entry, std::string_view name) {
    return members(entry, name, '(');
}

std::vector<std::string_view> abstractMethodNames(std::string_view entry) {
    std::vector<std::string_view> found;
    takeUntil(entry, '\n');
    while (!entry.empty()) {
        std::string_view line = takeUntil(entry, '\n');
        const std::string_view name = takeUntil(line, '(');
        if (Declaration{.flags = takeUntil(line, ' ')}.has('a')) found.push_back(name);
    }
    return found;
}

std::vector<std::string_view> classNames(std::string_view types) {
    std::vector<std::string_view> found;
    int depth = 0;
    while (!types.empty()) {
        const char letter = types.front();
        types.remove_prefix(1);
        if (letter == '<') ++depth;
        if (letter == '>') --depth;
        if (letter != 'L') continue;
        const std::string_view name = takeUntil(types, ';');
        if (depth == 0) found.push_back(name);
    }
    return found;
}

} // namespace jhorn::frontend::semantics::jdk
