#include "cli/report/infer_json.hpp"
#include "cli/report/report.hpp"
#include "cli/report/shape_text.hpp"
#include "cli/report/unknown.hpp"
#include "cli/report/wording.hpp"

#include <nlohmann/json.hpp>

namespace jhorn::cli {
namespace {

using Json = nlohmann::ordered_json;

template <class Item, class Convert>
Json arrayOf(const std::vector<Item>& items, Convert convert) {
    Json array = Json::array();
    for (const Item& item : items) array.push_back(convert(item));
    return array;
}

std::string_view outcomeOf(ir::Ending ending) {
    switch (ending) {
    case ir::Ending::Halted: return "ended";
    case ir::Ending::AssumptionFailed: return "assumption-failed";
    case ir::Ending::Failed: return "failed";
    default: return "unknown";
    }
}

Json statusOf(const ClaimStatus& status) {
    Json json{{"status", nameOf(status.kind)}};
    if (status.kind == ClaimStatus::Kind::Unknown) json["reason"] = status.reason;
    return json;
}

Json rootOf(const RootShape& root) {
    Json json{{"name", root.name}, {"summary", summaryOf(root)}, {"links", root.links}, {"tree", statusOf(root.tree)}};
    json["sorted"] = arrayOf(root.orders, [](const RootShape::Order& order) {
        Json entry{{"key", order.key}};
        entry.update(statusOf(order.status));
        if (order.skipsHead) entry["skipsFirstNode"] = true;
        return entry;
    });
    if (!root.doubt.empty()) json["kept"] = statusOf({.reason = root.doubt});
    return json;
}

class JsonWriter {
public:
    explicit JsonWriter(const Context& context)
        : options_(context.options), compilation_(context.compilation), program_(context.compilation.program) {}

    Json operator()(const Verification& verification) const {
        Json json = result(verification.result, options_.request.invariants);
        if (verification.result.answer.verdict == solver::Verdict::Unknown) {
            if (const solver::Loss* loss = lossOf(verification.result))
                json["lost"] = at(loss->position, {{"kind", nameOf(loss->kind)}, {"what", loss->what}});
            if (!verification.survey.empty())
                json["checks"] = arrayOf(verification.survey, [this](const auto& c) { return check(c); });
            json["advice"] = adviceFor(options_, program_, verification);
        }
        if (compilation_.usesHarness)
            json["assumptions"] = compilation_.assumptions;
        else
            json["entry"] = compilation_.entryClass + ".main";
        if (options_.each) json["checks"] = arrayOf(verification.checks, [this](const auto& c) { return check(c); });
        if (const std::optional<Replay>& replay = verification.replay)
            json["replay"] = {{"folder", replay->folder},
                              {"main", replay->mainClass},
                              {"commands", replay->commands},
                              {"caveats", replay->caveats}};
        if (!verification.witness.empty()) json["witness"] = verification.witness;
        if (!verification.certificate.empty()) json["certificate"] = verification.certificate;
        return json;
    }

    Json operator()(const Clauses& clauses) const {
        return options_.clausesFile.empty() ? Json{{"clauses", clauses.text}} : Json{{"file", options_.clausesFile}};
    }

    Json operator()(const Comparison& comparison) const {
        return {{"naive", side(comparison.naive)}, {"simplified", side(comparison.simplified)}};
    }

    Json operator()(const Listing& listing) const {
        Json json{{"ir", listing.text}};
        if (options_.traceRules)
            json["firings"] = arrayOf(listing.firings, [](const Firing& firing) {
                return Json{{"rule", firing.rule}, {"detail", firing.detail}};
            });
        return json;
    }

    Json operator()(const Execution& execution) const {
        const std::string_view outcome = outcomeOf(execution.run.ending);
        Json json{{"outcome", outcome}, {"output", execution.output}, {"errorOutput", execution.errorOutput}};
        if (outcome == "unknown") json["reason"] = solver::reasonOf(program_, execution.run);
        json.update(run(execution.run));
        return json;
    }

    Json operator()(const Inference& inference) const { return inferenceAsJson(inference); }

    Json operator()(const ShapeSurvey& survey) const {
        Json json;
        json["methods"] = arrayOf(survey.methods, [this](const MethodShapes& method) {
            Json entry = at(method.position, {{"method", method.name}});
            entry["roots"] = arrayOf(method.roots, rootOf);
            return entry;
        });
        json["reports"] = arrayOf(survey.reports, [this](const Breakage& breakage) { return report(breakage); });
        if (compilation_.usesHarness) json["assumptions"] = compilation_.assumptions;
        if (!options_.dotFile.empty()) json["dot"] = options_.dotFile;
        return json;
    }

    Json operator()(const Stopped& stopped) const {
        return {{options_.command == Command::Run ? "outcome" : "verdict", "unknown"},
                {"reason", reasonOf(options_, stopped)},
                {"timedOut", stopped.byTime}};
    }

private:
    /// Adds the file, line and column, if there are any.
    [[nodiscard]] Json at(ir::Position position, Json json) const {
        if (position.line == 0) return json;
        json["file"] = program_.files[position.file].path;
        json["line"] = position.line;
        json["column"] = position.column;
        return json;
    }

    [[nodiscard]] Json failure(const ir::Failure& failure) const {
        Json json = at(failure.position, {{"kind", nameOf(failure.kind)}});
        if (!failure.exceptionClass.empty()) json["exception"] = failure.exceptionClass;
        if (failure.message) json["message"] = *failure.message;
        json["values"] = arrayOf(failure.shown, [](const ir::ShownValue& shown) {
            return Json{{"expression", shown.text}, {"value", shown.value}};
        });
        json["stack"] = arrayOf(failure.stack, [this](const ir::StackEntry& entry) {
            return at(entry.position, {{"method", entry.function}});
        });
        return json;
    }

    [[nodiscard]] Json run(const ir::Run& run) const {
        Json json;
        json["inputs"] = arrayOf(run.inputs, [](const ir::DrawnInput& input) { return ir::printInput(input.value); });
        if (run.failure) json["failure"] = failure(*run.failure);
        if (compilation_.usesHarness) json["client"] = run.client;
        return json;
    }

    [[nodiscard]] Json result(const solver::Result& result, bool withInvariants) const {
        const solver::Answer& answer = result.answer;
        Json json{{"verdict", nameOf(answer.verdict)}};
        if (answer.verdict == solver::Verdict::Unknown) {
            json["reason"] = answer.reason;
            json["timedOut"] = result.obstacle == solver::Obstacle::Time;
        } else {
            json["engine"] = nameOf(answer.engine);
            if (result.heap) json["heap"] = nameOf(*result.heap);
        }
        if (result.failing) json.update(run(*result.failing));
        if (withInvariants)
            json["invariants"] = arrayOf(answer.invariants, [](const solver::Invariant& invariant) {
                return Json{{"subject", invariant.subject}, {"formula", invariant.formula}};
            });
        if (answer.verdict == solver::Verdict::Unknown || options_.statistics)
            json["attempts"] = arrayOf(result.attempts, [](const solver::AttemptRecord& attempt) {
                return Json{{"name", attempt.name}, {"ending", attempt.ending}, {"ms", millisecondsOf(attempt.time)}};
            });
        return json;
    }

    [[nodiscard]] Json check(const CheckResult& result) const {
        Json json = at(result.check.position, {{"kind", nameOf(result.check.kind)}});
        json["status"] = nameOf(result.status);
        if (result.failing) json.update(run(*result.failing));
        if (result.status == CheckStatus::Unknown) json["reason"] = result.reason;
        return json;
    }

    [[nodiscard]] Json report(const Breakage& breakage) const {
        Json json = at(breakage.store, {{"kind", nameOf(breakage.kind)}});
        json.update({{"field", breakage.field}, {"method", breakage.method}, {"root", breakage.root}});
        if (breakage.kind == Breakage::Kind::Order) json["key"] = breakage.key;
        json.update(run(breakage.run));
        // The claim that failed is no assert of the user's.
        const Json stack = json["failure"]["stack"];
        json.erase("failure");
        json["stack"] = stack;
        return json;
    }

    [[nodiscard]] Json side(const Comparison::Side& side) const {
        Json json{
            {"pulls", side.placement.pulls}, {"pushes", side.placement.pushes}, {"rules", side.placement.firings}};
        json.update(result(side.result, true));
        return json;
    }

    const Options& options_;
    const frontend::Compilation& compilation_;
    const ir::Program& program_;
};

} // namespace

Report asJson(const Context& context, const Findings& findings) {
    Json json = std::visit(JsonWriter(context), findings);
    if (context.options.statistics) {
        Json stages = Json::object();
        for (const auto& [stage, time] : context.statistics.stages) stages[stage] = millisecondsOf(time);
        json["stats"] = {{"ms", stages}, {"counts", context.statistics.counts}};
    }
    // File names need not be UTF-8.
    return {.output = json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n"};
}

} // namespace jhorn::cli
