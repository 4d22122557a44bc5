// What all paths through one method share.
#pragma once

#include "heapmodel/contracts/contract.hpp"
#include "heapmodel/contracts/findings.hpp"

namespace jhorn::heapmodel::contracts {

class Library;

/// A report, unless no call reaches it, or it is doubtful and some path gets past its block.
struct Suspect {
    Report::Kind kind;
    ir::BlockId block;
    ir::Position position;
    bool doubtful = false;
    Trace origin;
    // Of a null.
    Trace use;               ///< Down to the dereference.
    std::string requirement; ///< Of the callee, if it is passed to one.
    // Of a leak: how the method ends.
    ir::Position exit;
    bool throws = false;

    Reached isReached = std::make_shared<std::atomic<bool>>(true);
};

/// What a method's analysis may know of the others.
struct Surroundings {
    const Declarations& declarations;
    const Library& library;
    /// Null if there is none to use.
    std::function<const Contract*(ir::FunctionId)> contractOf;
    /// The methods that may call back into this one.
    std::vector<ir::FunctionId> cycle;
    /// Whether every call of this method will be held against its contract.
    bool knowsCallers = false;
};

struct Analysis {
    Analysis(const Surroundings& given, ir::FunctionId analysed)
        : surroundings(given), code(given.declarations.code), function(analysed), contract(given.declarations),
          terms(contract.terms) {}

    void noteGap(Gap::Kind kind, ir::FunctionId callee = ir::none, std::string_view text = {}) {
        if (!contract.gap) contract.gap = Gap{kind, position, callee, text};
    }

    /// How many paths to keep apart: fewer, the more the method has cost so far.
    [[nodiscard]] std::size_t stateLimit() const {
        return steps < 4'000 ? 16 : steps < 10'000 ? 8 : steps < 25'000 ? 4 : 2;
    }

    const Surroundings& surroundings;
    const ir::CodeBase& code;
    ir::FunctionId function;
    Contract contract;
    Terms& terms;

    ir::BlockId block = 0;
    bool isInLoop = false;
    ir::Position position;
    /// The work done so far. It does not depend on the machine, so neither do the findings.
    std::size_t steps = 0;
    std::vector<Suspect> suspects;
};

} // namespace jhorn::heapmodel::contracts
