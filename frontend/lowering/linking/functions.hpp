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

/// Of a function that stands in for the method.
ir::Function syntheticHeaderOf(const Method& method);

/// Makes each call of function `f` a call of `callees[f]`.
void redirectCalls(ir::Program& program, const std::vector<ir::FunctionId>& callees);

/// Numbers each function when it is first called, and builds it later: only what is reached is ever lowered.
class Functions {
public:
    using Builder = std::function<ir::Function()>;

    explicit Functions(Context& context);

    /// Makes the function of a method that is not native. An open world has its own, for native methods too.
    std::function<ir::Function(const Method&)> lowerMethod;

    ir::FunctionId of(const Method& method);
    /// Null unless `of` gave this number.
    [[nodiscard]] const Method* methodOf(ir::FunctionId id) const { return symbols_[id]; }
    ir::FunctionId add(Builder builder);
    /// For a function that depends on which classes are instantiated. It is built when nothing else is left, and
    /// again if that reaches more code.
    ir::FunctionId addLate(Builder builder);

    /// In the order in which they were added, the late ones aside.
    void buildAll();
    /// Leaves out the late ones. Returns whether there was any other.
    bool buildPending();
    /// For a function that the caller will fill in.
    ir::FunctionId reserve();

private:
    Context& context_;
    std::unordered_map<const Method*, ir::FunctionId> methods_;
    std::vector<const Method*> symbols_; ///< By function.
    std::deque<std::pair<ir::FunctionId, Builder>> pending_;
    std::vector<std::pair<ir::FunctionId, Builder>> late_;
};

} // namespace jhorn::frontend::lowering
