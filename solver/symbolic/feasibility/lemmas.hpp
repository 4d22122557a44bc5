// What the bit-level solver must be told of opaque terms.
//
// "For all indices" cannot be said to it, so only the instances that its guesses violate are. Every lemma is true
// for all inputs; hence no answer of `unsatisfiable` rests on a bound.
#pragma once

#include "solver/symbolic/terms/evaluator.hpp"
#include "solver/symbolic/terms/sequences.hpp"

namespace jhorn::solver::symbolic {

/// What is stated of an opaque term from the start.
Value axiomOf(TermId id, Terms& terms, Sequences& sequences);

/// Finds where a guess gives opaque terms values that their arguments do not.
class Corrections {
public:
    /// `guess` has a model with a value for each of the opaque terms.
    Corrections(Terms& terms, Sequences& sequences, Evaluator& guess, std::span<const TermId> opaque);

    std::vector<Value> lemmas;
    /// These need not be true. They fix arguments where the guess has them, and results where the interpreter would.
    std::vector<Value> pins;

private:
    void correct(Value value, const Term& term);
    void correctRead(Value value, const Term& term);
    void correctDigit(Value value, const Term& term);
    void correctEquals(Value value, const Term& term);
    void correctIndexOf(Value value, const Term& term);
    void correctMath(Value value, const Term& term);
    std::vector<Value> namesOfIndex(Value text, Bits index);
    Value asGuessed(Value value);
    Value within(Value number, const Interval& range);

    Terms& terms_;
    Sequences& sequences_;
    Evaluator& guess_;
    /// The Read terms, by their text and the guessed value of their index.
    std::map<std::pair<TermId, Bits>, std::vector<TermId>> reads_;
};

} // namespace jhorn::solver::symbolic
