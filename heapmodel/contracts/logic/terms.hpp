// The values that one method's analysis speaks of. A value that the method found in the heap is named by the path to
// it on entry, such as `list.head.next`, so a contract's terms mean the same whatever the method goes on to write.
#pragma once

#include "heapmodel/contracts/logic/declarations.hpp"
#include "heapmodel/contracts/logic/trace.hpp"

#include <deque>

namespace jhorn::heapmodel::contracts {

using TermId = std::uint32_t;

/// Tells apart values of which nothing else does. A term without one is *anonymous*: it stands for each of many values.
using Serial = std::uint64_t;

struct Term {
    enum class Kind : std::uint8_t {
        Constant,   ///< `bits`, perhaps named by the static `label`.
        Null,       ///< All are equal; the serial only keeps their origins apart.
        Parameter,  ///< Number `label`; `bits` is 1 for the object under construction.
        Statics,    ///< The object that holds all statics.
        Global,     ///< The final static `label`.
        Load,       ///< What `slot` of `left` held on entry, at the index `right`; at any index if that is `none`.
        Length,     ///< Of `left`, which is a string if `bits` is 1.
        InstanceOf, ///< `left` is of class `label`; exactly, if `bits` is 1.
        SameText,   ///< `left` and `right` are equal strings.
        Convert,    ///< `left`, as `type`.
        Least,      ///< Of the integers `left` and `right`.
        Greatest,   ///< Likewise.
        Binary,     ///< `left op right`; comparisons of integers are Equal or Less.
        Links,      ///< No value: the set of `slot` and those of `left`.
        Box,        ///< Holds `left`.
        Fresh,      ///< A new object of class `label`; an array's length is `right`.
        Returned,   ///< The result of the function `label`, which has no contract, on the receiver `left`.
        Node,       ///< Null, or an object that `left` reached over the links `right` on entry: one of a list or tree.
        AnyFresh,   ///< Null, or an object made since entry.
        Blurred,    ///< Any value.
    };

    Kind kind = Kind::Constant;
    ir::Type type = ir::Type::Ref;
    ir::Operator op = ir::Operator::Add;
    bool nonNull = false;
    std::uint32_t label = ir::none;
    ir::ClassId declaredClass = ir::none;
    Slot slot;
    TermId left = ir::none;
    TermId right = ir::none;
    ir::Bits bits = 0;
    Serial serial = 0;

    bool operator==(const Term&) const = default;
};

/// A formula, or its negation.
struct Literal {
    TermId atom;
    bool holds = true;

    Literal operator!() const { return {atom, !holds}; }
    auto operator<=>(const Literal&) const = default;
};

/// Holds each term once, and simplifies as it builds.
class Terms {
public:
    explicit Terms(const Declarations& declarations) : declarations_(&declarations) {}

    const Term& operator[](TermId id) const { return entries_[id].term; }
    [[nodiscard]] std::size_t count() const { return entries_.size(); }
    [[nodiscard]] const Declarations& declarations() const { return *declarations_; }

    [[nodiscard]] bool is(TermId id, Term::Kind kind) const { return (*this)[id].kind == kind; }
    /// Whether the state on entry determines it.
    [[nodiscard]] bool isExact(TermId id) const { return entries_[id].mentions == 0; }
    /// Whether it is exact, but for the choice of a node in a structure or of an index.
    [[nodiscard]] bool isOld(TermId id) const { return (entries_[id].mentions & (outside | blur)) == 0; }
    /// Whether it holds something that the analysis knew better once.
    [[nodiscard]] bool isVague(TermId id) const { return (entries_[id].mentions & (choice | blur)) != 0; }
    [[nodiscard]] bool isNew(TermId id) const { return is(id, Term::Kind::Fresh) || is(id, Term::Kind::AnyFresh); }
    [[nodiscard]] bool isAnonymous(TermId id) const { return (entries_[id].mentions & anonymity) != 0; }
    /// Whether they are one term, or nulls of different origins.
    [[nodiscard]] bool areAlike(TermId first, TermId second) const {
        return first == second || (is(first, Term::Kind::Null) && is(second, Term::Kind::Null));
    }
    /// Whether it is the `this` of a constructor.
    [[nodiscard]] bool isUnderConstruction(TermId id) const {
        return is(id, Term::Kind::Parameter) && (*this)[id].bits == 1;
    }
    [[nodiscard]] unsigned size(TermId id) const { return entries_[id].size; }
    /// Of a Null or a Fresh. A Null without one is never reported.
    [[nodiscard]] const Trace& origin(TermId id) const { return entries_[id].origin; }
    /// The reference that the atom compares with null, or `none`.
    [[nodiscard]] TermId comparedWithNull(TermId atom) const;

    /// The value of a term from Convert to Binary, given those of its parts; nothing if it divides by zero.
    [[nodiscard]] std::optional<ir::Bits> compute(const Term& term, ir::Bits left, ir::Bits right) const;

    /// The first of 2^32 serials that no term has yet.
    Serial newSerials() { return ++generation_ << 32U; }

    /// As it is, without simplifying.
    TermId add(const Term& term, const Trace& origin = {});
    /// A term like this one over other parts.
    TermId rebuild(const Term& term, TermId left, TermId right, const Trace& origin = {});

    TermId constant(ir::Type type, ir::Bits bits);
    TermId boolean(bool value) { return constant(ir::Type::Bool, value ? 1 : 0); }
    TermId parameter(ir::FunctionId function, std::uint32_t index);
    TermId statics() { return add({.kind = Term::Kind::Statics, .nonNull = true}); }
    TermId load(TermId object, Slot slot, TermId index = ir::none);
    TermId length(TermId object, bool isText = false);
    TermId sameText(TermId left, TermId right);
    /// `kind` is Least or Greatest.
    TermId extreme(Term::Kind kind, TermId left, TermId right);
    TermId instanceOf(TermId object, ir::ClassId type, bool exact = false);
    TermId convert(ir::Type type, TermId value);
    TermId binary(ir::Operator op, TermId left, TermId right);
    TermId equal(TermId left, TermId right);
    TermId negate(TermId formula);
    TermId isNull(TermId reference);
    [[nodiscard]] Literal literal(TermId formula, bool holds = true) const;

    /// Frees what only adding needs. Nothing may be added afterwards.
    void freeze() { table_ = std::vector<TermId>(); }

private:
    static constexpr unsigned choice = 1, outside = 2, blur = 4, anonymity = 8;

    struct Entry {
        Term term;
        std::uint16_t mentions = 0;
        std::uint16_t size = 1;
        TermId nullTest = ir::none;
        Trace origin;
    };

    TermId& bucketOf(const Term& term);
    [[nodiscard]] Entry measure(const Term& term) const;
    [[nodiscard]] std::optional<bool> compareReferences(TermId left, TermId right) const;
    [[nodiscard]] ir::ClassId exactClass(TermId object) const;
    TermId logic(ir::Operator op, TermId left, TermId right);
    TermId sum(TermId left, ir::Bits offset);

    const Declarations* declarations_;
    Serial generation_ = 1;
    std::deque<Entry> entries_;
    /// A hash table with open addressing; a node for each term would double the cost of the analysis.
    std::vector<TermId> table_;
};

} // namespace jhorn::heapmodel::contracts
