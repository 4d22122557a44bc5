#pragma once

#include "ir/program.hpp"

namespace jhorn::solver {

/// The constants in the user's code, each once. What a program mentions is what its behaviour turns on.
struct Dictionary {
    explicit Dictionary(const ir::Program& program);

    std::vector<ir::Bits> integers; ///< Sorted, and never empty.
    std::vector<double> reals;
    std::vector<std::u16string_view> texts;
};

} // namespace jhorn::solver
