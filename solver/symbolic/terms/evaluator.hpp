#pragma once

#include "solver/symbolic/terms/terms.hpp"

#include <memory>

namespace jhorn::solver::symbolic {

/// Values for terms. A model of a run gives inputs only; one that it leaves out is zero or the empty text.
using Model = std::unordered_map<TermId, Bits>;
using SharedModel = std::shared_ptr<const Model>;

/// Computes values under a model, each term once for as long as the model stays.
class Evaluator {
public:
    explicit Evaluator(Terms& terms) : terms_(terms) {}

    void use(SharedModel model);
    Bits valueOf(Value value);
    bool holds(Value condition) { return valueOf(condition) != 0; }
    std::u16string_view textOf(Value text) { return terms_.literals[valueOf(text)]; }
    /// What the term should be, going by the values of its arguments rather than by the model.
    Bits recomputed(const Term& term);

private:
    struct Entry {
        Bits value = 0;
        std::uint64_t generation = 0;
    };

    [[nodiscard]] bool isKnown(Value value) const;
    void compute(TermId root);

    Terms& terms_;
    SharedModel model_;
    std::uint64_t generation_ = 0;
    std::vector<Entry> entries_;
    std::vector<TermId> pending_;
};

} // namespace jhorn::solver::symbolic
