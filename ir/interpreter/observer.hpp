#pragma once

#include "ir/statements.hpp"

#include <span>
#include <string_view>

namespace jhorn::ir {

/// Names a statement or a branch together with the call in the user's code that led to its function.
using Site = std::uint64_t;

/// Watches a run. Override what you need.
class Observer {
public:
    virtual ~Observer() = default;

    /// Stream 1 is standard output, 2 standard error.
    virtual void printed(int /*stream*/, std::u16string_view /*text*/) {}
    virtual void pushed(const Push& /*push*/, std::span<const Bits> /*keys*/, std::span<const Bits> /*values*/) {}

    /// Just before an input is drawn.
    virtual void drawing(Site /*site*/) {}
    virtual void branched(Site /*site*/, const Position& /*position*/, bool /*taken*/) {}
    /// Of two numbers; `type` is the left one's.
    virtual void compared(Site /*site*/, Operator /*op*/, Type /*type*/, Bits /*left*/, Bits /*right*/) {}
    /// By StringEquals, or by IndexOf with the part on the right.
    virtual void comparedTexts(Site /*site*/, IntrinsicOp /*op*/, std::u16string_view /*left*/,
                               std::u16string_view /*right*/) {}
};

/// Collects what a run prints on standard output.
class OutputRecorder : public Observer {
public:
    void printed(int stream, std::u16string_view text) override {
        if (stream == 1) output += text;
    }

    std::u16string output;
};

} // namespace jhorn::ir
