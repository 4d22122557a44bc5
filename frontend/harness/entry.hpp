#pragma once

#include "frontend/frontend.hpp"
#include "frontend/semantics/program.hpp"
#include "frontend/syntax/sources.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace jhorn::frontend {

/// An assumption that javac does not share, so that it may refuse a replay.
inline constexpr std::string_view packageRule = "The client may use what is not public in any of your packages.";

/// Where a run starts.
struct Entry {
    /// The class that `java` would be given, which may inherit `main`; or the harness, of `Origin::Harness`.
    const semantics::ClassSymbol* launched = nullptr;
    /// Static: the user's `main(String[])`, or the harness's method without parameters.
    const semantics::Method* start = nullptr;
    /// What the harness assumes of clients, in sentences.
    std::vector<std::string> assumptions;
    /// Whether no step of the harness brings two objects together.
    bool fitsOneObject = false;
};

/// Follows `options.entry`; without one, takes the one `main`, or else checks the given classes against every client.
/// A harness is added to the sources. Throws `ir::InputError` if the choice is wrong or not clear.
Entry chooseEntry(Sources& sources, semantics::Program& java, const Options& options);

} // namespace jhorn::frontend
