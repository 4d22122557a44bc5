// The statics in which the tracked model keeps its guesses and its copies of cells.
#pragma once

#include "ir/analysis/partition.hpp"
#include "ir/analysis/points_to.hpp"

#include <map>
#include <string_view>

namespace jhorn::heapmodel {

/// Of the reference to a guessed object. Its identity counts as an index.
inline constexpr std::string_view guessedObjectName = "#guessed";

struct Indices {
    std::vector<ir::StaticId> guesses;
    /// As many: whether the last pull missed all guesses, and whether the one before did.
    std::vector<ir::StaticId> missed;
};

struct TrackedObject {
    ir::SiteId site = ir::none; ///< `none` if it is guessed.
    ir::StaticId reference = ir::none;
    std::vector<std::vector<ir::StaticId>> cells; ///< By guessed index, then by column.
};

/// For one layout, the objects of the sites that accesses may confuse.
struct Group {
    std::vector<TrackedObject> objects;
    /// Set if an object is guessed: whether the group's last pull was of no tracked object.
    ir::StaticId missed = ir::none;
};

class Ghosts {
public:
    /// Adds them to the program. With `inPairs`, arrays of numbers have two indices.
    Ghosts(ir::Program& program, bool inPairs);

    /// Null for objects. The rows of a matrix are guessed apart from its columns.
    [[nodiscard]] const Indices* indicesOf(ir::LayoutId layout) const;
    [[nodiscard]] std::vector<const Group*> groupsAt(ir::FunctionId function, ir::LayoutId layout,
                                                     const ir::Operand& object);
    /// Those that may follow an object from the site.
    [[nodiscard]] std::vector<const TrackedObject*> trackersOf(ir::SiteId site);

    const ir::PointsTo pointsTo;
    Indices valueIndices;
    Indices referenceIndices;
    std::vector<ir::StaticId> missFlags;

private:
    ir::StaticId add(ir::Type type, std::string_view name);
    ir::StaticId addMissFlag();
    void addIndex(Indices& indices);
    void addObject(Group& group, ir::SiteId site, ir::LayoutId layout);
    void addGroups();

    ir::Program& program_;
    ir::Partition sites_; ///< Keeps together the sites that one access may reach.
    std::map<std::pair<ir::LayoutId, ir::SiteId>, Group> groups_;
    std::map<ir::SiteId, std::vector<std::pair<const Group*, std::size_t>>> trackers_;
};

/// Whether an assert seems to compare two elements at different indices.
bool someAssertComparesCells(const ir::Program& placed);

} // namespace jhorn::heapmodel
