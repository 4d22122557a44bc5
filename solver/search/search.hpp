// Looking for a failing run by running the program. Budgets are counted in steps and choices are seeded, so a search
// that is not cut short by its deadline always gives the same result.
#pragma once

#include "ir/interpreter/run.hpp"

#include <memory>

namespace jhorn::solver {

struct SearchResult {
    /// A run that fails, shrunk.
    std::optional<ir::Run> failing;
    /// Every possible run was made and ended, exactly and with no failure but ignored ones: the program is safe.
    bool exhausted = false;
    /// The first run that met an Unsupported, or whose failure rounding decides.
    std::optional<ir::Run> unsupported;
    /// Since the search began.
    std::uint64_t runs = 0;
    std::uint64_t steps = 0;
};

class ConcreteSearch {
public:
    /// The program must outlive the search.
    explicit ConcreteSearch(const ir::Program& program, std::uint64_t seed = 0);
    ~ConcreteSearch();

    /// Searches for a few milliseconds, which is enough for most bugs.
    SearchResult burst(ir::Deadline deadline);
    /// Goes on from where the last call stopped, until there is a result, `steps` more are spent or the deadline comes.
    /// It also returns when nothing is left to try.
    SearchResult resume(ir::Deadline deadline, std::uint64_t steps = UINT64_MAX);

    /// From now on, a failure of this kind at this place only ends its run.
    void ignore(const ir::Failure& failure);

private:
    class Strategies;
    std::unique_ptr<Strategies> strategies_;
};

/// Runs the program on a solver's guess (see HintedInputs). A failure is returned shrunk, unless rounding decides it.
ir::Run replay(const ir::Program& program, const ir::Inputs& hint, ir::Deadline deadline);

} // namespace jhorn::solver
