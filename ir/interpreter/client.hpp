// The harness's notes of what its client does, as Java statements.
//
// A note is an expression in which `$0`, `$1`, ... stand for values, made before the step is taken. Two patterns
// amend the step before them: `=Type` gives its result, and `catch` says that it threw and the client went on.
//
// A callback is noted as `new Type() {header;header;}`. When its method is called, the note `enter` gives the object
// and the number of the header, and the steps up to the note `return` or `return $0` belong to that call.
#pragma once

#include "ir/interpreter/heap.hpp"

#include <map>

namespace jhorn::ir {

class Client {
public:
    Client(const Program& program, const Heap& heap) : program_(program), heap_(heap) {}

    /// The values are constants.
    void note(std::string_view pattern, std::span<const Operand> values);
    /// Line by line.
    [[nodiscard]] std::vector<std::string> statements() const;

private:
    using Lines = std::vector<std::string>;

    struct Action {
        std::string expression;
        std::string resultType;
        std::string resultName; ///< Empty until a later step uses the result.
        bool threw = false;
        std::vector<std::size_t> calls; ///< Of the callback that it makes.
    };

    /// The client's main program, or one call of a callback.
    struct Script {
        std::size_t method = 0;
        std::vector<std::size_t> actions;
        std::string exit; ///< Empty if the run ended first.
    };

    Action& lastAction();
    std::string substitute(std::string_view pattern, std::span<const Operand> values);
    std::string expressionFor(const Operand& value);
    std::string stringExpression(Bits string);
    std::string freshName(std::string_view type);
    [[nodiscard]] Lines linesOf(const Script& script) const;
    [[nodiscard]] Lines linesOf(const Action& action) const;
    [[nodiscard]] Lines callbackLines(const Action& action) const;
    [[nodiscard]] Lines callbackBody(const Action& action, std::size_t method) const;

    const Program& program_;
    const Heap& heap_;
    std::vector<Action> actions_;
    std::vector<Script> scripts_{1};
    /// The scripts that are under way, innermost last.
    std::vector<std::size_t> running_{0};
    /// Whether a callback mentions a variable. Then all variables are fields, which it can see and assign.
    bool needsFields_ = false;
    /// By object: the first action that gave it.
    std::map<Bits, std::size_t> producers_;
    std::map<std::string, int> nameCounts_;
    std::map<std::u16string_view, Bits> strings_;
};

} // namespace jhorn::ir
