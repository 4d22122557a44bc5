// What inference finds, in words and positions.
#pragma once

#include "ir/program.hpp"

namespace jhorn::heapmodel::contracts {

/// Formulas are in Java's syntax with source names, and those of one list all hold.
struct CaseText {
    /// Empty if the case always applies, or, in the last of several, whenever no other does.
    std::string when;
    std::vector<std::string> requirements;
    /// One entry for each way that the method can end, such as `result == null` or `throws IOException`.
    std::vector<std::string> endings;
};

/// How bi-abduction went at one call.
struct CallText {
    ir::Position position;
    std::string callee;
    std::vector<std::string> antiFrame;
    std::vector<std::string> frame;
};

struct ContractText {
    std::vector<CaseText> cases;
    std::vector<std::string> reads;
    std::vector<std::string> writes;
    std::vector<std::string> frame;
    std::vector<CallText> calls; ///< With `explains`.
};

enum class Status : std::uint8_t {
    Complete, ///< The contract covers every run that meets it.
    Partial,  ///< It dropped a path, or rests on a guess about unknown code.
    Skipped,  ///< There is none.
};

struct MethodFinding {
    ir::FunctionId function;
    Status status;
    std::string reason;                   ///< Why it is not complete.
    std::optional<ContractText> contract; ///< If `describes` chose it, and it was not skipped.
};

struct TraceStep {
    ir::Position position;
    std::string message;
};

struct Report {
    enum class Kind : std::uint8_t { NullDereference, ResourceLeak };
    Kind kind;
    ir::FunctionId function;
    ir::Position position;
    std::string message;
    /// From the origin of the null or the resource, through the calls, to where it is needed or lost.
    std::vector<TraceStep> trace;
};

/// Of the Source methods of the given files, in the order of their positions.
struct Findings {
    std::vector<MethodFinding> methods;
    std::vector<Report> reports;
};

} // namespace jhorn::heapmodel::contracts
