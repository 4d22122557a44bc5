// The precisions that are in the race, the most promising first, as derivations rule some out and call for others.
#pragma once

#include "heapmodel/precision.hpp"

#include <optional>
#include <vector>

namespace jhorn::solver {

class Climb {
public:
    /// Starts with these precisions. If `isFixed`, no other model ever joins.
    Climb(std::vector<heapmodel::Precision> first, bool isFixed);

    [[nodiscard]] const std::vector<heapmodel::Precision>& open() const { return open_; }

    /// Its clauses derive a failure that no run has, and only the advised precisions can do without that derivation.
    void refute(heapmodel::Precision refuted, const std::vector<heapmodel::Precision>& advised);
    /// Its clauses take nothing from the heap, so those of finer precisions would say the same.
    void stopAt(heapmodel::Precision sufficient);

private:
    [[nodiscard]] bool isAllowed(heapmodel::Precision precision) const;
    /// A program that starts with the shape model asks what only that can answer, whatever the others find.
    [[nodiscard]] bool isIndispensable(heapmodel::Precision precision) const;

    heapmodel::Model first_;
    bool isFixed_;
    std::vector<heapmodel::Precision> open_;
    std::vector<heapmodel::Precision> refuted_;
    std::optional<heapmodel::Precision> sufficient_;
};

} // namespace jhorn::solver
