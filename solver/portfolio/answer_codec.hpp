// Answers as bytes, for their way from a child process to its parent.
#pragma once

#include "solver/answer.hpp"

namespace jhorn::solver {

std::string encode(const Answer& answer);
Answer decodeAnswer(const std::string& bytes);

} // namespace jhorn::solver
