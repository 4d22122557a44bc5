#include "cli/infer/findings.hpp"

#include <fmt/format.h>

#include <array>

namespace jhorn::cli {

Coverage::Coverage(const Inference& inference) {
    for (const contracts::MethodFinding& method : inference.findings.methods) {
        if (method.status == contracts::Status::Complete) ++complete;
        if (method.status == contracts::Status::Partial) ++partial;
    }
    for (const LeftOut& item : inference.leftOut) ++(item.method.empty() ? unreadFiles : skipped);
}

Rule ruleOf(contracts::Report::Kind kind) {
    if (kind == contracts::Report::Kind::NullDereference)
        return {"null-dereference", "A reference that is null is dereferenced."};
    return {"resource-leak", "A resource is neither closed nor handed on."};
}

std::string_view nameOf(contracts::Status status) {
    constexpr std::array names{"complete", "partial", "skipped"};
    return names.at(static_cast<std::size_t>(status));
}

Diagnostics diagnose(const Inference& inference) {
    Diagnostics diagnostics;
    for (const contracts::Report& report : inference.findings.reports) {
        Problem problem{ruleOf(report.kind), report.message, inference.placeOf(report.position)};
        for (const contracts::TraceStep& step : report.trace)
            problem.trace.push_back({inference.placeOf(step.position), step.message});
        diagnostics.problems.push_back(std::move(problem));
    }
    for (const auto& [place, method, reason] : inference.leftOut)
        diagnostics.gaps.push_back(
            {fmt::format("{} was not analysed: {}", method.empty() ? "this file" : method, reason), place});
    return diagnostics;
}

} // namespace jhorn::cli
