// What `jhorn shape` finds.
#pragma once

#include "cli/diagnostics.hpp"
#include "heapmodel/drawings.hpp"
#include "ir/interpreter/run.hpp"

#include <optional>
#include <string>
#include <vector>

namespace jhorn::cli {

/// What has become of a claim about all runs.
struct ClaimStatus {
    enum class Kind : std::uint8_t { Proved, Refuted, Unknown };
    Kind kind = Kind::Unknown;
    std::string reason; ///< If Unknown.
};

/// What a root points to whenever its method returns.
struct RootShape {
    struct Order {
        std::string key;
        ClaimStatus status;
        bool skipsHead = false; ///< The first node does not count.
    };

    std::string name;
    /// In the order that sortedness means.
    std::vector<std::string> links;
    ClaimStatus tree;
    std::vector<Order> orders;
    /// Why it is unknown whether the method keeps a property that does not always hold; else empty.
    std::string doubt;
};

struct MethodShapes {
    std::string name;
    ir::Position position;
    std::vector<RootShape> roots;
};

/// A run in which a method is given sound structures and leaves a broken one.
struct Breakage {
    enum class Kind : std::uint8_t { SecondParent, Cycle, Order };
    Kind kind = Kind::Order;
    std::string method;
    std::string root;
    std::string key; ///< For Order.
    /// Of the last store before which the structure was sound.
    ir::Position store;
    std::string field;
    /// Its failure is at the method's return.
    ir::Run run;
    heapmodel::Drawing heap;
    Trace trace; ///< Of the run.
};

struct ShapeSurvey {
    std::vector<MethodShapes> methods;
    std::vector<Breakage> reports;
    std::string dot; ///< With `--dot`.
};

} // namespace jhorn::cli
