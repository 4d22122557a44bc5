// Keys and nodes are hashes. A collision joins two cases, which is still sound.
#include "horn/forward/cases.hpp"

#include <map>

namespace jhorn::horn {

template <class Visit>
std::uint64_t Cases::descend(const Summary& summary, const Visit& visit) const {
    std::uint64_t way = 0;
    const auto branch = [&](std::uint64_t feature, const Interval& range) {
        const std::uint64_t node = mixed(way, feature + 1);
        if (!range.isPoint() || collapsed_.contains(node)) return;
        visit(node, range.low);
        way = mixed(node, range.low);
    };
    const std::size_t columns = summary.ranges().size();
    for (std::size_t column = 0; column < columns; ++column) branch(column, summary.ranges()[column]);
    for (const Summary::Difference& known : summary.differences())
        branch((known.left + 1) * columns + known.right, known.range);
    return way;
}

std::uint64_t Cases::keyOf(const Summary& summary) const {
    return descend(summary, [](std::uint64_t, Integer) {});
}

bool Cases::add(const Summary& summary, std::uint64_t time, const Widening* widening) {
    if (std::ranges::any_of(cases_, [&](const Case& each) { return each.summary.includes(summary); })) return false;
    Case grown{summary, keyOf(summary), time};
    if (const auto same = std::ranges::find(cases_, grown.key, &Case::key); same != cases_.end()) {
        grown.summary = same->summary.joined(summary);
        grown.growths = same->growths + (widening != nullptr && same->changedAt != time ? 1 : 0);
        if (widening != nullptr && grown.growths > widening->delay) {
            const bool patient = grown.growths <= widening->delay + widening->patience;
            grown.summary.widenFrom(same->summary, patient ? widening->thresholds : std::span<const Integer>(),
                                    widening->limits);
        }
        cases_.erase(same);
    }
    std::erase_if(cases_, [&](const Case& each) { return grown.summary.includes(each.summary); });
    cases_.push_back(std::move(grown));
    while (cases_.size() > limit_) collapseWidestNode(time);
    return true;
}

void Cases::collapseWidestNode(std::uint64_t time) {
    struct Branches {
        std::set<Integer> values;
        std::size_t depth;
    };
    std::map<std::uint64_t, Branches> nodes;
    for (const Case& each : cases_) {
        std::size_t depth = 0;
        descend(each.summary, [&](std::uint64_t node, Integer value) {
            nodes[node].values.insert(value);
            nodes[node].depth = ++depth;
        });
    }
    const auto widest = std::ranges::max_element(
        nodes, {}, [](const auto& node) { return std::pair{node.second.values.size(), node.second.depth}; });
    if (widest != nodes.end()) collapsed_.insert(widest->first);

    for (Case& each : std::exchange(cases_, {})) {
        each.key = keyOf(each.summary);
        const auto same = std::ranges::find(cases_, each.key, &Case::key);
        if (same == cases_.end()) {
            cases_.push_back(std::move(each));
        } else {
            *same = {same->summary.joined(each.summary), each.key, time, std::max(same->growths, each.growths)};
        }
    }
}

Summary Cases::hull() const {
    Summary all = cases_.front().summary;
    for (const Case& each : std::span(cases_).subspan(1)) all = all.joined(each.summary);
    return all;
}

} // namespace jhorn::horn
