#pragma once

#include "solver/symbolic/terms/literals.hpp"

#include <optional>
#include <unordered_set>

namespace jhorn::solver::symbolic {

/// Makes and owns terms. Equal terms are one, and each is simplified as it is made, so that whatever can be a
/// constant is one. A simplification holds for all inputs, not only on the path that asked.
class Terms {
public:
    explicit Terms(std::span<const std::u16string> strings) : literals(strings) {}
    Terms(const Terms&) = delete;
    Terms& operator=(const Terms&) = delete;

    [[nodiscard]] const Term& operator[](TermId id) const { return terms_[id]; }
    [[nodiscard]] TermId size() const { return static_cast<TermId>(terms_.size()); }
    [[nodiscard]] Value valueOf(TermId id) const { return {0, id, ir::promoted(terms_[id].type)}; }
    [[nodiscard]] Interval rangeOf(Value value) const;
    /// See Term::cases. A constant has one.
    [[nodiscard]] std::vector<Case> casesOf(Value value) const;
    /// The terms that these values depend on, their own included, ascending.
    std::vector<TermId> coneOf(std::span<const Value> roots);

    /// A new unknown; a text if the type is Ref.
    Value input(Type type);
    Value binary(Operator op, Value left, Value right);
    Value convert(Type to, Value value);
    Value intrinsic(IntrinsicOp op, Type result, Value first, Value second = {}, Value third = {});
    /// The intrinsic as a term, even if its arguments are constants.
    Value unfolded(IntrinsicOp op, Type result, Value first, Value second);
    /// Any other term, with no simplification but folding.
    Value make(Kind kind, Type result, Value first, Value second = {}, Value third = {});

    Value both(Value a, Value b);
    Value either(Value a, Value b) { return negated(both(negated(a), negated(b))); }
    Value implies(Value a, Value b) { return either(negated(a), b); }
    Value select(Value condition, Value ifTrue, Value ifFalse);
    /// No two guards may hold at once. The last alternative also applies when none holds.
    Value choose(std::span<const Case> alternatives);

    /// As `choose`, for constant Bools of whose guards exactly one holds.
    Value truthOf(std::span<const Case> outcomes);
    /// The same number, as a choice between constants if its range holds few. Whatever is made of it then folds.
    Value spelledOut(Value number);

    Value add(Value a, Value b) { return binary(Operator::Add, a, b); }
    Value subtract(Value a, Value b) { return binary(Operator::Subtract, a, b); }
    Value equal(Value a, Value b) { return binary(Operator::Equal, a, b); }
    Value less(Value a, Value b) { return binary(Operator::Less, a, b); }
    Value lessEqual(Value a, Value b) { return binary(Operator::LessEqual, a, b); }
    /// Equality that tells the two zeros apart and holds for NaN.
    Value identical(Value a, Value b);

    Literals literals;

private:
    /// A term plus a constant.
    struct Offset {
        Value base;
        Bits amount;
    };

    struct ByContent {
        const std::deque<Term>* terms;
        std::size_t operator()(TermId id) const;
        bool operator()(TermId a, TermId b) const;
    };

    // terms.cpp
    Value fold(const Term& term);
    std::optional<Value> foldCases(const Term& term);
    Value intern(const Term& term);
    // logic.cpp
    [[nodiscard]] const Term* asConjunction(Value value) const;
    std::optional<Value> absorb(Value compound, Value other);
    Value selectBool(Value condition, Value ifTrue, Value ifFalse);
    Value selectWithoutCases(Value condition, Value ifTrue, Value ifFalse);
    std::vector<Case> casesOfChoice(std::span<const Case> alternatives);
    std::vector<Case> grouped(std::vector<Case> cases);
    // operators.cpp
    [[nodiscard]] Offset offsetOf(Value value) const;
    Value plain(Operator op, Value left, Value right);
    Value logical(Operator op, Value left, Value right);
    Value sameAddress(Value left, Value right);
    std::optional<Value> asInteger(Value number);
    Value floating(Operator op, Value left, Value right);
    Value compareIntegers(Operator op, Value left, Value right);
    Value sum(Value left, Value right);
    Value difference(Value left, Value right);
    Value arithmetic(Operator op, Value left, Value right);

    /// More values than this are not worth telling apart, except for addresses.
    static constexpr std::size_t mostCases = 64;

    std::deque<Term> terms_;
    std::unordered_set<TermId, ByContent, ByContent> unique_{0, ByContent{&terms_}, ByContent{&terms_}};
    std::vector<bool> inCone_;
};

} // namespace jhorn::solver::symbolic
