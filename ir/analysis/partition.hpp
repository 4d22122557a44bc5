#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace jhorn::ir {

/// Disjoint groups of numbers, such as sites or variables. At first each number is a group of its own.
class Partition {
public:
    /// The member that stands for the group of `kept` goes on to stand for both.
    void join(std::uint32_t kept, std::uint32_t other) {
        const std::uint32_t leader = groupOf(kept);
        const std::uint32_t follower = groupOf(other);
        while (parent_.size() <= follower) parent_.push_back(parent_.size());
        parent_[follower] = leader;
    }

    void join(std::span<const std::uint32_t> members) {
        for (const std::uint32_t member : members) join(members.front(), member);
    }

    /// The member that stands for the group.
    [[nodiscard]] std::uint32_t groupOf(std::uint32_t member) const {
        while (parentOf(member) != member) member = parent_[member] = parentOf(parent_[member]);
        return member;
    }

private:
    [[nodiscard]] std::uint32_t parentOf(std::uint32_t member) const {
        return member < parent_.size() ? parent_[member] : member;
    }

    mutable std::vector<std::uint32_t> parent_;
};

} // namespace jhorn::ir
