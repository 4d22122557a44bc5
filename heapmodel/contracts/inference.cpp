#include "heapmodel/contracts/inference.hpp"

#include "heapmodel/contracts/execution/recursion.hpp"
#include "heapmodel/contracts/schedule.hpp"
#include "heapmodel/contracts/words/contract_text.hpp"
#include "heapmodel/contracts/words/explanation.hpp"
#include "heapmodel/contracts/words/reports.hpp"

#include <algorithm>
#include <mutex>
#include <tuple>

namespace jhorn::heapmodel::contracts {
namespace {

bool isListed(const ir::Method& method) {
    return method.isGiven && method.kind == ir::Method::Kind::Source;
}

std::vector<ir::FunctionId> givenMethods(const ir::CodeBase& code) {
    std::vector<ir::FunctionId> given;
    for (ir::FunctionId function = 0; function < code.methods.size(); ++function)
        if (isListed(code.methods[function])) given.push_back(function);
    return given;
}

class Inference {
public:
    Inference(const ir::CodeBase& code, const Options& options) : code_(code), options_(options) {}
    Findings run();

private:
    Surroundings surroundingsOf(const std::vector<ir::FunctionId>& group) const;
    void analyse(const std::vector<ir::FunctionId>& group);
    void record(const Surroundings& surroundings, ir::FunctionId function, const std::vector<Suspect>& faults,
                bool isLate);

    const ir::CodeBase& code_;
    const Options& options_;
    Declarations declarations_{code_};
    Library library_{declarations_};
    Schedule schedule_{code_, library_, givenMethods(code_)};
    std::size_t functionCount_ = schedule_.functionCount();
    /// By function. Each is written once, before any other group can read it.
    std::vector<std::unique_ptr<const Contract>> contracts_{code_.methods.size()};

    std::mutex mutex_;
    Findings findings_;
    std::vector<std::pair<ir::FunctionId, Suspect>> faults_;
    std::size_t done_ = 0;
};

Surroundings Inference::surroundingsOf(const std::vector<ir::FunctionId>& group) const {
    const auto contractOf = [this, &group](ir::FunctionId callee) -> const Contract* {
        const bool isReady =
            std::ranges::any_of(group, [&](ir::FunctionId member) { return schedule_.uses(member, callee); });
        return isReady ? contracts_[callee].get() : nullptr;
    };
    const bool isCycle = group.size() > 1 || schedule_.uses(group.front(), group.front());
    return {declarations_, library_, contractOf, isCycle ? group : std::vector<ir::FunctionId>{},
            !isCycle && schedule_.hasAllCallersOf(group.front())};
}

void Inference::analyse(const std::vector<ir::FunctionId>& group) {
    const Surroundings surroundings = surroundingsOf(group);
    const bool isLate = std::chrono::steady_clock::now() >= options_.deadline;
    std::vector<Analysed> results(group.size());
    if (!isLate && surroundings.cycle.empty())
        results.front() = analyseMethod(surroundings, group.front());
    else if (!isLate)
        results = analyseCycle(surroundings);
    for (std::size_t i = 0; i < group.size(); ++i) {
        if (!results[i].contract) continue;
        results[i].contract->terms.freeze();
        contracts_[group[i]] = std::make_unique<const Contract>(std::move(*results[i].contract));
    }
    for (std::size_t i = 0; i < group.size(); ++i) record(surroundings, group[i], results[i].faults, isLate);
}

void Inference::record(const Surroundings& surroundings, ir::FunctionId function, const std::vector<Suspect>& faults,
                       bool isLate) {
    const ir::Method& method = code_.methods[function];
    MethodFinding finding{function, Status::Skipped, isLate ? "the time ran out" : "it has too many paths"};
    if (const Contract* contract = contracts_[function].get(); contract != nullptr && isListed(method)) {
        finding.status = contract->gap ? Status::Partial : Status::Complete;
        finding.reason = contract->gap ? describe(code_, *contract->gap) : "";
        if (options_.describes && options_.describes(function)) {
            finding.contract = describe(*contract, function);
            if (options_.explains) finding.contract->calls = explainCalls(surroundings, function);
        }
    }
    const std::scoped_lock lock(mutex_);
    if (isListed(method)) {
        findings_.methods.push_back(std::move(finding));
        for (const Suspect& fault : faults) faults_.emplace_back(function, fault);
    }
    if (options_.found && contracts_[function]) options_.found(function, *contracts_[function]);
    if (options_.progress) options_.progress(++done_, functionCount_);
}

Findings Inference::run() {
    schedule_.run(options_.threads, [this](const std::vector<ir::FunctionId>& group) { analyse(group); });
    for (const auto& [function, fault] : faults_)
        if (*fault.isReached) findings_.reports.push_back(reportOf(code_, function, fault));

    const auto placeOf = [&](ir::Position position) {
        return std::tuple(std::string_view(code_.program.files[position.file].path), position.line, position.column);
    };
    std::ranges::sort(findings_.methods, {}, [&](const MethodFinding& method) {
        return std::pair(placeOf(code_.program.functions[method.function].position), method.function);
    });
    std::ranges::stable_sort(findings_.reports, {}, [&](const Report& report) {
        return std::tuple(placeOf(report.position), report.kind, report.function);
    });
    // Several paths may fail at one place, and a `finally` block or a field's initialiser is lowered more than once.
    const auto repeats = std::ranges::unique(
        findings_.reports, {}, [](const Report& report) { return std::pair(report.position, report.kind); });
    findings_.reports.erase(repeats.begin(), repeats.end());
    return std::move(findings_);
}

} // namespace

Findings infer(const ir::CodeBase& code, const Options& options) {
    return Inference(code, options).run();
}

} // namespace jhorn::heapmodel::contracts
