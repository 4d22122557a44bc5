// Everything that might be said of each structure is claimed, and the portfolio sorts the claims: concrete runs refute
// most false ones at once, and one proof then serves for the rest. Trees come first, as their proofs need no numbers.
// Where a claim is false, the last question is whether the method is to blame or was given such a structure.
#include "cli/commands/survey.hpp"

#include "cli/export/dot.hpp"
#include "cli/report/shape_text.hpp"
#include "cli/shape/culprit.hpp"
#include "cli/time_limit.hpp"
#include "solver/portfolio/attempts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace jhorn::cli {
namespace {

using Status = ClaimStatus::Kind;
using Scope = Claim::Scope;

// Most claims that can be settled are settled at once, and small structures refute a claim or none does. So an answer
// that comes soon is worth more than the rest of the time limit.
constexpr int questionsInTimeLimit = 8;
constexpr int searchesInQuestion = 25;

ClaimStatus statusOf(const solver::Result& result) {
    if (result.failing) return {Status::Refuted};
    if (result.answer.verdict == solver::Verdict::Safe) return {Status::Proved};
    return {Status::Unknown, result.answer.reason};
}

/// A check finds its fields by name, so it would not check this claim.
ir::FieldId ambiguousFieldOf(const Claim& claim) {
    for (const ir::FieldId field : claim.structure->ambiguous)
        if (field == claim.key || std::ranges::count(claim.links, field) > 0) return field;
    return ir::none;
}

class Survey {
public:
    Survey(const frontend::Compilation& compilation, const solver::Request& request)
        : compilation_(compilation), program_(compilation.program), request_(request),
          patience_((request.deadline - solver::Clock::now()) / questionsInTimeLimit),
          structures_(findStructures(compilation)) {
        request_.heap = heapmodel::Model::Shape;
        request_.patienceForSearches = patience_ / searchesInQuestion;
    }

    ShapeSurvey run(bool draws) {
        findTrees();
        findOrders();
        findBreakages();
        for (const Structure& structure : structures_) {
            const ir::Function& function = program_.functions[structure.root->function];
            if (survey_.methods.empty() || survey_.methods.back().position != function.position ||
                survey_.methods.back().name != function.name)
                survey_.methods.push_back({function.name, function.position});
            survey_.methods.back().roots.push_back(std::move(shapes_[&structure]));
        }
        if (draws) draw();
        return std::move(survey_);
    }

private:
    /// The results, by the claims' indices. Takes at most that share of the time that is left.
    std::map<std::size_t, solver::Result> ask(std::vector<Claim> claims, int percent) {
        solver::Request request = request_;
        request.deadline = std::min(partOfTheWayTo(request_.deadline, percent), solver::Clock::now() + patience_);
        // What cannot change is looked at on entry, so that a recursion need not keep a pointer at each level.
        for (Claim& claim : claims)
            if (claim.scope == Scope::OnExit && claim.structure->isUntouched) {
                claim.scope = Scope::OnEntry;
                claim.premises = {claim.structure};
            }
        const auto question = [&](const Group& group) { return claiming(compilation_, claims, group); };
        std::map<std::size_t, solver::Result> results;
        Group asked;
        for (const std::size_t index : allOf(claims))
            if (const ir::FieldId field = ambiguousFieldOf(claims[index]); field == ir::none)
                asked.push_back(index);
            else
                results[index].answer.reason =
                    fmt::format("more than one field of these nodes is named {}", program_.fields[field].name);
        results.merge(settle(question, asked, request));
        return results;
    }

    [[nodiscard]] std::vector<std::string> namesOf(const std::vector<ir::FieldId>& fields) const {
        std::vector<std::string> names;
        names.reserve(fields.size());
        for (const ir::FieldId field : fields) names.push_back(program_.fields[field].name);
        return names;
    }

    void note(const Claim& claim, const ClaimStatus& status) {
        (status.kind == Status::Refuted ? refuted_ : standing_).push_back(claim);
        RootShape& shape = shapes_[claim.structure];
        shape.name = claim.structure->name;
        shape.links = namesOf(claim.links);
        if (claim.key == ir::none)
            shape.tree = status;
        else
            shape.orders.push_back({program_.fields[claim.key].name, status, claim.skipsHead});
        // What is sorted is a tree.
        if (status.kind == Status::Proved) shape.tree = status;
    }

    void findTrees() {
        std::vector<Claim> claims;
        claims.reserve(structures_.size());
        for (const Structure& structure : structures_) claims.push_back({&structure, structure.links});
        const bool hasKeys = std::ranges::any_of(structures_, [](const Structure& s) { return !s.keys.empty(); });
        for (const auto& [index, result] : ask(claims, hasKeys ? 40 : 80)) note(claims[index], statusOf(result));
    }

    /// What is sorted by no key is tried again: a tree as its mirror image, in case `right` is declared first, and a
    /// list without a first node that may be a dummy.
    void findOrders() {
        std::vector<Claim> claims;
        for (const Structure& structure : structures_)
            for (const Key& key : structure.keys)
                if (shapes_[&structure].tree.kind == Status::Refuted)
                    shapes_[&structure].orders.push_back({program_.fields[key.field].name, {Status::Refuted}});
                else
                    claims.push_back({&structure, structure.links, key.field});
        const auto results = ask(claims, 65);
        const std::set<const Structure*> sorted = unrefuted(claims, results);

        std::vector<Claim> others;
        for (const Claim& claim : claims)
            if ((claim.links.size() == 2 || claim.structure->hasFixedHead) && !sorted.contains(claim.structure))
                others.push_back({claim.structure,
                                  {claim.links.rbegin(), claim.links.rend()},
                                  claim.key,
                                  claim.structure->hasFixedHead});
        const auto otherResults = ask(others, 60);
        std::set<const Structure*> replaced = unrefuted(others, otherResults);
        for (const Claim& claim : others)
            if (claim.skipsHead) replaced.insert(claim.structure);

        for (const auto& [index, result] : results)
            if (!replaced.contains(claims[index].structure)) note(claims[index], statusOf(result));
        for (const auto& [index, result] : otherResults)
            if (replaced.contains(others[index].structure)) note(others[index], statusOf(result));
    }

    static std::set<const Structure*> unrefuted(const std::vector<Claim>& claims,
                                                const std::map<std::size_t, solver::Result>& results) {
        std::set<const Structure*> structures;
        for (const auto& [index, result] : results)
            if (!result.failing) structures.insert(claims[index].structure);
        return structures;
    }

    [[nodiscard]] Claim withPremises(Claim claim, Scope scope) const {
        claim.scope = scope;
        for (const Structure& other : structures_)
            if (other.root->function == claim.structure->root->function && other.root->onEntry != ir::none &&
                other.links == claim.structure->links)
                claim.premises.push_back(&other);
        return claim;
    }

    static const Key& keyOf(const Claim& claim) {
        return *std::ranges::find(claim.structure->keys, claim.key, &Key::field);
    }

    /// For a method that is given no such structure: whether the program shows that it does not care for the property.
    [[nodiscard]] bool isNotMeant(const Claim& claim) const {
        if (claim.key == ir::none) return claim.structure->isRing;
        return std::ranges::any_of(refuted_, [&](const Claim& other) {
            return other.key == claim.key && !keyOf(other).isRead && other.structure->mayChange &&
                   withPremises(other, Scope::Kept).premises.empty();
        });
    }

    /// Any list is sorted now and then. Its order counts as meant if the code compares the keys, or if no run gives
    /// the method another.
    std::vector<Claim> claimsWorthKeeping() {
        std::vector<Claim> kept;
        std::vector<Claim> doubtful;
        for (const Claim& claim : refuted_) {
            Claim keeps = withPremises(claim, Scope::Kept);
            if (!claim.structure->mayChange || (keeps.premises.empty() && isNotMeant(claim))) continue;
            if (claim.key == ir::none || keyOf(claim).isCompared)
                kept.push_back(std::move(keeps));
            else if (Claim given = withPremises(claim, Scope::OnEntry); !given.premises.empty())
                doubtful.push_back(std::move(given));
        }
        for (const auto& [index, result] : ask(doubtful, 10))
            if (!result.failing) kept.emplace_back(doubtful[index]).scope = Scope::Kept;
        // A store is best reported for a method that was given the structure, rather than one that built it.
        std::ranges::stable_partition(kept, [](const Claim& claim) { return !claim.premises.empty(); });
        return kept;
    }

    void findBreakages() {
        const std::vector<Claim> claims = claimsWorthKeeping();
        std::map<std::pair<ir::Position, Breakage::Kind>, Breakage> byStore;
        for (auto& [index, result] : ask(claims, 40)) {
            const Structure& structure = *claims[index].structure;
            if (statusOf(result).kind == Status::Unknown) shapes_[&structure].doubt = result.answer.reason;
            if (!result.failing) continue;
            Breakage breakage =
                explainFailure(claiming(compilation_, claims, {index}), claims[index], std::move(*result.failing));
            breakage.method = program_.functions[structure.root->function].name;
            byStore.try_emplace({breakage.store, breakage.kind}, std::move(breakage));
        }
        for (auto& [store, breakage] : byStore) survey_.reports.push_back(std::move(breakage));
    }

    void draw() {
        std::vector<heapmodel::Drawing> failures;
        for (const Breakage& report : survey_.reports)
            failures.emplace_back(report.heap).title = fmt::format(
                "{} when {} returns\nstore at {}", nameOf(report.kind), report.method, program_.describe(report.store));
        // The claims keep the roots alive, and so in the pictures.
        const auto drawLoops = [&] {
            return dotClusters(heapmodel::drawLoopHeads(claiming(compilation_, standing_, allOf(standing_))), "loop");
        };
        const std::string loops =
            solver::runIsolated({"drawing the heaps", drawLoops}, request_.resources,
                                partOfTheWayTo(request_.deadline, 80))
                .value_or(dotClusters({{"the time limit ran out before the loops were drawn"}}, "loop"));
        survey_.dot = dotGraph(dotClusters(failures, "failure") + loops);
    }

    const frontend::Compilation& compilation_;
    const ir::Program& program_;
    solver::Request request_;
    solver::Clock::duration patience_;
    const std::vector<Structure> structures_;

    std::map<const Structure*, RootShape> shapes_;
    std::vector<Claim> standing_;
    std::vector<Claim> refuted_;
    ShapeSurvey survey_;
};

} // namespace

ShapeSurvey surveyShapes(const frontend::Compilation& compilation, const solver::Request& request, bool draws) {
    return Survey(compilation, request).run(draws);
}

} // namespace jhorn::cli
