#include "cli/report/shape_text.hpp"

#include "cli/report/failure_text.hpp"
#include "cli/report/layout.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace jhorn::cli {
namespace {

using Status = ClaimStatus::Kind;

std::string faultOf(const Breakage& breakage) {
    if (breakage.kind == Breakage::Kind::Order) return "is not sorted by " + breakage.key;
    return breakage.kind == Breakage::Kind::Cycle ? "has a cycle" : "has a node with two parents";
}

std::string describe(const frontend::Compilation& compilation, const Breakage& breakage) {
    const ir::Program& program = compilation.program;
    return fmt::format("\n{}: {}: {}\n", withColumn(program, breakage.store), nameOf(breakage.kind),
                       messageOf(breakage)) +
           section("", {fmt::format("{} | {}", breakage.store.line, codeAt(program, breakage.store))}) +
           describeRun(compilation, breakage.run);
}

} // namespace

std::string_view nameOf(ClaimStatus::Kind kind) {
    constexpr std::array names{"proved", "refuted", "unknown"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string_view nameOf(Breakage::Kind kind) {
    constexpr std::array names{"second parent", "cycle", "order"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string summaryOf(const RootShape& root) {
    const std::string_view tree = root.links.size() == 2 ? "binary tree" : "tree";
    const std::string form =
        fmt::format("{} over {}", root.links.size() == 1 ? "list" : tree, fmt::join(root.links, ", "));
    constexpr std::array byStatus{"", "not always a ", "unknown whether a "};
    std::string text = byStatus.at(static_cast<std::size_t>(root.tree.kind)) + form;
    for (const auto& [key, status, skipsHead] : root.orders)
        if (status.kind != Status::Refuted)
            text += fmt::format("; {}sorted by {}{}", status.kind == Status::Proved ? "" : "unknown whether ", key,
                                skipsHead ? " after its first node" : "");
    return root.doubt.empty() ? text : text + "; unknown whether this method can break it";
}

std::string messageOf(const Breakage& breakage) {
    return fmt::format("after this store to {}, {} {} when {} returns", breakage.field, breakage.root,
                       faultOf(breakage), breakage.method);
}

Lines reasonsOf(const ShapeSurvey& survey) {
    Lines reasons;
    const auto add = [&](const std::string& reason) {
        if (!reason.empty() && std::ranges::count(reasons, reason) == 0) reasons.push_back(reason);
    };
    for (const MethodShapes& method : survey.methods)
        for (const RootShape& root : method.roots) {
            add(root.tree.reason);
            for (const RootShape::Order& order : root.orders) add(order.status.reason);
            add(root.doubt);
        }
    return reasons;
}

std::string describeSurvey(const frontend::Compilation& compilation, const ShapeSurvey& survey) {
    if (survey.methods.empty())
        return "No method that a run can reach has a list or tree among its roots.\n"
               "Only linked nodes of your own classes count, not the JDK's collections.\n";
    const Lines reasons = reasonsOf(survey);
    std::string text =
        fmt::format("{}{}.\n", survey.reports.empty() ? "No report" : countOf(survey.reports.size(), "report"),
                    reasons.empty() ? "" : "; some shapes are unknown");
    for (const MethodShapes& method : survey.methods) {
        Lines lines;
        for (const RootShape& root : method.roots) lines.push_back(fmt::format("{}: {}", root.name, summaryOf(root)));
        text += section(fmt::format("{} ({})", method.name, compilation.program.describe(method.position)), lines);
    }
    for (const Breakage& breakage : survey.reports) text += describe(compilation, breakage);
    return text + section("Why some are unknown", bullets(reasons)) +
           section("Assumptions", bullets(compilation.assumptions));
}

} // namespace jhorn::cli
