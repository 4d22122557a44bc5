// Checks are verified in groups, since one proof of all costs little more than a proof of one. A failure settles its
// own check and the rest are tried again. A group with no verdict is split: into the checks that the attempts suspect
// and the others, which are then usually proved at once, or failing that into halves. What ran out of time goes to the
// back of the line with more.
#include "cli/settlement.hpp"

#include "frontend/checks.hpp"

#include <algorithm>
#include <deque>
#include <set>

namespace jhorn::cli {
namespace {

using namespace std::chrono_literals;
using solver::Clock;
using solver::Obstacle;

/// Enough for most proofs that succeed at all.
constexpr auto leastPatience = 400ms;

class Settlement {
public:
    Settlement(const Question& question, solver::Request request, const Hints& hints)
        : question_(question), request_(std::move(request)), deadline_(request_.deadline), hints_(hints) {}

    std::map<std::size_t, solver::Result> run(const Group& all) {
        const Clock::duration share = hints_.isHasty ? 0s : (deadline_ - Clock::now()) / 3;
        Task first{all, std::max<Clock::duration>(leastPatience, share)};
        if (hints_.whole != nullptr)
            setBack(std::move(first), *hints_.whole);
        else
            tasks_.push_back(std::move(first));
        while (!tasks_.empty() && Clock::now() < deadline_) {
            Task task = std::move(tasks_.front());
            tasks_.pop_front();
            if (!task.group.empty()) attempt(std::move(task));
        }
        for (const std::size_t index : all)
            results_.try_emplace(index, solver::Answer{.reason = "the time limit ran out"}, std::nullopt, std::nullopt,
                                 Obstacle::Time);
        return std::move(results_);
    }

private:
    struct Task {
        Group group;
        Clock::duration patience;
    };

    void attempt(Task task) {
        const bool isLast = tasks_.empty() && task.group.size() == 1 && !hints_.isHasty;
        request_.deadline = isLast ? deadline_ : std::min(deadline_, Clock::now() + task.patience);
        request_.summarised = nullptr;
        if (hints_.summarised) request_.summarised = [&] { return hints_.summarised(task.group); };
        solver::Result result = solver::verify(question_(task.group), request_);
        if (result.failing) {
            const std::size_t index = takeCheckIndex(*result.failing->failure);
            if (std::erase(task.group, index) == 0) throw ir::InternalError("a check that does not count has failed");
            results_[index] = std::move(result);
            tasks_.push_front(std::move(task));
        } else if (result.answer.verdict == solver::Verdict::Safe) {
            record(task.group, result);
        } else {
            setBack(std::move(task), result);
        }
    }

    void record(const Group& group, const solver::Result& result) {
        for (const std::size_t index : group) results_[index] = result;
    }

    void setBack(Task task, const solver::Result& result) {
        // A run that reaches something without a model does so whichever checks count.
        if (result.obstacle == Obstacle::NoModel) return record(task.group, result);
        Group others = takeUnsuspected(task.group, result.answer.suspects);
        const bool isSplit = !others.empty();
        if (isSplit) tasks_.push_front({std::move(others), task.patience});

        if (task.group.size() == 1) {
            record(task.group, result);
            const bool wasGivenAll = hints_.whole == &result;
            if (result.obstacle == Obstacle::Time && !hints_.isHasty && !wasGivenAll)
                tasks_.push_back({std::move(task.group), 4 * task.patience});
        } else if (isSplit && result.obstacle != Obstacle::Time) {
            tasks_.push_back(std::move(task));
        } else {
            const auto middle = task.group.begin() + std::ssize(task.group) / 2;
            const auto patience = std::max<Clock::duration>(leastPatience, task.patience / 3);
            tasks_.push_back({{task.group.begin(), middle}, patience});
            tasks_.push_back({{middle, task.group.end()}, patience});
        }
    }

    /// Leaves the suspects in the group. Takes nothing if none of them is there.
    Group takeUnsuspected(Group& group, const std::vector<ir::Position>& suspects) const {
        if (hints_.places.empty()) return {};
        std::set<ir::Position> places;
        for (const std::size_t index : group) places.insert(hints_.places[index]);
        // Where no check is at the very place, all on its line are suspect.
        std::set<ir::Position> suspected;
        for (const ir::Position place : suspects)
            suspected.insert(places.contains(place) ? place : ir::Position{place.file, place.line});
        const auto others = std::ranges::stable_partition(group, [&](std::size_t index) {
            const ir::Position place = hints_.places[index];
            return suspected.contains(place) || suspected.contains({place.file, place.line});
        });
        if (others.size() == group.size()) return {};
        Group taken(others.begin(), others.end());
        group.erase(others.begin(), others.end());
        return taken;
    }

    const Question& question_;
    solver::Request request_;
    solver::Deadline deadline_;
    const Hints& hints_;
    std::deque<Task> tasks_;
    std::map<std::size_t, solver::Result> results_;
};

} // namespace

std::size_t takeCheckIndex(ir::Failure& failure) {
    if (failure.shown.empty() || failure.shown.back().text != frontend::checkIndexLabel)
        throw ir::InternalError("a failure does not name its check");
    const std::size_t index = std::stoul(failure.shown.back().value);
    failure.shown.pop_back();
    return index;
}

std::map<std::size_t, solver::Result> settle(const Question& question, const Group& all, solver::Request request,
                                             const Hints& hints) {
    return Settlement(question, std::move(request), hints).run(all);
}

} // namespace jhorn::cli
