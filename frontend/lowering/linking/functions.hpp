#pragma once

#include "frontend/lowering/linking/tables.hpp"

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace jhorn::frontend::lowering {

struct Context;

/// Why a run must stop at a call of this method, if it must.
std::optional<std::string> whyUnsupported(const Method& method);

/// The name, place and results of the method's function.
ir::Function headerOf(const Method& method);

/// Numbers each function when it is first called, and builds it later: only what is reached is ever lowered.
class Functions {
public:
    using Builder = std::function<ir::Function()>;

    explicit Functions(Context& context) : context_(context) {}

    ir::FunctionId of(const Method& method);
    ir::FunctionId add(Builder builder);
    /// For a function that depends on which classes are instantiated. It is built when nothing else is left, and
    /// again if that reaches more code.
    ir::FunctionId addLate(Builder builder);

    /// In the order in which they were added, the late ones aside.
    void buildAll();

private:
    ir::FunctionId reserve();
    void buildPending();

    Context& context_;
    std::unordered_map<const Method*, ir::FunctionId> methods_;
    std::deque<std::pair<ir::FunctionId, Builder>> pending_;
    std::vector<std::pair<ir::FunctionId, Builder>> late_;
};

} // namespace jhorn::frontend::lowering
