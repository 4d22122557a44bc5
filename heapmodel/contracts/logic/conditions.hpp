// The pure part of a symbolic heap, with a quick and incomplete way to decide formulas: equal terms are rewritten to
// one of them, and integers have ranges. What it decides is true; what it cannot decide splits a path.
#pragma once

#include "heapmodel/contracts/logic/terms.hpp"

#include <functional>

namespace jhorn::heapmodel::contracts {

struct Fact {
    enum class Role : std::uint8_t {
        Tested,  ///< This path took a branch of the method's own.
        Chosen,  ///< This path took a case of a callee's contract or of aliasing, or a branch that shows no intent.
        Needed,  ///< The contract requires it.
        Assumed, ///< It follows from others, or a run that breaks it fails a check that contracts leave out.
    };
    Literal literal;
    Role role;
    ir::BlockId block = ir::none; ///< That tested it.

    [[nodiscard]] bool isChoice() const { return role <= Role::Chosen; }
};

class Conditions {
public:
    /// In the order in which they were assumed.
    [[nodiscard]] const std::vector<Fact>& facts() const { return facts_; }
    [[nodiscard]] const Fact* find(Literal literal) const;

    [[nodiscard]] std::optional<bool> decide(Terms& terms, Literal literal) const;
    [[nodiscard]] bool implies(Terms& terms, Literal literal) const { return decide(terms, literal) == true; }
    /// Whether it is a reference and is not null.
    [[nodiscard]] bool isNonNull(Terms& terms, TermId value) const;
    /// Whether some value is none of the constants of its enum, or of none of the classes that its sealed type permits.
    /// It can then only be null.
    [[nodiscard]] bool rulesOutAllCases(const Terms& terms) const;

    /// Returns false if that is a contradiction.
    bool assume(Terms& terms, Fact fact);
    /// Says whether any was dropped.
    bool keepIf(Terms& terms, const std::function<bool(const Fact&)>& keeps);

private:
    TermId resolve(Terms& terms, TermId id) const;
    [[nodiscard]] std::optional<bool> lookUp(TermId atom) const;
    std::optional<bool> decideResolved(Terms& terms, TermId formula) const;
    std::optional<bool> decideLogic(Terms& terms, const Term& term) const;
    std::optional<bool> decideOrder(Terms& terms, const Term& term) const;
    [[nodiscard]] std::optional<bool> decideClass(const Terms& terms, const Term& test) const;
    [[nodiscard]] std::optional<bool> decideText(const Terms& terms, const Term& test) const;
    [[nodiscard]] std::size_t countExcludedConstants(const Terms& terms, TermId value) const;
    [[nodiscard]] bool excludesClass(const Terms& terms, TermId value, ir::ClassId type) const;
    bool isLastConstantLeft(Terms& terms, const Term& equality) const;
    [[nodiscard]] ir::Range rangeOf(const Terms& terms, TermId id, int depth) const;
    bool record(Terms& terms, Literal literal);
    bool remember(const Terms& terms, Literal literal);
    bool addReplacement(Terms& terms, TermId first, TermId second);
    bool unify(Terms& terms, TermId first, TermId second);

    std::vector<Fact> facts_;
    /// What the facts say, with `replacements_` applied.
    std::vector<Literal> known_;
    std::vector<std::pair<TermId, TermId>> replacements_;
};

} // namespace jhorn::heapmodel::contracts
