#include "cli/page/parts.hpp"

#include "cli/build_facts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

namespace jhorn::cli::page {
namespace {

// The policy makes the browser refuse any request, and the empty icon spares it one.
constexpr std::string_view skeleton = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
{}
<style>
{}</style>
</head>
<body>
{}
<script>
{}</script>
</body>
</html>
)";

} // namespace

Tone toneOf(solver::Verdict verdict) {
    if (verdict == solver::Verdict::Unknown) return Tone::Doubtful;
    return verdict == solver::Verdict::Safe ? Tone::Good : Tone::Bad;
}

std::string toned(std::string_view selector, Tone tone) {
    constexpr std::array classes{"", ".neutral", ".good", ".doubtful", ".bad"};
    return std::string(selector) + classes.at(static_cast<std::size_t>(tone));
}

std::string repeated(std::string_view name, int count) {
    return count == 1 ? std::string(name) : fmt::format("{} \u00D7{}", name, count);
}

Html badge(Tone tone, std::string_view text) {
    return element(toned("span.badge", tone), text);
}

Html card(std::string_view title, const Html& content) {
    return content.empty() ? Html() : element("section.card", element("h2", title) + content);
}

Html bulletList(const std::vector<std::string>& sentences) {
    Html items;
    for (const std::string& sentence : sentences) items += element("li", sentence);
    return items.empty() ? items : element("ul.sentences", items);
}

Html foldable(const Html& summary, const Html& content) {
    return element("details", element("summary", summary) + content);
}

std::string documentOf(const Options& options, const Page& page) {
    std::string command = fmt::format("jhorn {} {}", page.command, fmt::join(options.frontend.paths, " "));
    if (!options.frontend.entry.empty()) command += " --entry " + options.frontend.entry;
    const Html header = element(toned("span.verdict", page.tone), page.verdict) +
                        element("div", element("h1", command) + element("p", page.summary)) +
                        element("span.version", fmt::format("jhorn {}", version));
    const Html panes = element("main", page.main) + (page.side.empty() ? Html() : element("aside", page.side));
    const Html body = element("header", header) + element("div.panes", panes);
    return fmt::format(skeleton, element("title", page.verdict + ": " + command).markup(), pageStyle, body.markup(),
                       pageScript);
}

} // namespace jhorn::cli::page
