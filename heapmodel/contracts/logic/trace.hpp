#pragma once

#include "ir/program.hpp"

#include <memory>

namespace jhorn::heapmodel::contracts {

struct Step;

/// Steps that contracts share. It starts in the method at hand and leads down through calls: to where a value came
/// from, or to where it is needed.
using Trace = std::shared_ptr<const Step>;

struct Step {
    enum class Kind : std::uint8_t {
        NullLiteral,
        FoundNull,
        Allocated,
        Unassigned, ///< The `subject` field, or if that is `none` an element, still holds its default.
        Absent,     ///< A map has no such key.
        Opened,     ///< By the `subject` function.
        Called,     ///< The `subject` function.
        Dereferenced,
    };
    Kind kind;
    ir::Position position;
    std::uint32_t subject = ir::none;
    std::string_view text; ///< From the source, if there is any.
    Trace rest;
};

inline Trace traceOf(Step step) {
    return std::make_shared<const Step>(std::move(step));
}

inline const Step& lastOf(const Trace& trace) {
    return trace->rest ? lastOf(trace->rest) : *trace;
}

} // namespace jhorn::heapmodel::contracts
