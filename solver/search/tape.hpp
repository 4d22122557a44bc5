#pragma once

#include "solver/search/picker.hpp"

#include <array>

namespace jhorn::solver {

/// The inputs of one run: first those that are given, then values made up in a style. It keeps what was drawn.
class Tape final : public ir::InputSource {
public:
    explicit Tape(Picker& picker) : picker_(picker) {}

    void load(ir::Inputs given, const Style& rest);
    const ir::InputValue* draw(ir::Type type) override;
    /// Drops what the run did not draw.
    const ir::Inputs& drawn();

private:
    Picker& picker_;
    ir::Inputs values_;
    Style rest_;
    std::size_t next_ = 0;
    /// By type: where a value of it was last drawn, or `none`.
    std::array<std::size_t, static_cast<std::size_t>(ir::Type::Count)> latest_{};
};

} // namespace jhorn::solver
