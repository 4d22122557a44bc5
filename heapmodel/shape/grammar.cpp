#include "heapmodel/shape/grammar.hpp"

#include <functional>
#include <map>

namespace jhorn::heapmodel::shape {
namespace {

bool add(Symbols& symbols, const Symbols& more) {
    const std::size_t before = symbols.size();
    symbols.insert(more.begin(), more.end());
    return symbols.size() != before;
}

} // namespace

Symbol Patterns::intern(const Pattern& pattern) {
    const auto [entry, isNew] = symbols_.try_emplace(pattern, patterns_.size());
    if (isNew) patterns_.push_back(pattern);
    return entry->second;
}

Symbols Grammar::below(Symbol pattern, Link link) const {
    const auto entry = children.find({pattern, link});
    return entry == children.end() ? Symbols() : entry->second;
}

Symbols Grammar::patterns() const {
    Symbols all = roots;
    for (const auto& [rule, symbols] : children) add(all, symbols);
    std::erase_if(all, std::not_fn(isPattern));
    return all;
}

Grammar Grammar::from(Symbols newRoots) const {
    Grammar part{std::move(newRoots)};
    for (std::vector<Symbol> pending(part.roots.begin(), part.roots.end()); !pending.empty();) {
        const Symbol symbol = pending.back();
        pending.pop_back();
        for (auto rule = children.lower_bound({symbol, 0}); rule != children.end() && rule->first.first == symbol;
             ++rule)
            if (part.children.insert(*rule).second)
                pending.insert(pending.end(), rule->second.begin(), rule->second.end());
    }
    return part;
}

Grammar Grammar::mapped(Patterns& table, const std::function<void(Pattern&)>& change) const {
    std::map<Symbol, Symbol> images;
    for (const Symbol symbol : patterns()) {
        Pattern pattern = table[symbol];
        change(pattern);
        images[symbol] = table.intern(pattern);
    }
    const auto image = [&](Symbol symbol) { return images.contains(symbol) ? images[symbol] : symbol; };
    Grammar result;
    for (const Symbol root : roots) result.roots.insert(image(root));
    for (const auto& [rule, symbols] : children)
        for (const Symbol symbol : symbols) result.children[{image(rule.first), rule.second}].insert(image(symbol));
    return result;
}

bool Grammar::addRules(const Grammar& other) {
    bool grew = false;
    for (const auto& [rule, symbols] : other.children) grew = add(children[rule], symbols) || grew;
    return grew;
}

bool Grammar::unite(const Grammar& other) {
    const bool newRoots = add(roots, other.roots);
    return addRules(other) || newRoots;
}

void Grammar::plug(const Grammar& other) {
    for (auto& [rule, symbols] : children)
        if (symbols.erase(holeSymbol) > 0) add(symbols, other.roots);
    addRules(other);
}

} // namespace jhorn::heapmodel::shape
