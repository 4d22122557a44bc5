#include "cli/export/output_files.hpp"

#include "cli/export/replay.hpp"
#include "cli/export/witness.hpp"
#include "cli/files.hpp"
#include "cli/page/pages.hpp"

namespace jhorn::cli {
namespace {

void writeEvidence(const Options& options, const frontend::Compilation& compilation, Verification& verification) {
    const solver::Result& result = verification.result;
    if (result.answer.verdict == solver::Verdict::Safe && !result.answer.certificate.empty()) {
        writeFile(options.certificateFile, result.answer.certificate);
        verification.certificate = options.certificateFile;
    }
    if (!result.failing) return;
    if (!options.replayFolder.empty())
        verification.replay = writeReplay(options.replayFolder, options.frontend, compilation, *result.failing);
    if (!options.witnessFile.empty()) {
        writeFile(options.witnessFile, violationWitness(compilation, *result.failing, options.specification));
        verification.witness = options.witnessFile;
    }
}

void writePage(const Context& context, Findings& findings) {
    const std::string& file = context.options.pageFile;
    if (const auto* verification = std::get_if<Verification>(&findings))
        writeFile(file, page::verifyPage(context, *verification));
    if (const auto* comparison = std::get_if<Comparison>(&findings))
        writeFile(file, page::comparePage(context, *comparison));
    if (auto* inference = std::get_if<Inference>(&findings)) {
        writeFile(file, page::inferPage(context.options, *inference));
        if (context.options.contracts) return;
        // Only the page asked for them.
        for (contracts::MethodFinding& method : inference->findings.methods) method.contract.reset();
    }
}

} // namespace

void writeFiles(const Context& context, Findings& findings) {
    const Options& options = context.options;
    if (auto* verification = std::get_if<Verification>(&findings))
        writeEvidence(options, context.compilation, *verification);
    const auto* clauses = std::get_if<Clauses>(&findings);
    if (clauses != nullptr && !options.clausesFile.empty()) writeFile(options.clausesFile, clauses->text);
    const auto* survey = std::get_if<ShapeSurvey>(&findings);
    if (survey != nullptr && !options.dotFile.empty()) writeFile(options.dotFile, survey->dot);
    if (!options.pageFile.empty()) writePage(context, findings);
}

} // namespace jhorn::cli
