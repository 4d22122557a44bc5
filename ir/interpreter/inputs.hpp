// The values that a run draws, and where they come from.
#pragma once

#include "ir/values.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace jhorn::ir {

struct InputValue {
    Type type = Type::Int;
    Bits bits = 0;       ///< Unless it is a Ref.
    std::u16string text; ///< Of a Ref, which is a String.

    auto operator<=>(const InputValue&) const = default;
};

using Inputs = std::vector<InputValue>;

/// As Java prints it, but a char as its code and a string as a literal.
std::string printInput(const InputValue& value);
/// `true, 3, "a"`
std::string printInputs(std::span<const InputValue> values);
/// Reads what `printInput` prints.
std::optional<InputValue> parseInput(std::string_view item, Type type);

/// The nearest value of another type. A number stands for a String of that length, and the other way round.
InputValue coerce(const InputValue& value, Type type);

class InputSource {
public:
    virtual ~InputSource() = default;
    /// The next input, of that type and valid until the next call; null if there is none.
    /// Then a call of Verifier ends the run, and any other input, such as `args` or the clock, is zero or empty.
    virtual const InputValue* draw(Type type) = 0;
};

/// Exactly the values that a user listed, in the form of `printInputs`.
/// Throws InputError if the list is malformed, or when a value does not fit the type that is drawn.
class ListedInputs final : public InputSource {
public:
    explicit ListedInputs(std::string_view list);
    const InputValue* draw(Type type) override;

private:
    std::vector<std::string> items_;
    std::size_t next_ = 0;
    InputValue current_;
};

/// A guess, such as a solver's: each value is coerced to the type that is drawn, and zeros follow the last.
class HintedInputs final : public InputSource {
public:
    explicit HintedInputs(Inputs hint) : hint_(std::move(hint)) {}
    const InputValue* draw(Type type) override;

private:
    Inputs hint_;
    std::size_t next_ = 0;
    InputValue current_;
};

} // namespace jhorn::ir
