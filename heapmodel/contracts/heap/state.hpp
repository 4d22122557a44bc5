// A symbolic heap, relative to the one on entry: what a path has learnt of that heap, and what it has written since.
// A place that no cell covers still has its value from entry. That is the frame, and it costs nothing to carry.
#pragma once

#include "heapmodel/contracts/logic/conditions.hpp"

namespace jhorn::heapmodel::contracts {

struct Place {
    TermId object;
    Slot slot;
    /// If the slot has indices and this is `none`, all of them.
    TermId index = ir::none;

    bool operator==(const Place&) const = default;
};

struct Cell {
    enum class Kind : std::uint8_t {
        Written,
        /// Any of the places that an anonymous term stands for may have got any of the values that `value` stands for.
        Weak,
        /// A read gave a vague value, and the next one gives the same.
        Remembered,
    };
    Place place;
    TermId value;
    Kind kind = Kind::Written;

    bool operator==(const Cell&) const = default;
};

/// Something that must be closed.
struct Resource {
    TermId object;
    ir::Position position; ///< Of the call in this method that gave it.
    Trace origin;
};

struct State {
    /// Of the live variables; in an outcome, the result or the exception.
    std::vector<TermId> values;
    Conditions conditions;
    std::vector<Cell> cells; ///< Oldest first.

    std::vector<TermId> shared;   ///< A vague value may be one of these, or something that they reach.
    std::vector<TermId> escaped;  ///< Unknown code may have changed what these reach.
    std::vector<TermId> released; ///< Objects from entry that were closed or given away.
    std::vector<TermId> vouched;  ///< Unknown code may have dealt with these being null.
    std::vector<Resource> open;

    /// It may stand for more runs than the method has, so what goes wrong in it is no report.
    bool doubtful = false;
    /// It even branched on what it does not know, and not just to leave a loop, so it may stand for no run at all.
    bool strayed = false;
    /// It went one of several ways that its conditions do not tell apart.
    bool guessed = false;
    /// The serial that its last new term got.
    Serial serial = 0;

    /// A value unlike any so far.
    TermId make(Terms& terms, Term term, const Trace& origin = {}) {
        term.serial = ++serial;
        return terms.add(term, origin);
    }
    TermId blurred(Terms& terms, ir::Type type) { return make(terms, {.kind = Term::Kind::Blurred, .type = type}); }
};

} // namespace jhorn::heapmodel::contracts
