// What a location holds at a point, in terms of the pulls and pushes before it.
//
// This is how a pull moves up: the search walks back past statements, accesses that cannot alias and calls that cannot
// write the location, into every branch and round every loop, until each path meets a pull or push of the very same
// value. The values found then flow down through new block parameters. A push that may alias adds a choice on the way.
// The walk stops at the definition of the object, so that its name means one object throughout.
#pragma once

#include "heapmodel/rewrite/shortcuts.hpp"

#include <map>
#include <set>

namespace jhorn::heapmodel {

/// The place before statement `index` of a block.
struct Place {
    ir::BlockId block;
    std::size_t index;
};

class Contents {
public:
    explicit Contents(Rewriting& rewriting, const Shortcuts* shortcuts = nullptr)
        : rewriting_(rewriting), shortcuts_(shortcuts) {}

    /// What the paths to a place went through.
    struct Sources {
        bool pull = false;
        bool push = false;
        bool possibleAlias = false;
        /// On some path the object is null, or the index may be out of range. A pull, being guarded, does not run then.
        bool maybeAbsent = false;
    };

    /// Nothing if, on some path, the contents are unknown or too far back.
    std::optional<Sources> trace(Place place, const Location& location);
    /// The contents, which `trace` must have found. Adds block parameters at once, and statements at `commit`.
    std::vector<ir::Operand> build(Place place, const Location& location);
    void commit();

    /// The part of a walk within one block.
    struct Scan {
        enum class End : std::uint8_t { Found, Unknown, BlockStart };
        End end;
        /// As it is known at the end: past the definition of its index, only the array as a whole can say.
        Location location;
        const ir::Statement* found = nullptr;
        std::vector<const ir::Statement*> possibleAliases; ///< The latest first.
    };
    [[nodiscard]] Scan scan(Place place, Location location) const;
    /// The values that a pull or push moves.
    [[nodiscard]] std::vector<ir::Operand> valuesOf(const ir::Statement& statement) const;

    /// A location at the start of `block`, as the end of `predecessor` names it. Nothing if a call may write it.
    [[nodiscard]] std::optional<Location> before(ir::BlockId block, ir::BlockId predecessor, Location location) const;
    [[nodiscard]] Place endOf(ir::BlockId block) const;

private:
    using AtStart = std::pair<ir::BlockId, Location>;

    [[nodiscard]] ir::BlockId leapFrom(ir::BlockId block, const Location& location) const {
        return shortcuts_ != nullptr ? shortcuts_->from(block, location) : block;
    }

    bool walk(Place place, const Location& location, Sources& sources);
    std::vector<ir::Operand> valuesAt(Place place, const Location& location);
    std::vector<ir::Operand> valuesAtStart(ir::BlockId block, const Location& location);
    ir::Operand addParameter(ir::BlockId block, const Location& location, std::size_t column);

    Rewriting& rewriting_;
    const Shortcuts* shortcuts_;
    std::set<AtStart> visited_;
    std::map<AtStart, std::vector<ir::Operand>> built_;
    /// By block, the latest place first.
    std::map<ir::BlockId, std::map<std::size_t, std::vector<ir::Statement>, std::greater<>>> additions_;
};

} // namespace jhorn::heapmodel
