#include "cli/report/infer_text.hpp"

#include "cli/report/failure_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace jhorn::cli {
namespace {

/// More methods in a row than this, left out of one file for one reason, take one line.
constexpr std::ptrdiff_t mostListed = 3;

std::string describe(const Place& place) {
    return place.line == 0 ? place.file : fmt::format("{}:{}:{}", place.file, place.line, place.column);
}

std::string conjunction(const Lines& formulas) {
    return formulas.empty() ? "nothing" : fmt::format("{}", fmt::join(formulas, " && "));
}

void describeCase(const contracts::CaseText& one, bool isOnly, Lines& lines) {
    const std::string guard = one.when.empty() ? (isOnly ? "" : "otherwise ") : fmt::format("when {}, ", one.when);
    lines.push_back(fmt::format("{}requires {}", guard, conjunction(one.requirements)));
    for (const std::string& ending : one.endings)
        lines.push_back(fmt::format("{}{}{}{}", guard.empty() ? "" : "  ", &ending == &one.endings.front() ? "" : "or ",
                                    ending.starts_with("throws ") ? "" : "ensures ", ending));
}

std::string describeReport(const Inference& inference, const contracts::Report& report) {
    Lines lines{fmt::format("{} | {}", report.position.line, codeAt(inference.code.program, report.position)),
                "in " + inference.nameOf(report.function)};
    for (const contracts::TraceStep& step : report.trace) {
        const Place place = inference.placeOf(step.position);
        lines.push_back(place.file.empty() ? step.message : fmt::format("{}: {}", describe(place), step.message));
    }
    return section(
        fmt::format("{}: {}: {}", describe(inference.placeOf(report.position)), ruleOf(report.kind).id, report.message),
        lines);
}

std::string describeMethod(const Inference& inference, const contracts::MethodFinding& method) {
    return section(
        fmt::format("{} ({})", inference.nameOf(method.function), describe(inference.placeOf(method.function))),
        describeContract(method));
}

Lines describeLeftOut(const std::vector<LeftOut>& items) {
    Lines lines;
    for (auto item = items.begin(); item != items.end();) {
        const auto end = std::find_if(item, items.end(), [&](const LeftOut& other) {
            return other.place.file != item->place.file || other.reason != item->reason;
        });
        const bool isMany = end - item > mostListed;
        std::string what = item->method.empty() ? "the whole file" : item->method;
        if (isMany) what += fmt::format(" and {} more", end - item - 1);
        lines.push_back(fmt::format("{}: {}: {}", describe(item->place), what, item->reason));
        item = isMany ? end : item + 1;
    }
    return lines;
}

} // namespace

Lines describeContract(const contracts::MethodFinding& method) {
    const contracts::ContractText& contract = *method.contract;
    Lines lines;
    for (const contracts::CaseText& one : contract.cases) describeCase(one, contract.cases.size() == 1, lines);
    const auto list = [&](std::string_view label, const Lines& fields) {
        if (!fields.empty()) lines.push_back(fmt::format("{} {}", label, fmt::join(fields, ", ")));
    };
    list("reads", contract.reads);
    list("writes", contract.writes);
    list("frame", contract.frame);
    if (lines.empty()) lines.emplace_back("has no case");
    if (method.status == contracts::Status::Partial) lines.push_back("partial: " + method.reason);
    for (const contracts::CallText& call : contract.calls) {
        lines.push_back(fmt::format("line {} calls {}", call.position.line, call.callee));
        lines.push_back("  anti-frame: " + conjunction(call.antiFrame));
        lines.push_back("  frame: " + conjunction(call.frame));
    }
    return lines;
}

std::string summaryOf(const Inference& inference) {
    const Coverage coverage(inference);
    std::string text =
        fmt::format("{}, {}, {}: {} complete, {} partial, {} skipped.", countOf(inference.code.givenFiles, "file"),
                    countOf(inference.code.givenLines, "line"), countOf(coverage.methods(), "method"),
                    coverage.complete, coverage.partial, coverage.skipped);
    if (coverage.unreadFiles > 0)
        text += fmt::format(" {} could not be read.", countOf(coverage.unreadFiles, "other file"));
    return text + (inference.timedOut ? "\nThe time ran out; give a larger --timeout, or none." : "");
}

std::string describeInference(const Inference& inference) {
    const std::vector<contracts::Report>& reports = inference.findings.reports;
    std::string text = fmt::format("{}{}.\n", reports.empty() ? "No report" : countOf(reports.size(), "report"),
                                   inference.leftOut.empty() ? "" : "; some code was left out");
    for (const contracts::Report& report : reports) text += describeReport(inference, report);
    for (const contracts::MethodFinding& method : inference.findings.methods)
        if (method.contract) text += describeMethod(inference, method);
    return text + section("Left out", describeLeftOut(inference.leftOut)) + "\n" + summaryOf(inference) + "\n";
}

} // namespace jhorn::cli
