#pragma once

#include "solver/symbolic/execution/paged_vector.hpp"
#include "solver/symbolic/terms/sequences.hpp"

namespace jhorn::solver::symbolic {

/// Selects between two stored values. One that was never written is a zero of no particular type.
Value mergeStored(Terms& terms, Value inFirst, Value first, Value second);

/// An object, an array or a String.
struct Object {
    /// The fields, or the first `spelledOut` elements.
    PagedVector<Value> cells;
    /// A String's text, or a sequence that holds the other elements.
    Value contents = constantOf(Type::Ref, 0);
    Value length;
    Rank spelledOut = 0;

    [[nodiscard]] Value cell(std::size_t index, Type type) const {
        return cells[index].is(0) ? constantOf(type, 0) : cells[index];
    }
};

/// Reads and writes arrays at any index. Elements are kept one by one while indices are constant or have a narrow
/// range, and as a sequence of writes otherwise.
class Elements {
public:
    Elements(Terms& terms, Sequences& sequences, Type type) : terms_(terms), sequences_(sequences), type_(type) {}

    /// The index lies in `places` on every run that gets here.
    Value load(const Object& array, Value index, const Interval& places);
    /// Changes nothing unless the guard holds.
    void store(Object& array, Value index, const Interval& places, Value value, Value guard);
    void spellOut(Object& array, Rank count);

private:
    Terms& terms_;
    Sequences& sequences_;
    Type type_;
};

} // namespace jhorn::solver::symbolic
