// The harness's notes of what its client does, as Java statements.
//
// A note is an expression in which `$0`, `$1`, ... stand for values, made before the step is taken. Two patterns
// amend the step before them: `=Type` gives its result, and `catch` says that it threw and the client went on.
#pragma once

#include "ir/interpreter/heap.hpp"

#include <map>

namespace jhorn::ir {

class Client {
public:
    Client(const Program& program, const Heap& heap) : program_(program), heap_(heap) {}

    /// The values are constants.
    void note(std::string_view pattern, std::span<const Operand> values);
    [[nodiscard]] std::vector<std::string> statements() const;

private:
    struct Action {
        std::string expression;
        std::string resultType;
        std::string resultName; ///< Empty until a later step uses the result.
        bool threw = false;
    };

    std::string substitute(std::string_view pattern, std::span<const Operand> values);
    std::string expressionFor(const Operand& value);
    std::string stringExpression(Bits string);
    std::string freshName(std::string_view type);

    const Program& program_;
    const Heap& heap_;
    std::vector<Action> actions_;
    /// By object: the first action that gave it.
    std::map<Bits, std::size_t> producers_;
    std::map<std::string, int> nameCounts_;
    std::map<std::u16string_view, Bits> strings_;
};

} // namespace jhorn::ir
