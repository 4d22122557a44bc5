#include "cli/report/infer_json.hpp"

#include <nlohmann/json.hpp>

#include <utility>

namespace jhorn::cli {
namespace {

using Json = nlohmann::ordered_json;

Json at(const Place& place, Json json = Json::object()) {
    if (!place.file.empty()) json["file"] = place.file;
    if (place.line == 0) return json;
    json["line"] = place.line;
    json["column"] = place.column;
    return json;
}

Json reportOf(const Inference& inference, const contracts::Report& report) {
    Json json = at(inference.placeOf(report.position), {{"kind", ruleOf(report.kind).id}});
    json["method"] = inference.nameOf(report.function);
    json["message"] = report.message;
    Json& trace = json["trace"] = Json::array();
    for (const contracts::TraceStep& step : report.trace)
        trace.push_back(at(inference.placeOf(step.position), {{"message", step.message}}));
    return json;
}

Json contractOf(const Inference& inference, const contracts::ContractText& contract) {
    Json cases = Json::array();
    for (const contracts::CaseText& one : contract.cases)
        cases.push_back({{"when", one.when}, {"requires", one.requirements}, {"endings", one.endings}});
    Json json{
        {"cases", std::move(cases)}, {"reads", contract.reads}, {"writes", contract.writes}, {"frame", contract.frame}};
    for (const contracts::CallText& call : contract.calls)
        json["calls"].push_back(at(inference.placeOf(call.position),
                                   {{"callee", call.callee}, {"antiFrame", call.antiFrame}, {"frame", call.frame}}));
    return json;
}

Json methodOf(const Inference& inference, const contracts::MethodFinding& method) {
    Json json = at(inference.placeOf(method.function), {{"name", inference.nameOf(method.function)}});
    json["status"] = nameOf(method.status);
    if (method.status != contracts::Status::Complete) json["reason"] = method.reason;
    if (method.contract) json["contract"] = contractOf(inference, *method.contract);
    return json;
}

Json summaryOf(const Inference& inference) {
    const Coverage coverage(inference);
    return {{"files", inference.code.givenFiles}, {"lines", inference.code.givenLines}, {"methods", coverage.methods()},
            {"complete", coverage.complete},      {"partial", coverage.partial},        {"skipped", coverage.skipped},
            {"unreadFiles", coverage.unreadFiles}};
}

} // namespace

Json inferenceAsJson(const Inference& inference) {
    Json reports = Json::array();
    for (const contracts::Report& report : inference.findings.reports) reports.push_back(reportOf(inference, report));
    Json methods = Json::array();
    for (const contracts::MethodFinding& method : inference.findings.methods)
        methods.push_back(methodOf(inference, method));
    Json leftOut = Json::array();
    for (const auto& [place, method, reason] : inference.leftOut) {
        Json& entry = leftOut.emplace_back(at(place));
        if (!method.empty()) entry["method"] = method;
        entry["reason"] = reason;
    }
    return {{"reports", std::move(reports)},
            {"methods", std::move(methods)},
            {"leftOut", std::move(leftOut)},
            {"summary", summaryOf(inference)},
            {"timedOut", inference.timedOut}};
}

} // namespace jhorn::cli
