#pragma once

#include "frontend/semantics/symbols.hpp"

#include <array>
#include <deque>
#include <functional>
#include <string_view>

namespace jhorn::frontend::semantics {

struct Unit;

/// A persistent map from names: a binary trie over their hashes. A lambda keeps its scope until its parameters' types
/// are known, so scopes must be cheap to copy; a chain would make a method with many locals take quadratic time.
template <typename Meaning>
struct Binding {
    using Store = std::deque<Binding>;

    std::string_view name;
    const Meaning* meaning = nullptr;
    std::array<const Binding*, 2> children{};

    static const Meaning* find(const Binding* node, std::string_view name) {
        if (!node) return nullptr;
        for (std::size_t path = std::hash<std::string_view>{}(name); node; path >>= 1U) {
            if (node->name == name) return node->meaning;
            node = node->children[path & 1U];
        }
        return nullptr;
    }

    /// The map with one more name, whose text must outlive it.
    static const Binding* with(const Binding* root, std::string_view name, const Meaning* meaning, Store& store) {
        const Binding** link = &root;
        for (std::size_t path = std::hash<std::string_view>{}(name);; path >>= 1U) {
            Binding& copy = store.emplace_back(*link ? **link : Binding{.name = name});
            *link = &copy;
            if (copy.name == name) {
                copy.meaning = meaning;
                return root;
            }
            link = &copy.children[path & 1U];
        }
    }
};

/// What names mean at one place. It holds what was declared since the innermost class began; a search goes on in
/// that class's members, then in the scope around the class.
struct Scope {
    Unit* unit = nullptr;
    const ClassSymbol* owner = nullptr; ///< Null outside all classes.
    const ClassSymbol* frame = nullptr; ///< Whose code runs here: the owner, or a closure class within it.
    bool isStatic = false;
    bool isBeforeSuper = false;           ///< In the arguments of `this(...)` or `super(...)`.
    const Binding<Type>* types = nullptr; ///< Type parameters and local classes.
    const Binding<Local>* locals = nullptr;
};

} // namespace jhorn::frontend::semantics
