// Virtual calls in an open world, where not every overrider is in sight.
//
// A call covers the overriders in the classes that are known: those of the given files, and those that lowered code
// makes or calls. On a type of the JDK it covers the JDK's own method too. Where there are none or too many, it is
// a call of a function without a body.
#pragma once

#include "frontend/lowering/context.hpp"

#include <deque>
#include <unordered_map>
#include <vector>

namespace jhorn::frontend::lowering {

class Overriders {
public:
    explicit Overriders(Context& context) : context_(context) {}

    /// Queues the functions that the virtual calls so far would reach.
    void request();
    /// Once nothing more is to be lowered: builds the dispatchers, and makes all other virtual calls direct.
    void link();

private:
    /// The last one is called without a test.
    std::vector<const Method*> targetsOf(const Dispatch::Site& site);
    const Method* withoutBody(const Method* method);
    ir::Function dispatcher(const Method& method, const std::vector<const Method*>& targets);

    Context& context_;
    std::deque<Method> copies_;
    std::unordered_map<const Method*, const Method*> bodiless_;
};

} // namespace jhorn::frontend::lowering
