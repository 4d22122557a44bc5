#include "ir/intrinsics.hpp"

#include <algorithm>
#include <array>

namespace jhorn::ir {
namespace {

constexpr auto names = std::to_array<std::string_view>({
    "charAt",       "concat",       "substring",    "stringEquals",  "indexOf",
    "intern",       "charToString", "longToString", "floatToString", "doubleToString",
    "parseFloat",   "parseDouble",  "floatToBits",  "bitsToFloat",   "doubleToBits",
    "bitsToDouble", "sqrt",         "floor",        "ceil",          "rint",
    "sin",          "cos",          "tan",          "asin",          "acos",
    "atan",         "atan2",        "sinh",         "cosh",          "tanh",
    "exp",          "expm1",        "log",          "log10",         "log1p",
    "pow",          "cbrt",         "hypot",        "classOf",       "className",
    "canStore",     "print",        "clientStep",
});
static_assert(names.size() == static_cast<std::size_t>(IntrinsicOp::ClientStep) + 1);

} // namespace

std::string_view nameOf(IntrinsicOp op) {
    return names.at(static_cast<std::size_t>(op));
}

std::optional<IntrinsicOp> intrinsicNamed(std::string_view name) {
    const auto* found = std::ranges::find(names, name);
    if (found == names.end()) return std::nullopt;
    return static_cast<IntrinsicOp>(found - names.begin());
}

} // namespace jhorn::ir
