#pragma once

#include "heapmodel/contracts/logic/guards.hpp"

#include <unordered_map>

namespace jhorn::heapmodel::contracts {

/// Writes the terms of one method as Java, with `list.next*` for any node that `list` reaches over `next`.
class Wording {
public:
    Wording(const Terms& terms, ir::FunctionId function)
        : terms_(terms), program_(terms.declarations().program), function_(program_.functions[function]) {}

    [[nodiscard]] std::string of(TermId id) const;
    [[nodiscard]] std::string of(Literal literal) const;
    [[nodiscard]] std::string of(const Guard& guard) const;
    [[nodiscard]] std::string ofPlace(TermId object, Slot slot, TermId index = ir::none) const;
    /// Whether `of` can say it: it is from entry, or has a name.
    [[nodiscard]] bool canSay(TermId id) const;

    /// For values that have no path from entry.
    std::unordered_map<TermId, std::string> names;
    /// The paths through these are written as `old(...)`.
    std::vector<Slot> changed;

private:
    [[nodiscard]] std::string text(TermId id, bool isInsideOld) const;
    [[nodiscard]] std::string operand(TermId id, bool isInsideOld) const;
    [[nodiscard]] std::string place(TermId object, Slot slot, TermId index, bool isInsideOld) const;
    [[nodiscard]] std::string constant(const Term& term) const;
    [[nodiscard]] std::string formula(TermId atom, bool holds, bool isInsideOld) const;
    [[nodiscard]] std::string staticName(ir::StaticId variable) const;

    const Terms& terms_;
    const ir::Program& program_;
    const ir::Function& function_;
};

void addOnce(std::vector<std::string>& texts, std::string text);

} // namespace jhorn::heapmodel::contracts
