#include "cli/report/unknown.hpp"

#include "cli/report/failure_text.hpp"
#include "cli/report/layout.hpp"
#include "cli/report/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <set>

namespace jhorn::cli {
namespace {

using solver::Loss;

/// `--each` and JSON have them all.
constexpr std::size_t mostChecksListed = 10;
constexpr std::size_t mostLinesListed = 24;

Lines unprovedOf(const ir::Program& program, const std::vector<CheckResult>& checks) {
    Rows rows;
    std::size_t count = 0;
    for (const CheckResult& result : checks)
        if (result.status != CheckStatus::Proved && ++count <= mostChecksListed)
            rows.push_back({std::string(nameOf(result.check.kind)), withColumn(program, result.check.position),
                            codeAt(program, result.check.position)});
    Lines lines = table(rows);
    if (count > mostChecksListed) lines.push_back(fmt::format("and {} more", count - mostChecksListed));
    return lines;
}

Lines provedOf(const ir::Program& program, const std::vector<CheckResult>& checks) {
    std::map<std::uint32_t, std::set<std::uint32_t>> linesByFile;
    for (const CheckResult& result : checks)
        if (result.status == CheckStatus::Proved)
            linesByFile[result.check.position.file].insert(result.check.position.line);
    Lines sentences;
    for (const auto& [file, lines] : linesByFile) {
        const std::string which = lines.size() > mostLinesListed
                                      ? countOf(lines.size(), "line")
                                      : fmt::format("line{} {}", lines.size() > 1 ? "s" : "", fmt::join(lines, ", "));
        sentences.push_back(fmt::format("Checks on {} of {}", which, program.files[file].path));
    }
    return bullets(sentences);
}

std::string remedyFor(const Loss& loss, const std::string& place) {
    switch (loss.kind) {
    case Loss::Kind::Read:
        return fmt::format("If you know a fact about what {} reads, state it there with Verifier.assume.", place);
    case Loss::Kind::Value:
        return fmt::format("Proofs keep only part of what strings and collections hold. State what {} yields with "
                           "Verifier.assume.",
                           place);
    case Loss::Kind::Float:
        return fmt::format("Proofs know only the ranges of floats. Bound the operands at {}, or compute in integers.",
                           place);
    case Loss::Kind::Nonlinear:
        return fmt::format("Proofs are linear. The operation at {} is exact if one operand has at most 16 values.",
                           place);
    }
    return {};
}

} // namespace

std::string_view nameOf(Loss::Kind kind) {
    switch (kind) {
    case Loss::Kind::Read: return "heap";
    case Loss::Kind::Value: return "value";
    case Loss::Kind::Float: return "float";
    case Loss::Kind::Nonlinear: return "nonlinear";
    }
    return {};
}

const Loss* lossOf(const solver::Result& result) {
    const std::vector<Loss>& losses = result.answer.losses;
    const bool isKnown = result.obstacle != solver::Obstacle::NoModel && !losses.empty();
    return isKnown && losses.front().position.line != 0 ? &losses.front() : nullptr;
}

std::string describeUnknown(const ir::Program& program, const Verification& verification) {
    std::string text;
    if (const std::vector<CheckResult>& checks = verification.survey; !checks.empty())
        text = fmt::format("\n{}\n", summaryOf(checks)) + section("Not proved", unprovedOf(program, checks)) +
               section("Proved", provedOf(program, checks));
    if (const Loss* loss = lossOf(verification.result))
        text += section("Where knowledge was lost",
                        {fmt::format("{}: {}", program.describe(loss->position), loss->what),
                         fmt::format("{} | {}", loss->position.line, codeAt(program, loss->position))});
    return text;
}

std::vector<std::string> adviceFor(const Options& options, const ir::Program& program,
                                   const Verification& verification) {
    std::vector<std::string> advice = adviceFor(options, verification.result.obstacle);
    if (const Loss* loss = lossOf(verification.result))
        advice.insert(advice.begin(), remedyFor(*loss, program.describe(loss->position)));
    return advice;
}

} // namespace jhorn::cli
