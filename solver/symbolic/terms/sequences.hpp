// Texts and array contents of any length.
//
// A sequence is a term that says how it was built. Reading it follows that recipe down to constants and to texts
// that are unknown as a whole, such as inputs, so the solver sees only numbers: lengths and single characters.
#pragma once

#include "solver/symbolic/terms/terms.hpp"

#include <map>
#include <stdexcept>

namespace jhorn::solver::symbolic {

/// The path cannot be followed further. The message says which limit it met.
struct TooComplex : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class Sequences {
public:
    explicit Sequences(Terms& terms) : terms_(terms) {}

    /// An element of an array, or a Char of a text.
    Value read(Value sequence, Value index, Type type);
    Value write(Value elements, Value index, Value value);
    /// Elements whose every read is a new unknown, which covers more runs than there are.
    Value anyElements() { return terms_.make(Kind::Forgotten, Type::Ref, integer(terms_.size())); }

    Value length(Value text) { return measure(text).length; }
    /// Whether the length of the text, and of all it was made from, fits an int. Otherwise no JVM can hold it.
    Value fits(Value text) { return measure(text).fits; }

    Value concat(Value left, Value right);
    Value substring(Value text, Value begin, Value end);
    Value equals(Value a, Value b);
    Value indexOf(Value text, Value part, Value from);

    /// Whether the two have the same character at the index, or the first has none there.
    Value agreeAt(Value a, Value b, Value index);
    /// Whether `part` stands in the text at an index that is at least `from`.
    Value occursAt(Value text, Value part, Value from, Value index);

private:
    struct Measure {
        Value length;
        Value fits;
    };

    [[nodiscard]] const Term& recipeOf(Value sequence) const;
    Measure measure(Value text);
    Measure measureAnew(Value text);
    Value decimalLength(Value number);
    Value readAnew(Value sequence, Value index, Type type);
    Value readLiteral(Value text, Value index);
    std::optional<Value> equalsPrinted(const Term& printed, std::u16string_view text);

    Terms& terms_;
    std::unordered_map<TermId, Measure> measures_;
    std::map<std::pair<Value, Value>, Value> reads_;
};

} // namespace jhorn::solver::symbolic
