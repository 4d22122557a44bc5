// Facts about all of a text, read off its recipe, so that the solver need not reason about positions.
//
// Each gives a condition that implies the fact. For a text that is unknown as a whole, the condition is the fact
// itself, so a loop's summary can assume it of such a text and then find that a round keeps it.
#pragma once

#include "solver/symbolic/terms/sequences.hpp"

namespace jhorn::solver::symbolic {

Value surelyLacks(Sequences& sequences, Terms& terms, Value text, char16_t character);
Value surelyBeginsWith(Sequences& sequences, Terms& terms, Value text, Value beginning);

/// A condition that holds whenever the text has the part.
Value mayContain(Sequences& sequences, Terms& terms, Value text, std::u16string_view part);

} // namespace jhorn::solver::symbolic
