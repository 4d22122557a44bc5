#pragma once

#include "ir/analysis/points_to.hpp"

#include <map>
#include <set>

namespace jhorn::heapmodel::shape {

/// A reference field, or with `ghostBit` the value that it had at the snapshot.
using Link = ir::FieldId;
inline constexpr Link ghostBit = 1U << 30;

enum class FieldRole : std::uint8_t {
    Forward, ///< A link to a child.
    Back,    ///< A link that mostly mirrors a forward one, such as `prev` or `parent`.
    Flag,    ///< Only ever holds a few constants.
    Number,
    Other, ///< Left to the heap model below.
};

/// A value that the program looks for in structures. It is guessed at the start, so summaries can count its holders.
struct Probe {
    ir::FieldId key;
    /// A constant, or a variable that the entry function defines once. With neither, the probe stands for whatever
    /// value is asked for last.
    std::optional<ir::Operand> value;
    auto operator<=>(const Probe&) const = default;
};

/// How each key stands to the next.
struct Order {
    bool rises;
    ir::Operator comparison; ///< Of the smaller with the greater.
};

/// Which objects the analysis follows and what it records of them, all read off the classes and the code.
class Vocabulary {
public:
    explicit Vocabulary(const ir::Program& program);

    [[nodiscard]] bool isEmpty() const { return classes_.empty(); }
    /// Whether it may refer to a followed object.
    [[nodiscard]] bool follows(ir::FunctionId function, const ir::Operand& value) const;
    [[nodiscard]] bool follows(ir::ClassId type) const { return classes_.contains(type); }
    /// Whether the program needs more of followed objects than the analysis records, so that they must also stay real.
    [[nodiscard]] bool keepsObjects() const { return keepsObjects_; }

    [[nodiscard]] FieldRole roleOf(Link link) const { return link >= ghostBit ? FieldRole::Back : roles_[link]; }
    [[nodiscard]] const std::vector<ir::FieldId>& fieldsOf(ir::ClassId type) const { return classes_.at(type).fields; }
    [[nodiscard]] const std::vector<Link>& forwardLinks(ir::ClassId type) const { return classes_.at(type).forward; }
    /// The forward links, and `none` where the node's own keys come: after the first of two, else before all.
    [[nodiscard]] std::vector<Link> traversalOrder(ir::ClassId type) const;
    /// Whether there are so few such objects, none linked to its own kind, that they need no summary.
    [[nodiscard]] bool isSingle(ir::ClassId type) const { return classes_.at(type).single; }

    /// Whether the field is a single object's link to a node that it makes and never replaces, such as a dummy head.
    [[nodiscard]] bool holdsSentinel(Link link) const { return sentinelLinks_.contains(link); }

    /// The fields whose least and greatest values, and order, a summary records.
    std::vector<ir::FieldId> keys;
    /// The orders in which it records whether they stand. `Shape.isSorted` means the first.
    std::vector<Order> orders;
    /// Whether a part of a summary is known to have its least key, and one its greatest, rather than only none beyond.
    bool attainsBounds = true;
    std::vector<Probe> probes;
    /// The fields of the program's one snapshot; empty if it has none, or none that the analysis can follow.
    std::vector<Link> snapshot;

private:
    struct Class {
        std::vector<ir::FieldId> fields;
        std::vector<Link> forward;
        bool single = true;
    };

    [[nodiscard]] bool holdsFollowed(const ir::Sites& sites) const;
    [[nodiscard]] bool holdsOthers(const ir::Sites& sites) const;
    void findReadFields();
    void findClasses();
    void findRoles();
    void findBackLinks();
    void findSentinels();
    /// Says whether there are any.
    bool readQueries();
    void chooseDetail(bool hasQueries);

    const ir::Program& program_;
    ir::PointsTo pointsTo_;
    std::map<ir::ClassId, Class> classes_;
    std::vector<int> reads_; ///< By field, in the text of the program.
    /// Never read and no link to its own kind, as an inner class's pointer to its outer object often is.
    std::set<ir::FieldId> idle_;
    std::vector<FieldRole> roles_;
    std::set<Link> sentinelLinks_;
    bool keepsObjects_ = false;
};

} // namespace jhorn::heapmodel::shape
