#include "frontend/lowering/linking/blame.hpp"

namespace jhorn::frontend::lowering {

Blame::Blame(Tables& tables, const Options& options, bool usesHarness) : tables_(tables), options_(options) {
    const bool sparesAsserts = !options.checkAsserts && options.uncaught == Uncaught::All;
    if (usesHarness || sparesAsserts || options.separateChecks) culprit = tables.addStatic("<culprit>", ir::Type::Int);
    if (options.separateChecks) counts = tables.addStatic("<blamed check>", ir::Type::Int);
    if (usesHarness && !options.entry.empty()) ignoring = tables.addStatic("<preparing>", ir::Type::Bool);
}

std::optional<Check> Blame::checkAt(ir::Position position, CheckKind kind) {
    const bool raises = kind != CheckKind::Assert && kind != CheckKind::Overflow;
    if (!options_.separateChecks || (raises && options_.uncaught == Uncaught::None)) return std::nullopt;
    const auto [entry, isNew] = checks_.try_emplace({position, kind});
    if (isNew)
        entry->second = {position, kind, tables_.addStatic("<counts>", ir::Type::Int),
                         tables_.addStatic("<probed>", ir::Type::Int)};
    return entry->second;
}

std::vector<Check> Blame::checksOf(const ir::Program& program) const {
    if (checks_.empty()) return {};
    std::vector<bool> isRead(program.statics.size());
    for (const ir::Function& function : program.functions)
        for (const ir::Block& block : function.blocks)
            for (const ir::Statement& statement : block.statements)
                if (const auto* load = std::get_if<ir::LoadStatic>(&statement.operation)) isRead[load->variable] = true;
    std::vector<Check> checks;
    for (const auto& [key, check] : checks_) {
        const bool isCall = check.kind == CheckKind::LibraryCall || check.kind == CheckKind::ArrayStore;
        if (!isCall || isRead[check.counts]) checks.push_back(check);
    }
    return checks;
}

} // namespace jhorn::frontend::lowering
