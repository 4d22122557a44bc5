// The searches as work for child processes, with their share of the time.
#pragma once

#include "solver/portfolio/portfolio.hpp"
#include "solver/search/search.hpp"
#include "solver/spacer/horn_engine.hpp"

namespace jhorn::solver {

Answer answerOf(const ir::Program& program, const SearchResult& result);
/// The counts under the names that Answer::statistics has for them.
std::map<std::string, std::uint64_t> countsOf(const heapmodel::Statistics& statistics);

// Each of these returns an encoded Answer, and refers to its arguments.
Attempt concreteAttempt(const ir::Program& program, ConcreteSearch& search, const Request& request);
Attempt symbolicAttempt(const ir::Program& program, const Request& request);

/// Runs one piece of work in a child process. Gives nothing at the deadline.
/// Throws std::bad_alloc if it passes the memory cap, and InternalError if it throws or crashes.
std::optional<std::string> runIsolated(Attempt attempt, const Resources& resources, Deadline deadline);

} // namespace jhorn::solver
