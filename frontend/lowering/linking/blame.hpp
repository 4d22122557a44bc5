#pragma once

#include "frontend/frontend.hpp"
#include "frontend/lowering/linking/tables.hpp"

#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace jhorn::frontend::lowering {

/// Who raised the exception that is on its way.
enum class Culprit : std::uint8_t {
    Library, ///< Until it leaves the library, where the user's call takes the blame.
    Jvm,     ///< One of the JVM's checks in the user's code, or a call of the library.
    UserThrow,
    Assert,
};

/// Whether a call of this method from code of this origin takes the blame for the library's exceptions.
inline bool entersLibrary(ir::Origin caller, const Method& callee) {
    return caller != ir::Origin::Library && callee.owner->origin == ir::Origin::Library;
}

/// Whether an uncaught exception is a failure can depend on who raised it: for the harness, when asserts are not
/// checked, and when checks are taken one by one. Then, and only then, statics carry that beside the exception.
class Blame {
public:
    Blame(Tables& tables, const Options& options, bool usesHarness);

    ir::StaticId culprit = ir::none; ///< `none` if nobody asks.
    /// With separate checks: the `counts` of the check that raised the exception.
    ir::StaticId counts = ir::none;
    /// For a harness with a given entry: set while it prepares the call, when nothing is a failure.
    ir::StaticId ignoring = ir::none;

    /// Lists the check, unless checks are not separate or this kind cannot fail.
    std::optional<Check> checkAt(ir::Position position, CheckKind kind);
    /// Leaves out the calls that cannot throw.
    [[nodiscard]] std::vector<Check> checksOf(const ir::Program& program) const;

private:
    Tables& tables_;
    const Options& options_;
    std::map<std::pair<ir::Position, CheckKind>, Check> checks_;
};

} // namespace jhorn::frontend::lowering
