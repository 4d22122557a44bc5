#include "solver/symbolic/execution/object.hpp"

namespace jhorn::solver::symbolic {
namespace {

/// An index with more values than this is not worth a choice in each element.
constexpr Rank widestIndex = 256;
constexpr Rank mostSpelledOut = 1 << 24;

} // namespace

Value mergeStored(Terms& terms, Value inFirst, Value first, Value second) {
    if (first.is(0)) first.type = second.type;
    if (second.is(0)) second.type = first.type;
    return terms.select(inFirst, first, second);
}

void Elements::spellOut(Object& array, Rank count) {
    if (!array.contents.is(0))
        for (Rank index = array.spelledOut; index < count; ++index)
            array.cells.edit(index) = sequences_.read(array.contents, integer(index), type_);
    array.spelledOut = std::max(array.spelledOut, count);
}

Value Elements::load(const Object& array, Value index, const Interval& places) {
    if (places.isPoint() && places.low < array.spelledOut) return array.cell(places.low, type_);
    const Rank end = std::min(places.high + 1, array.spelledOut);
    const Value otherwise =
        places.high < array.spelledOut ? array.cell(places.high, type_) : sequences_.read(array.contents, index, type_);
    std::vector<Case> alternatives;
    for (Rank place = places.low; place < end; ++place)
        if (array.cells[place] != otherwise)
            alternatives.push_back({terms_.equal(index, integer(place)), array.cell(place, type_)});
    alternatives.push_back({truth(false), otherwise});
    return terms_.choose(alternatives);
}

void Elements::store(Object& array, Value index, const Interval& places, Value value, Value guard) {
    const Rank reach = array.contents.is(0) ? mostSpelledOut : array.spelledOut + widestIndex;
    if (places.high - places.low < widestIndex && places.high < reach) {
        spellOut(array, places.high + 1);
        for (Rank place = places.low; place <= places.high; ++place) {
            const Value hit = places.isPoint() ? guard : terms_.both(guard, terms_.equal(index, integer(place)));
            array.cells.edit(place) = terms_.select(hit, value, array.cell(place, type_));
        }
        return;
    }
    if (!guard.is(1)) value = terms_.select(guard, value, load(array, index, places));
    if (places.low < array.spelledOut) {
        const Value before = array.contents;
        for (Rank place = 0; place < array.spelledOut; ++place)
            if (array.cells[place] != sequences_.read(before, integer(place), type_))
                array.contents = sequences_.write(array.contents, integer(place), array.cell(place, type_));
        array.cells = {};
        array.spelledOut = 0;
    }
    array.contents = sequences_.write(array.contents, index, value);
}

} // namespace jhorn::solver::symbolic
