#include "cli/commands/inference.hpp"

#include "cli/files.hpp"
#include "cli/progress.hpp"
#include "cli/time_limit.hpp"
#include "frontend/code_base.hpp"
#include "heapmodel/contracts/inference.hpp"
#include "ir/checker.hpp"
#include "ir/printer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace jhorn::cli {
namespace {

using solver::Clock;

/// Whether the name is an end of the signature, with or without its parameters, that begins after a dot.
bool isNamed(std::string signature, std::string name) {
    std::erase(signature, ' ');
    std::erase(name, ' ');
    if (name.find('(') == std::string::npos) signature.resize(std::min(signature.find('('), signature.size()));
    return ('.' + signature).ends_with('.' + name);
}

/// By function: whether to put its contract in words.
std::vector<bool> chooseContracts(const Options& options, const ir::CodeBase& code) {
    const bool describes = options.contracts || !options.pageFile.empty();
    std::vector<bool> isChosen;
    isChosen.reserve(code.methods.size());
    for (const ir::Method& method : code.methods)
        isChosen.push_back(describes && method.isGiven && method.kind == ir::Method::Kind::Source &&
                           (options.method.empty() || isNamed(method.signature, options.method)));
    const auto isWanted = [&](const ir::Omission& omission) { return isNamed(omission.method, options.method); };
    if (!options.method.empty() && std::ranges::count(isChosen, true) == 0 &&
        std::ranges::none_of(code.omissions, isWanted))
        throw usageError(fmt::format("no method with a body in the given files is named '{}'; write method, "
                                     "Class.method or package.Class.method, and <init> for a constructor",
                                     options.method));
    return isChosen;
}

std::vector<LeftOut> listLeftOut(const Inference& inference) {
    std::vector<LeftOut> items;
    items.reserve(inference.code.omissions.size());
    for (const ir::Omission& omission : inference.code.omissions)
        items.push_back({{omission.file, omission.line, omission.column}, omission.method, omission.reason});
    for (const contracts::MethodFinding& method : inference.findings.methods)
        if (method.status == contracts::Status::Skipped)
            items.push_back({inference.placeOf(method.function), inference.nameOf(method.function), method.reason});
    std::ranges::stable_sort(items, {}, &LeftOut::place);
    return items;
}

Inference inferContracts(const Options& options, ir::CodeBase code, solver::Deadline deadline, ProgressLine& progress) {
    const std::vector<bool> isChosen = chooseContracts(options, code);
    Inference inference{std::move(code)};
    inference.findings = contracts::infer(
        inference.code,
        {.threads = static_cast<unsigned>(options.request.resources.cores),
         .deadline = deadline,
         .describes = [&](ir::FunctionId id) -> bool { return isChosen[id]; },
         .explains = options.explains,
         .progress = [&](std::size_t done,
                         std::size_t all) { progress.show({fmt::format("{} of {} methods analysed", done, all)}); }});
    inference.leftOut = listLeftOut(inference);
    inference.timedOut = Clock::now() > deadline && Coverage(inference).skipped > 0;
    return inference;
}

Listing listCodeBase(const Options& options, const ir::CodeBase& code) {
    constexpr std::array kinds{"source", "generated", "dispatcher", "declared", "unknown"};
    ir::checkProgram(code.program);
    Listing listing;
    for (const auto& [file, line, column, method, reason] : code.omissions)
        listing.text += fmt::format("// {}:{}:{}: {} is left out: {}\n", file, line, column,
                                    method.empty() ? "the file" : method, reason);
    for (ir::FunctionId id = 0; id < code.methods.size(); ++id) {
        const ir::Method& method = code.methods[id];
        if (!method.isGiven && !options.showLibrary) continue;
        listing.text += fmt::format("{}// {}: {}\n", listing.text.empty() ? "" : "\n",
                                    kinds.at(static_cast<std::size_t>(method.kind)), method.signature);
        if (method.kind <= ir::Method::Kind::Dispatcher)
            listing.text += ir::printFunction(code.program, code.program.functions[id]);
    }
    return listing;
}

} // namespace

Findings runOnCodeBase(const Options& options, solver::Deadline deadline, Statistics& statistics) {
    ProgressLine progress;
    const Clock::time_point start = Clock::now();
    const solver::Deadline halfway = partOfTheWayTo(deadline, 50);
    ir::CodeBase code = frontend::compileCodeBase(
        {.paths = options.frontend.paths, .deadline = halfway, .progress = [&](std::size_t count) {
             progress.show({fmt::format("{} methods read", count)});
         }});
    const Clock::time_point compiled = Clock::now();
    statistics.stages = {{"front end", compiled - start}};
    statistics.counts = {{"files parsed", code.program.files.size()}, {"functions", code.methods.size()}};
    if (options.command == Command::Ir) return listCodeBase(options, code);

    // The methods that have begun at the deadline still have to end, and the result has to be written.
    Inference inference = inferContracts(options, std::move(code), partOfTheWayTo(deadline, 90), progress);
    inference.timedOut |= compiled > halfway;
    statistics.stages.push_back({"analysis", Clock::now() - compiled});
    return inference;
}

} // namespace jhorn::cli
