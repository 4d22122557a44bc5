// Answers and programs as bytes, for their way between a process and its forked copies.
#pragma once

#include "ir/program.hpp"
#include "solver/answer.hpp"

namespace jhorn::solver {

std::string encode(const Answer& answer);
Answer decodeAnswer(std::string_view bytes);

std::string encode(const ir::Program& program);
ir::Program decodeProgram(std::string_view bytes);

} // namespace jhorn::solver
