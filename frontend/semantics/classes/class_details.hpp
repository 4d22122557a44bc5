#pragma once

// What is worked out about files and classes, and kept. An empty optional or a missing key means "not asked yet".

#include "frontend/semantics/classes/local_class_numbers.hpp"
#include "frontend/semantics/classes/scope.hpp"
#include "frontend/semantics/symbols.hpp"
#include "frontend/syntax/ast.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

namespace jhorn::frontend::semantics {

using ClassList = std::vector<const ClassSymbol*>;
using MethodList = std::vector<const Method*>;

struct NameHash {
    using is_transparent = void; // NOLINT(readability-identifier-naming): the standard library's spelling
    std::size_t operator()(std::string_view name) const { return std::hash<std::string_view>{}(name); }
};

template <typename Value>
using NameMap = std::unordered_map<std::string, Value, NameHash, std::equal_to<>>;

/// The cached answer for a name. While it is being worked out, asking again gives an empty answer.
template <typename Value, typename Compute>
const Value& cached(NameMap<Value>& cache, std::string_view name, const Compute& compute) {
    if (const auto known = cache.find(name); known != cache.end()) return known->second;
    Value& answer = cache[std::string(name)];
    try {
        answer = compute();
    } catch (...) {
        cache.erase(cache.find(name));
        throw;
    }
    return answer;
}

/// Likewise, for a single answer.
template <typename Value, typename Compute>
const Value& cached(std::optional<Value>& cache, const Compute& compute) {
    if (cache) return *cache;
    cache.emplace();
    try {
        return *cache = compute();
    } catch (...) {
        cache.reset();
        throw;
    }
}

template <typename Item>
bool contains(const std::vector<Item>& items, const Item& item) {
    return std::find(items.begin(), items.end(), item) != items.end();
}

/// Declarations by name, in their order in the source.
template <typename Declaration>
class NameIndex {
public:
    void add(std::string_view name, Declaration declaration) { entries_.emplace_back(name, declaration); }

    /// After the last `add`.
    void sort() {
        std::stable_sort(entries_.begin(), entries_.end(), [](auto& a, auto& b) { return a.first < b.first; });
    }

    [[nodiscard]] std::vector<Declaration> find(std::string_view name) const {
        std::vector<Declaration> found;
        auto at = std::partition_point(entries_.begin(), entries_.end(), [&](auto& e) { return e.first < name; });
        for (; at != entries_.end() && at->first == name; ++at) found.push_back(at->second);
        return found;
    }

private:
    std::vector<std::pair<std::string_view, Declaration>> entries_;
};

struct Unit {
    const ast::CompilationUnit* syntax = nullptr;
    ir::Origin origin = ir::Origin::User;
    NameIndex<const ast::ClassDeclaration*> classes;
    NameMap<const ClassSymbol*> simpleNames;
};

struct DirectSupertypes {
    const ClassSymbol* superclass = nullptr;
    ClassList interfaces;
    /// These two, and those that the JDK has but the model leaves out. The latter count for subtyping only.
    ClassList all;
};

struct MemberIndex {
    NameIndex<const ast::Method*> methods;
    NameIndex<std::pair<const ast::Variables*, const ast::Declarator*>> fields;
    NameIndex<const ast::EnumConstant*> constants;
    NameIndex<const ast::ClassDeclaration*> classes;
};

struct ClassDetails {
    Scope enclosing;
    std::string_view jdkEntry; ///< Empty if the JDK has no such class.

    const Type* thisType = nullptr; ///< Its arguments are the class's type parameters.
    Scope header;                   ///< Of its `extends` clause. Set with `thisType`, as is `body`.
    Scope body;

    std::optional<DirectSupertypes> direct;
    std::optional<TypeList> genericSupertypes;
    std::optional<ClassList> ancestors;
    std::optional<int> depth;

    std::optional<MemberIndex> index;
    NameMap<const ClassSymbol*> memberClasses; ///< Inherited ones too.
    NameMap<const Field*> declaredFields;
    NameMap<MethodList> declaredMethods;
    NameMap<const Field*> memberFields;
    NameMap<MethodList> memberMethods;
    std::optional<const Method*> functionalMethod;

    std::vector<const Field*> syntheticFields;
    std::optional<LocalClassNumbers> localClassNumbers;
    int localClassCount = 0;
    int closureCount = 0;
};

} // namespace jhorn::frontend::semantics
