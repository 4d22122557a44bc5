#pragma once

#include "ir/analysis/points_to.hpp"

#include <numeric>

namespace jhorn::heapmodel {

/// The finest partition of the sites that keeps together those that one access may reach.
class SiteGroups {
public:
    explicit SiteGroups(const ir::PointsTo& pointsTo) : parent_(pointsTo.sites().size()) {
        std::iota(parent_.begin(), parent_.end(), 0);
    }

    void join(const ir::Sites& sites) {
        for (const ir::SiteId site : sites) parent_[groupOf(site)] = groupOf(sites.front());
    }

    /// One site of the group stands for it.
    ir::SiteId groupOf(ir::SiteId site) {
        while (parent_[site] != site) site = parent_[site] = parent_[parent_[site]];
        return site;
    }

private:
    std::vector<ir::SiteId> parent_;
};

} // namespace jhorn::heapmodel
