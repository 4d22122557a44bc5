#pragma once

#include "ir/interpreter/client.hpp"
#include "ir/interpreter/interpreter.hpp"

#include <unordered_map>

namespace jhorn::ir {

/// Notes what happens in one run of an interpreter, and then tells it in the user's terms.
class Transcript {
public:
    Transcript(const Program& program, const Interpreter& interpreter);

    void drew(const InputValue& value, bool fromVerifier);
    /// Returns the bytes that the note takes.
    std::size_t createdException(Bits exception);
    void noted(const Intrinsic& clientStep);

    Run finish(const Outcome& outcome);

private:
    using Places = std::vector<Interpreter::Place>;

    Failure describeFailure(const Outcome& outcome);
    /// Zero if Throwable has no such field in this program.
    [[nodiscard]] Bits fieldOf(Bits exception, std::string_view name) const;
    [[nodiscard]] std::optional<std::string> messageOf(Bits exception) const;
    std::string show(const Operand& operand);

    const Program& program_;
    const Interpreter& interpreter_;
    std::vector<DrawnInput> inputs_;
    std::unordered_map<Bits, Places> creations_;
    std::unordered_map<Bits, std::size_t> objectNumbers_;
    Client client_;
};

} // namespace jhorn::ir
