#include "solver/symbolic/feasibility/paths.hpp"

namespace jhorn::solver::symbolic {
namespace {

Path* commonAncestor(Path* a, Path* b) {
    while (a != b) {
        Path*& deeper = a->depth > b->depth ? a : b;
        deeper = deeper->parent;
    }
    return a;
}

void addMembers(std::vector<Path*>& list, Path* path) {
    if (path->members.empty())
        list.push_back(path);
    else
        list.insert(list.end(), path->members.begin(), path->members.end());
}

} // namespace

Paths::Paths(Terms& terms) : terms_(terms) {
    paths_.emplace_back().setModel(std::make_shared<Model>());
}

Path* Paths::extend(Path* path, Value condition) {
    if (condition.is(1)) return path;
    return &paths_.emplace_back(Path{.parent = path, .condition = condition, .depth = path->depth + 1});
}

/// Oldest first, so that paths with a common beginning share its term.
Value Paths::conditionBelow(const Path* ancestor, const Path* path) {
    std::vector<Value> conditions;
    for (; path != ancestor; path = path->parent) conditions.push_back(path->condition);
    Value all = truth(true);
    for (; !conditions.empty(); conditions.pop_back()) all = terms_.both(all, conditions.back());
    return all;
}

/// `parts` hold the same runs as `members`, and give the condition.
Path* Paths::unionOf(std::vector<Path*> members, std::span<Path* const> parts) {
    Path* ancestor = parts.front();
    for (Path* part : parts) ancestor = commonAncestor(ancestor, part);
    Value any = truth(false);
    for (const Path* part : parts) any = terms_.either(any, conditionBelow(ancestor, part));
    Path* united = extend(ancestor, any);
    if (united != ancestor) united->members = std::move(members);
    return united;
}

/// Replaces the two sides of a fork by their parent for as long as there are any.
Path* Paths::collapse(Path* first, Path* second) {
    std::vector<Path*> members;
    std::vector<Path*> pending;
    addMembers(members, first);
    addMembers(pending, second);
    bool collapsed = false;
    while (!pending.empty()) {
        Path* next = pending.back();
        pending.pop_back();
        const auto sibling = std::ranges::find_if(members, [&](const Path* member) {
            return member->parent == next->parent && member->condition == negated(next->condition);
        });
        if (sibling == members.end()) {
            members.push_back(next);
            continue;
        }
        members.erase(sibling);
        if (members.empty() && pending.empty()) return next->parent;
        addMembers(pending, next->parent);
        collapsed = true;
    }
    return collapsed ? unionOf(members, members) : unionOf(std::move(members), std::array{first, second});
}

Paths::Union Paths::unite(Path* first, Path* second) {
    const Path* ancestor = commonAncestor(first, second);
    const Value inFirst =
        first->depth <= second->depth ? conditionBelow(ancestor, first) : negated(conditionBelow(ancestor, second));
    Path* united = collapse(first, second);
    for (const Path* part : {first, second})
        if (part->model && !united->model) united->setModel(part->model);
    return {united, inFirst};
}

} // namespace jhorn::solver::symbolic
