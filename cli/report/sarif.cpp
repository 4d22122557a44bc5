// The numbers in the comments are sections of the OASIS standard.
#include "cli/report/sarif.hpp"

#include "cli/build_facts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cctype>
#include <filesystem>

namespace jhorn::cli {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

constexpr const char* schema =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
constexpr const char* workingFolder = "SRCROOT";
constexpr std::size_t mostClientLines = 50;

std::string percentEncoded(std::string_view path) {
    std::string uri;
    for (const unsigned char byte : path) {
        const bool isPlain = std::isalnum(byte) != 0 || byte == '/' || byte == '.' || byte == '-' || byte == '_';
        uri += isPlain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
    }
    return uri;
}

/// The user's text must not be read as a placeholder (3.11.5) or as a link (3.11.6).
Json messageOf(std::string_view text) {
    std::string plain;
    for (const char letter : text) {
        if (letter == '(' && plain.ends_with(']')) plain += ' ';
        plain.append(letter == '{' || letter == '}' ? 2 : 1, letter);
    }
    return {{"text", plain}};
}

class SarifWriter {
public:
    Json log(const Diagnostics& diagnostics) {
        Json results = Json::array();
        for (const Problem& problem : diagnostics.problems) results.push_back(result(problem));
        const Json driver{{"name", "jhorn"}, {"version", version}, {"rules", rules_}};
        const Json run{
            {"tool", {{"driver", driver}}},
            {"invocations", Json::array({invocation(diagnostics)})},
            {"originalUriBaseIds", {{workingFolder, {{"uri", "file://" + percentEncoded((base_ / "").native())}}}}},
            {"columnKind", "unicodeCodePoints"},
            {"results", std::move(results)}};
        return {{"$schema", schema}, {"version", "2.1.0"}, {"runs", Json::array({run})}};
    }

private:
    Json result(const Problem& problem) {
        std::string text = problem.message;
        if (!problem.client.empty() && problem.client.size() <= mostClientLines)
            text += fmt::format("\n\nClient:\n{}", fmt::join(problem.client, "\n"));
        Json json{{"ruleId", problem.rule.id},
                  {"ruleIndex", indexOf(problem.rule)},
                  {"kind", problem.isOpen ? "open" : "fail"},
                  {"level", problem.isOpen ? "none" : "error"},
                  {"message", messageOf(text)}};
        if (!problem.place.file.empty()) json["locations"][0] = location(problem.place);
        // GitHub refuses a whole log for one location without a file, so such a step stays where the last one was.
        Place last = problem.place;
        for (TraceStep step : problem.trace) {
            if (step.place.file.empty()) step.place = last;
            last = step.place;
            json["codeFlows"][0]["threadFlows"][0]["locations"].push_back(flowLocation(step));
        }
        return json;
    }

    [[nodiscard]] Json flowLocation(const TraceStep& step) const {
        Json place = location(step.place);
        place["message"] = messageOf(step.text.empty() ? "the run comes here" : step.text);
        return {{"location", std::move(place)},
                {"nestingLevel", step.depth},
                {"importance", step.text.empty() ? "unimportant" : "important"}};
    }

    /// A notification of level `error` says that the run failed (3.20.21).
    [[nodiscard]] Json invocation(const Diagnostics& diagnostics) const {
        Json json{{"executionSuccessful", !diagnostics.wasStopped}};
        for (const Gap& gap : diagnostics.gaps) {
            Json notification{{"level", diagnostics.wasStopped ? "error" : "warning"},
                              {"message", messageOf(gap.message)}};
            if (!gap.place.file.empty()) notification["locations"][0] = location(gap.place);
            json["toolExecutionNotifications"].push_back(std::move(notification));
        }
        return json;
    }

    [[nodiscard]] Json location(const Place& place) const {
        if (place.file.empty()) return Json::object();
        Json physical{{"artifactLocation", artifact(place.file)}};
        if (place.line != 0) physical["region"]["startLine"] = place.line;
        if (place.line != 0 && place.column != 0) physical["region"]["startColumn"] = place.column;
        return {{"physicalLocation", std::move(physical)}};
    }

    /// A URI may hold no `..` (3.10.2).
    [[nodiscard]] Json artifact(const std::string& file) const {
        const fs::path absolute = fs::weakly_canonical(base_ / file);
        const fs::path relative = absolute.lexically_relative(base_);
        if (*relative.begin() == "..") return {{"uri", "file://" + percentEncoded(absolute.native())}};
        return {{"uri", percentEncoded(relative.native())}, {"uriBaseId", workingFolder}};
    }

    std::size_t indexOf(const Rule& rule) {
        const std::size_t index = std::ranges::find(ruleIds_, rule.id) - ruleIds_.begin();
        if (index < ruleIds_.size()) return index;
        ruleIds_.push_back(rule.id);
        rules_.push_back({{"id", rule.id},
                          {"shortDescription", messageOf(rule.description)},
                          {"fullDescription", messageOf(rule.description)},
                          {"help", messageOf(rule.description)},
                          {"defaultConfiguration", {{"level", "error"}}}});
        return index;
    }

    fs::path base_ = fs::current_path();
    std::vector<std::string_view> ruleIds_;
    Json rules_ = Json::array();
};

} // namespace

std::string asSarif(const Diagnostics& diagnostics) {
    return SarifWriter().log(diagnostics).dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

} // namespace jhorn::cli
