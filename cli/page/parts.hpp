// The parts that pages are made of. Their classes are those of page.css.
#pragma once

#include "cli/options.hpp"
#include "cli/page/html.hpp"

#include <vector>

namespace jhorn::cli::page {

/// In rising order of urgency.
enum class Tone : std::uint8_t { None, Neutral, Good, Doubtful, Bad };

Tone toneOf(solver::Verdict verdict);
/// Adds the tone's class to a selector.
std::string toned(std::string_view selector, Tone tone);

/// The name, and the count behind a multiplication sign unless it is one.
std::string repeated(std::string_view name, int count);

Html badge(Tone tone, std::string_view text);
/// Nothing if there is no content.
Html card(std::string_view title, const Html& content);
/// Nothing if there are no sentences.
Html bulletList(const std::vector<std::string>& sentences);
/// Closed at first.
Html foldable(const Html& summary, const Html& content);

struct Page {
    std::string_view command;
    Tone tone = Tone::Neutral;
    std::string verdict; ///< A word or two.
    std::string summary;
    Html main;
    Html side; ///< If it is empty, `main` gets the whole width.
};

/// The whole document, with its style and script.
std::string documentOf(const Options& options, const Page& page);

} // namespace jhorn::cli::page
