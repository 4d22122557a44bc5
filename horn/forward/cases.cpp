// Keys and nodes are hashes. A collision joins two cases, which is still sound.
#include "horn/forward/cases.hpp"

#include "horn/forward/thresholds.hpp"

#include <unordered_map>
#include <utility>

namespace jhorn::horn {

template <class Visit>
std::uint64_t Cases::descend(const Summary& summary, const Visit& visit) const {
    std::uint64_t way = 0;
    const auto branch = [&](std::uint64_t feature, const Interval& range) {
        const std::uint64_t node = mixed(way, feature + 1);
        const std::uint64_t scope = keepsTree() ? node : feature;
        if (!range.isPoint() || collapsed_.contains(scope)) return;
        visit(way, scope, range.low);
        way = mixed(node, range.low);
    };
    const std::size_t columns = summary.ranges().size();
    for (std::size_t column = 0; column < columns; ++column) {
        const Interval& range = summary.ranges()[column];
        // That is a trace of wrap-around rather than a state, and so are the constants that come with it.
        if (range.isPoint() && isNearOverflow(range.low)) break;
        branch(column, range);
    }
    // One constant difference for each column implies the others.
    Term settled = 0;
    for (const Summary::Difference& known : summary.differences())
        if (known.range.isPoint() && std::exchange(settled, known.left) != known.left)
            branch((known.left + 1) * columns + known.right, known.range);
    return way;
}

std::uint64_t Cases::keyOf(const Summary& summary, std::uint64_t region) const {
    return limit_ == 1 && region != 0 ? region
                                      : region ^ descend(summary, [](std::uint64_t, std::uint64_t, Integer) {});
}

bool Cases::add(const Summary& summary, std::uint64_t time, const Widening* widening, std::uint64_t region) {
    work_ += static_cast<std::int64_t>(1 + cases_.size() / 16 + summary.differences().size() / 8);
    if (std::ranges::any_of(cases_,
                            [&](const Case& each) { return each.region == region && each.summary.includes(summary); }))
        return false;
    Case grown{summary, keyOf(summary, region), time, region};
    if (const auto same = std::ranges::find(cases_, grown.key, &Case::key); same != cases_.end()) {
        grown.summary = same->summary.joined(summary);
        work_ += static_cast<std::int64_t>(summary.ranges().size() + summary.differences().size() / 2);
        grown.growths = same->growths + (widening != nullptr && same->changedAt != time ? 1 : 0);
        if (widening != nullptr && grown.growths > widening->delay) {
            grown.summary.widenFrom(same->summary, widening->columns, widening->nearby,
                                    grown.growths <= widening->delay + widening->patience);
        }
        cases_.erase(same);
    }
    std::erase_if(cases_,
                  [&](const Case& each) { return each.region == region && grown.summary.includes(each.summary); });
    cases_.push_back(std::move(grown));
    while (std::cmp_greater(std::ranges::count(cases_, region, &Case::region), limit_))
        collapseWidestNode(region, time);
    return true;
}

/// Not being constant counts as one more branch. Of equally wide nodes, the deepest.
std::optional<std::uint64_t> Cases::widestNode(std::uint64_t region) const {
    struct Branches {
        std::vector<Integer> values;
        std::uint64_t way;
        std::size_t depth;
    };
    std::unordered_map<std::uint64_t, Branches> nodes;
    std::unordered_map<std::uint64_t, std::size_t> casesOnWay;
    std::size_t count = 0;
    for (const Case& each : cases_) {
        if (each.region != region) continue;
        ++count;
        std::size_t depth = 0;
        const std::uint64_t end = descend(each.summary, [&](std::uint64_t way, std::uint64_t node, Integer value) {
            nodes.try_emplace(node, Branches{{}, way, depth++}).first->second.values.push_back(value);
            ++casesOnWay[way];
        });
        ++casesOnWay[end];
    }
    std::optional<std::tuple<std::size_t, std::size_t, std::uint64_t>> widest;
    for (auto& [node, branches] : nodes) {
        std::ranges::sort(branches.values);
        const std::size_t distinct = branches.values.size() - std::ranges::unique(branches.values).size();
        const std::size_t arriving = keepsTree() ? casesOnWay[branches.way] : count;
        const std::size_t width = distinct + (arriving > branches.values.size() ? 1 : 0);
        widest = std::max(widest, {{width, branches.depth, node}});
    }
    return widest ? std::optional(std::get<2>(*widest)) : std::nullopt;
}

void Cases::collapseWidestNode(std::uint64_t region, std::uint64_t time) {
    if (const std::optional<std::uint64_t> node = widestNode(region)) collapsed_.insert(*node);
    work_ += static_cast<std::int64_t>(cases_.size() * (4 + cases_.front().summary.ranges().size()) / 8);
    for (Case& each : std::exchange(cases_, {})) {
        each.key = keyOf(each.summary, each.region);
        const auto same = std::ranges::find(cases_, each.key, &Case::key);
        if (same == cases_.end()) {
            cases_.push_back(std::move(each));
        } else {
            *same = {same->summary.joined(each.summary), each.key, time, each.region,
                     std::max(same->growths, each.growths)};
        }
    }
}

Summary Cases::hull() const {
    Summary all = cases_.front().summary;
    for (const Case& each : std::span(cases_).subspan(1)) all = all.joined(each.summary);
    return all;
}

} // namespace jhorn::horn
