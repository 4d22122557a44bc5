#pragma once

#include "frontend/lowering/linking/tables.hpp"

#include <deque>
#include <map>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

namespace jhorn::frontend::lowering {

struct Context;

/// Rapid type analysis: a virtual call reaches the method of each class that reached code instantiates, and no other.
class Dispatch {
public:
    struct Target {
        const Method* method;
        std::vector<ir::ClassId> classes;
    };
    /// The calls of one method on one static type.
    struct Site {
        const Type* receiver;
        const Method* method;
        ir::FunctionId function = ir::none;
        std::vector<Target> targets;
        std::unordered_map<const Method*, std::size_t> targetIndex;
    };

    /// In an open world, a site stops gathering targets once it has more.
    static constexpr std::size_t mostOverriders = 8;

    explicit Dispatch(Context& context) : context_(context) {}

    ir::ClassId instantiate(const Type* type);
    /// The instantiated classes and array types that can be assigned to this type.
    const std::vector<const Type*>& instancesOf(const Type* type) { return meetings_[type].instances; }

    /// What a virtual call runs on an object of exactly this class or array type.
    const Method& implementation(const Type* receiver, const Method& method);
    /// A function that tests its receiver's class and calls the implementation.
    ir::FunctionId dispatcher(const Type* receiver, const Method& method);

    /// In an open world, their targets are not lowered and their functions not built: see open/overriders.hpp.
    [[nodiscard]] const std::deque<Site>& sites() const { return sites_; }

    /// Makes direct the calls that turned out to have one target.
    void bypassSingleTargets();

private:
    /// What meets at a static type.
    struct Meeting {
        std::vector<const Type*> instances;
        std::vector<Site*> sites;
    };

    void addTarget(Site& site, const Type* instance);
    ir::Function build(const Site& site);

    Context& context_;
    std::unordered_set<const Type*> instantiated_;
    std::unordered_map<const Type*, Meeting> meetings_;
    std::map<std::pair<const Type*, const Method*>, ir::FunctionId> dispatchers_;
    std::deque<Site> sites_;
};

} // namespace jhorn::frontend::lowering
