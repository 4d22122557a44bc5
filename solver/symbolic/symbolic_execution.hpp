#pragma once

#include "ir/program.hpp"
#include "solver/answer.hpp"

namespace jhorn::solver {

/// Runs a lowered program on symbolic inputs. Unsafe comes with inputs that the interpreter saw fail; Safe means that
/// every path ended without failing. It may overrun the deadline while Z3 is at work.
Answer executeSymbolically(const ir::Program& program, Deadline deadline);

} // namespace jhorn::solver
