// The trees that a summary stands for, as a local tree grammar: which patterns a node can have, and which pattern can
// stand below which. There are finitely many patterns, so a grammar can only grow so far.
#pragma once

#include "heapmodel/shape/vocabulary.hpp"

#include <deque>
#include <functional>

namespace jhorn::heapmodel::shape {

/// A pattern by its number, or one of the constants below.
using Symbol = std::uint32_t;
inline constexpr Symbol nullSymbol = ir::none;
/// A reference to an object that is not followed; it may be null too.
inline constexpr Symbol foreignSymbol = ir::none - 1;
inline constexpr Symbol holeSymbol = ir::none - 2;
/// As the target of a back link: the node above.
inline constexpr Symbol parentSymbol = ir::none - 3;

constexpr bool isPattern(Symbol symbol) {
    return symbol < parentSymbol;
}

/// What can be said of one node without looking at the nodes below it.
struct Pattern {
    ir::ClassId type;
    std::map<ir::FieldId, ir::Bits> flags;
    /// For each back link: null, foreign, the parent, or the forward link that has the same target.
    std::map<Link, std::uint32_t> backLinks;
    /// The forward link that leads on to the hole, if the node is on the path to it.
    Link path = ir::none;

    auto operator<=>(const Pattern&) const = default;
};

class Patterns {
public:
    Symbol intern(const Pattern& pattern);
    const Pattern& operator[](Symbol symbol) const { return patterns_[symbol]; }

private:
    std::deque<Pattern> patterns_;
    std::map<Pattern, Symbol> symbols_;
};

using Symbols = std::set<Symbol>;

struct Grammar {
    Symbols roots;
    /// What each forward link of each pattern may lead to.
    std::map<std::pair<Symbol, Link>, Symbols> children;

    [[nodiscard]] Symbols below(Symbol pattern, Link link) const;
    [[nodiscard]] Symbols patterns() const;
    /// The part that these roots reach.
    [[nodiscard]] Grammar from(Symbols newRoots) const;
    /// With every pattern replaced; those that become equal share their children.
    [[nodiscard]] Grammar mapped(Patterns& table, const std::function<void(Pattern&)>& change) const;

    /// Adds the other's rules but not its roots. Says whether any was new.
    bool addRules(const Grammar& other);
    /// Says whether anything was new.
    bool unite(const Grammar& other);
    /// Lets the other's roots stand wherever the hole did.
    void plug(const Grammar& other);
};

} // namespace jhorn::heapmodel::shape
