#pragma once

#include "ir/values.hpp"

#include <string>
#include <vector>

namespace jhorn::ir {

/// What one Input statement yields: `text` if the type is Ref, else `bits`.
struct InputValue {
    Type type = Type::Int;
    Bits bits = 0;
    std::u16string text;

    bool operator==(const InputValue&) const = default;
};

/// The inputs of one run, in the order it draws them.
using Inputs = std::vector<InputValue>;

} // namespace jhorn::ir
