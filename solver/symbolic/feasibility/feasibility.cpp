// A path starts from the model of its nearest feasible ancestor. Only the conditions that this model fails, and
// those that share a term with them, are solved again; the other inputs keep their values.
#include "solver/symbolic/feasibility/feasibility.hpp"

#include "solver/symbolic/feasibility/refinement.hpp"

namespace jhorn::solver::symbolic {
namespace {

/// In terms.
constexpr std::size_t largestSmallCondition = 48;

std::vector<Value> conditionsOf(const Path* path) {
    std::vector<Value> conditions;
    for (; path->parent != nullptr; path = path->parent) conditions.push_back(path->condition);
    return conditions;
}

} // namespace

void Feasibility::inherit(Path* path) {
    if (path->status != Status::Unchecked || !path->parent->model) return;
    evaluator.use(path->parent->model);
    if (evaluator.holds(path->condition)) path->setModel(path->parent->model);
}

Status Feasibility::check(Path* path, Effort effort) {
    if (path->status == Status::Feasible || path->status == Status::Infeasible) return path->status;
    if (!knowledge_.moveTo(path)) return path->status = Status::Infeasible;

    const Path* witnessed = path;
    for (; !witnessed->model; witnessed = witnessed->parent)
        if (witnessed->status == Status::Infeasible) return path->status = Status::Infeasible;
    evaluator.use(witnessed->model);
    std::vector<Value> failing;
    for (const Path* step = path; step != witnessed; step = step->parent)
        if (!evaluator.holds(step->condition)) failing.push_back(step->condition);

    SharedModel model = witnessed->model;
    if (!failing.empty()) {
        auto mended = std::make_shared<Model>(*model);
        bool decided = true;
        for (std::vector<Value>& group : groupsAround(conditionsOf(path), failing)) {
            const Solution solution = solve(std::move(group), *model, effort);
            if (solution.status == Status::Infeasible) return path->status = Status::Infeasible;
            decided = decided && solution.model;
            if (solution.model)
                for (const auto& [input, value] : *solution.model) (*mended)[input] = value;
        }
        if (!decided) return path->status = Status::Undecided;
        model = std::move(mended);
    }
    for (; path != witnessed; path = path->parent) path->setModel(model);
    return Status::Feasible;
}

Solution Feasibility::refute(const Path* path, const Path* since, Effort effort) {
    if (!knowledge_.moveTo(path)) return {Status::Infeasible};
    std::vector<Value> conditions;
    const Path* step = path;
    for (; step->parent != nullptr; step = step->parent)
        if (step->depth > since->depth || terms_.coneOf({&step->condition, 1}).size() <= largestSmallCondition)
            conditions.push_back(step->condition);
    // The answer may rest on what is known from the conditions left out, so it is not remembered.
    return solveAnew(groupsAround(conditions, {&path->condition, 1}).front(), *step->model, effort);
}

/// The independent groups of the conditions that hold a failing one, in the order of those.
std::vector<std::vector<Value>> Feasibility::groupsAround(std::span<const Value> conditions,
                                                          std::span<const Value> failing) {
    links_.resize(terms_.size());
    const auto rootOf = [&](TermId id) {
        while (links_[id] != id) id = links_[id] = links_[links_[id]];
        return id;
    };
    for (const TermId id : terms_.coneOf(conditions)) {
        links_[id] = id;
        for (const Value argument : terms_[id].arguments)
            if (!argument.isConstant()) links_[rootOf(id)] = rootOf(argument.term);
    }

    std::unordered_map<TermId, std::size_t> places;
    for (const Value condition : failing) places.try_emplace(rootOf(condition.term), places.size());
    std::vector<std::vector<Value>> groups(places.size());
    for (const Value condition : conditions)
        if (const auto place = places.find(rootOf(condition.term)); place != places.end())
            groups[place->second].push_back(condition);
    return groups;
}

Solution Feasibility::solve(std::vector<Value> conditions, const Model& start, Effort effort) {
    std::sort(conditions.begin(), conditions.end());
    conditions.erase(std::ranges::unique(conditions).begin(), conditions.end());
    Attempt& attempt = attempts_[conditions];
    if (attempt.solution.status == Status::Undecided && attempt.effort < effort)
        attempt = {solveAnew(std::move(conditions), start, effort), effort};
    return attempt.solution;
}

Solution Feasibility::solveAnew(std::vector<Value> conditions, const Model& start, Effort effort) {
    std::vector<TermId> cone = terms_.coneOf(conditions);
    const Query query{terms_, evaluator, knowledge_, std::move(conditions), std::move(cone), effort};
    Solution solution = repair(query, start);
    if (solution.status == Status::Undecided) solution = bisect(query);
    if (solution.status == Status::Undecided && query.effort > 0)
        solution = solveByRefinement(query, sequences_, solver_, sizes_);
    if (!solution.model) return solution;

    // An input that the model leaves out must not keep the value it had before.
    auto complete = std::make_shared<Model>();
    evaluator.use(solution.model);
    for (const TermId id : query.cone)
        if (terms_[id].kind == Kind::Input) (*complete)[id] = evaluator.valueOf(terms_.valueOf(id));
    return {Status::Feasible, std::move(complete)};
}

} // namespace jhorn::solver::symbolic
