// Formulas of linear integer arithmetic, each stored once.
#pragma once

#include "horn/terms/linear.hpp"

#include <deque>
#include <string>
#include <unordered_map>

namespace jhorn::horn {

enum class Kind : std::uint8_t {
    False,
    True,
    BoolVariable,
    IntVariable,
    Quotient,   ///< An integer: `linear / divisor`, rounded down. Only a solver's models hold these.
    AtMostZero, ///< `linear <= 0`
    Zero,       ///< `linear == 0`
    Not,
    And,
    Or,
};

inline constexpr Term falsity = 0;
inline constexpr Term truth = 1;

struct Node {
    Kind kind;
    Linear linear;
    std::vector<Term> children;
    Integer divisor = 0;
    /// A hint for readers; several variables may share it.
    std::string name;

    [[nodiscard]] bool isVariable() const { return kind == Kind::BoolVariable || kind == Kind::IntVariable; }
    bool operator==(const Node&) const = default;
};

/// A term's parts have lower indices than itself, so walking by rising index needs no recursion.
class Terms {
public:
    Terms();

    /// The reference stays valid.
    const Node& operator[](Term term) const { return nodes_[term]; }
    /// Its size if written out as a tree, up to a large limit.
    [[nodiscard]] std::uint32_t treeSize(Term term) const { return treeSizes_[term]; }

    Term newBool(std::string name = {});
    Term newInt(std::string name = {});
    Term quotient(Linear dividend, Integer divisor);

    Term atMost(const Linear& a, const Linear& b);
    Term less(const Linear& a, const Linear& b) { return atMost(a + 1, b); }
    Term equal(const Linear& a, const Linear& b);
    Term within(const Linear& value, const Interval& range);

    Term negation(Term formula);
    Term all(std::vector<Term> formulas) { return junction(Kind::And, std::move(formulas)); }
    Term any(std::vector<Term> formulas) { return junction(Kind::Or, std::move(formulas)); }
    Term implies(Term premise, Term conclusion) { return any({negation(premise), conclusion}); }
    Term choice(Term condition, Term ifTrue, Term ifFalse);
    Term equivalent(Term a, Term b) { return choice(a, b, negation(b)); }

    /// The terms and all their parts, by rising index.
    [[nodiscard]] std::vector<Term> partsOf(std::vector<Term> roots) const;
    [[nodiscard]] std::vector<Term> variablesOf(std::vector<Term> roots) const;
    [[nodiscard]] std::vector<Term> conjunctsOf(Term formula) const;
    /// Puts `to[i]` in place of each `from[i]`. Each is a formula or an integer variable.
    Term replace(Term formula, std::span<const Term> from, std::span<const Term> to);

private:
    struct Slot {
        std::uint32_t hash = 0;
        Term term = falsity; ///< Which is never interned, and so marks a free slot.
    };

    Term junction(Kind kind, std::vector<Term> formulas);
    Term intern(Node node);
    Term append(Node node);
    void growSlots();

    std::deque<Node> nodes_;
    std::vector<std::uint32_t> treeSizes_;
    std::vector<Slot> slots_; ///< An open hash table whose size is a power of two.
};

/// Mixes a number into a hash.
constexpr std::uint64_t mixed(std::uint64_t hash, Integer value) {
    hash = (hash ^ static_cast<std::uint64_t>(value)) * 0x9e3779b97f4a7c15U + static_cast<std::uint64_t>(value >> 64);
    return hash ^ (hash >> 29U);
}

} // namespace jhorn::horn
