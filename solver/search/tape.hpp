#pragma once

#include "ir/interpreter/run.hpp"
#include "solver/search/feedback.hpp"
#include "solver/search/picker.hpp"

#include <array>

namespace jhorn::solver {

/// Among the given inputs of a tape, it stands for one that is to be made up.
inline ir::InputValue blank() {
    return {ir::Type::Count};
}

/// What starting a run on these inputs costs, in steps.
std::uint64_t stepsToSetUp(const ir::Inputs& inputs);
/// What it costs to check that a failing run does not hang on rounding.
std::uint64_t stepsToCheckRounding(const ir::Usage& usage);
std::uint64_t digestOf(const ir::Inputs& inputs);

/// The inputs of one run: first those that are given, then values made up in a style. It keeps what was drawn.
class Tape final : public ir::InputSource {
public:
    Tape(Picker& picker, Feedback& feedback) : picker_(picker), feedback_(feedback) {}

    void load(ir::Inputs given, const Style& rest);
    const ir::InputValue* draw(ir::Type type) override;
    /// From now on, only zeros follow that many inputs.
    void limitTo(std::size_t count) { mostInputs_ = count; }
    /// Drops what the run did not draw.
    const ir::Inputs& drawn();

private:
    ir::InputValue madeUp(ir::Type type);

    Picker& picker_;
    Feedback& feedback_;
    ir::Inputs values_;
    Style rest_;
    std::size_t next_ = 0;
    std::size_t mostInputs_ = SIZE_MAX;
    /// By type: where a value of it was last drawn, or `none`.
    std::array<std::size_t, static_cast<std::size_t>(ir::Type::Count)> latest_{};
};

} // namespace jhorn::solver
