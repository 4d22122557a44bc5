#include "heapmodel/abstraction/reference_operations.hpp"

#include <algorithm>
#include <iterator>
#include <map>

namespace jhorn::heapmodel {

using namespace ir;

namespace {

constexpr Operand integer(Bits value) {
    return constant(Type::Int, value);
}

Part own(Part::Kind kind) {
    return {{}, kind};
}

} // namespace

Operand Scalars::get(const Part& part, Type type) const {
    const auto entry = parts.find(part);
    return entry == parts.end() ? constant(type, 0) : entry->second;
}

Scalars scalar(const Operand& value) {
    return {{{own(Part::Kind::Value), value}}};
}

/// Literals have negative identities, as allocations count upward.
Scalars ReferenceOperations::constant(const Operand& reference) const {
    if (reference == null) return {};
    return {{{own(Part::Kind::Tag), references_.tagOf(PointsTo::strings)},
             {own(Part::Kind::Identity), ir::constant(Type::Count, -reference.bits)},
             {own(Part::Kind::Length), integer(static_cast<Bits>(program_.strings[reference.bits - 1].size()))},
             {own(Part::Kind::Text), ir::constant(Type::Count, reference.bits)}}};
}

Scalars ReferenceOperations::allocate(SiteId site, const Operand& length) {
    Scalars object{{{own(Part::Kind::Tag), references_.tagOf(site)}, {own(Part::Kind::Length), length}}};
    if (references_.isUnique(site)) return object;
    const Operand count = emit_.binary(Operator::Add, emit_.load(program_, allocations_), ir::constant(Type::Count, 1));
    emit_.add(StoreStatic{allocations_, count});
    object.parts[own(Part::Kind::Identity)] = count;
    return object;
}

/// The value if it lies between the bounds, else the lower one. A value that is known to be between them loses nothing.
Operand ReferenceOperations::within(const Operand& value, const Operand& least, const Operand& greatest) {
    const Operand inRange =
        both(emit_.binary(Operator::LessEqual, least, value), emit_.binary(Operator::LessEqual, value, greatest));
    return emit_.select(Type::Int, inRange, value, least);
}

Scalars ReferenceOperations::anyString(const Operand& length) {
    Scalars string = allocate(PointsTo::strings, within(length, integer(0), integer(INT32_MAX)));
    string.parts[own(Part::Kind::Text)] = emit_.havoc(Type::Count);
    return string;
}

Scalars ReferenceOperations::stringOfLength(Bits least, Bits greatest) {
    return anyString(within(emit_.havoc(Type::Int), integer(least), integer(greatest)));
}

Operand ReferenceOperations::same(const Scalars& a, const Scalars& b) {
    Sites common;
    std::ranges::set_intersection(*a.sites, *b.sites, std::back_inserter(common));
    if (common.empty()) return both(emit_.equal(a.tag(), integer(0)), emit_.equal(b.tag(), integer(0)));
    const Operand sameTag = emit_.equal(a.tag(), b.tag());
    if (std::ranges::all_of(common, [&](SiteId site) { return references_.isUnique(site); })) return sameTag;
    return both(sameTag, emit_.equal(a.identity(), b.identity()));
}

std::map<Operand, ClassId> ReferenceOperations::classesByTag(const Scalars& object) const {
    std::map<Operand, ClassId> classes;
    for (const SiteId site : *object.sites)
        classes[references_.tagOf(site)] = references_.pointsTo().sites()[site].type;
    return classes;
}

Operand ReferenceOperations::comesFrom(const Scalars& object, const Sites& sites) {
    std::set<Operand> accepted;
    for (const SiteId site : sites) accepted.insert(references_.tagOf(site));
    std::set<Operand> rejected{integer(0)};
    for (auto site = object.sites->begin(); site != object.sites->end() && rejected.size() <= accepted.size(); ++site)
        if (const Operand tag = references_.tagOf(*site); !accepted.contains(tag)) rejected.insert(tag);
    const bool byExclusion = rejected.size() <= accepted.size();
    Operand listed = boolean(false);
    for (const Operand& tag : byExclusion ? rejected : accepted)
        listed = either(listed, emit_.equal(object.tag(), tag));
    return emit_.binary(Operator::Xor, listed, boolean(byExclusion));
}

Operand ReferenceOperations::classOf(const Scalars& object) {
    std::optional<Operand> result;
    for (const auto& [tag, type] : classesByTag(object))
        result =
            result ? emit_.select(Type::Int, emit_.equal(object.tag(), tag), integer(type), *result) : integer(type);
    return result.value_or(integer(0));
}

Operand ReferenceOperations::canStore(const Scalars& array, const Scalars& value) {
    Operand refused = boolean(false);
    for (const auto& [tag, type] : classesByTag(array)) {
        const ClassId element = type == none ? none : program_.classes[type].elementClass;
        if (element == none) continue;
        Sites misfits;
        std::ranges::set_difference(*value.sites, references_.pointsTo().instancesAmong(*value.sites, element),
                                    std::back_inserter(misfits));
        refused = either(refused, both(emit_.equal(array.tag(), tag), comesFrom(value, misfits)));
    }
    return emit_.binary(Operator::Xor, refused, boolean(true));
}

Scalars ReferenceOperations::intrinsic(IntrinsicOp op, const std::vector<Scalars>& arguments, Type result) {
    const Scalars& first = arguments.front();
    switch (op) {
    case IntrinsicOp::Concat: {
        // A String that outgrows an int has ended its run, so any length will do. This one is not below its parts.
        const Operand sum = emit_.binary(Operator::Add, first.length(), arguments[1].length());
        const Operand wraps = emit_.binary(Operator::Less, sum, integer(0));
        return anyString(emit_.select(Type::Int, wraps, integer(INT32_MAX), sum));
    }
    case IntrinsicOp::Substring:
        return anyString(emit_.binary(Operator::Subtract, arguments[2].value(), arguments[1].value()));
    case IntrinsicOp::StringEquals:
        return scalar(
            both(emit_.equal(first.length(), arguments[1].length()), emit_.equal(first.text(), arguments[1].text())));
    case IntrinsicOp::IndexOf: {
        const Operand last = emit_.binary(Operator::Subtract, first.length(), arguments[1].length());
        return scalar(within(emit_.havoc(Type::Int), integer(-1), last));
    }
    case IntrinsicOp::Intern: {
        Scalars interned = first;
        interned.parts[own(Part::Kind::Identity)] = emit_.havoc(Type::Count);
        return interned;
    }
    case IntrinsicOp::CharToString: return anyString(integer(1));
    case IntrinsicOp::LongToString: return stringOfLength(1, std::string_view("-9223372036854775808").size());
    case IntrinsicOp::FloatToString:
    case IntrinsicOp::DoubleToString: return stringOfLength(3, std::string_view("-2.2250738585072014E-308").size());
    case IntrinsicOp::ClassOf: return scalar(classOf(first));
    case IntrinsicOp::CanStore: return scalar(canStore(first, arguments[1]));
    default: return result == Type::Ref ? stringOfLength(0, INT32_MAX) : scalar(emit_.havoc(result));
    }
}

} // namespace jhorn::heapmodel
