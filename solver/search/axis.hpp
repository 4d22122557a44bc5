#pragma once

#include "ir/interpreter/inputs.hpp"

#include <vector>

namespace jhorn::solver {

/// One number within a run's inputs that can be varied by degrees: a numeric input, or a text's length or one of its
/// units. A `long double` holds any of them exactly.
struct Axis {
    static constexpr std::size_t whole = SIZE_MAX;

    std::size_t input;
    std::size_t unit = whole;

    [[nodiscard]] long double read(const ir::Inputs& inputs) const;
    /// Sets the nearest value that the axis can have.
    void write(ir::Inputs& inputs, long double value) const;
};

std::vector<Axis> axesOf(const ir::Inputs& inputs);

} // namespace jhorn::solver
