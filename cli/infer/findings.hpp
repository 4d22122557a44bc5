// What `jhorn infer` finds, before it is put as text, JSON or SARIF.
#pragma once

#include "cli/diagnostics.hpp"
#include "heapmodel/contracts/findings.hpp"
#include "ir/code_base.hpp"

#include <string>
#include <vector>

namespace jhorn::cli {

namespace contracts = heapmodel::contracts;

/// A file or method that has no contract.
struct LeftOut {
    Place place;
    std::string method; ///< Empty for a whole file.
    std::string reason;
};

struct Inference {
    ir::CodeBase code;
    contracts::Findings findings;
    /// By the front end or by the analysis, in the order of their places.
    std::vector<LeftOut> leftOut;
    bool timedOut = false;

    [[nodiscard]] Place placeOf(ir::Position position) const { return cli::placeOf(code.program.files, position); }
    [[nodiscard]] Place placeOf(ir::FunctionId id) const { return placeOf(code.program.functions[id].position); }
    [[nodiscard]] const std::string& nameOf(ir::FunctionId id) const { return code.methods[id].signature; }
};

/// How much of the given code was analysed.
struct Coverage {
    explicit Coverage(const Inference& inference);

    std::size_t complete = 0;
    std::size_t partial = 0;
    std::size_t skipped = 0;
    std::size_t unreadFiles = 0;

    [[nodiscard]] std::size_t methods() const { return complete + partial + skipped; }
};

Rule ruleOf(contracts::Report::Kind kind);
std::string_view nameOf(contracts::Status status);
Diagnostics diagnose(const Inference& inference);

} // namespace jhorn::cli
