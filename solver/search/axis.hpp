#pragma once

#include "ir/interpreter/inputs.hpp"

#include <vector>

namespace jhorn::solver {

/// One number within a run's inputs that can be varied by degrees: a numeric input, or a text's length, one of its
/// units, or the numeral that it is. A `long double` holds any of them exactly.
struct Axis {
    enum class Kind : std::uint8_t { Number, Length, Unit, Numeral };

    Kind kind;
    std::size_t input;
    std::size_t unit = 0;

    /// The inputs may have changed since it was found in them.
    [[nodiscard]] bool existsIn(const ir::Inputs& inputs) const;

    [[nodiscard]] long double read(const ir::Inputs& inputs) const;
    /// Sets the nearest value that the axis can have.
    void write(ir::Inputs& inputs, long double value) const;
};

std::vector<Axis> axesOf(const ir::Inputs& inputs);

} // namespace jhorn::solver
