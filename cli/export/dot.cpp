#include "cli/export/dot.hpp"

#include <fmt/format.h>

#include <array>

namespace jhorn::cli {
namespace {

using heapmodel::Drawing;

/// In a label, Graphviz expands backslash sequences and HTML entities.
std::string dotString(std::string_view text) {
    std::string result = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\' || c == '\n') result += '\\';
        result += c == '\n' ? 'n' : c;
        if (c == '&') result += "amp;";
    }
    return result + "\"";
}

constexpr std::string_view faulty = ", color=red, fontcolor=red";
/// By Drawing::Form and Drawing::Stroke.
constexpr std::array<std::string_view, 4> forms{", shape=plain", ", shape=box, style=rounded",
                                                ", shape=house, style=filled", ", shape=trapezium, style=filled"};
constexpr std::array<std::string_view, 3> strokes{"", ", style=dashed, constraint=false", faulty};

} // namespace

std::string dotClusters(const std::vector<Drawing>& drawings, std::string_view prefix) {
    std::string text;
    for (std::size_t index = 0; index < drawings.size(); ++index) {
        const Drawing& drawing = drawings[index];
        const std::string name = fmt::format("{}{}", prefix, index);
        text += fmt::format("  subgraph cluster_{} {{\n    label={};\n", name, dotString(drawing.title));
        // Graphviz leaves out an empty cluster.
        if (drawing.boxes.empty()) text += fmt::format("    {} [label=\"\", shape=plain];\n", name);
        for (std::size_t i = 0; i < drawing.boxes.size(); ++i) {
            const auto& [form, label, isFaulty] = drawing.boxes[i];
            text += fmt::format("    {}_{} [label={}{}{}];\n", name, i, dotString(label),
                                forms.at(static_cast<std::size_t>(form)), isFaulty ? faulty : "");
        }
        for (const auto& [from, to, label, stroke] : drawing.arrows)
            text += fmt::format("    {0}_{1} -> {0}_{2} [label={3}{4}];\n", name, from, to, dotString(label),
                                strokes.at(static_cast<std::size_t>(stroke)));
        text += "  }\n";
    }
    return text;
}

std::string dotGraph(std::string_view clusters) {
    return fmt::format(R"(digraph heaps {{
  graph [fontname=Helvetica, fontsize=10, color=gray, ranksep=0.25];
  node [fontname=Helvetica, fontsize=11, color=black, fillcolor=gray92, height=0.3, margin="0.08,0.04"];
  edge [fontname=Helvetica, fontsize=10, color=black, arrowsize=0.7];
{}}}
)",
                       clusters);
}

} // namespace jhorn::cli
