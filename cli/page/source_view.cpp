#include "cli/page/source_view.hpp"

#include "ir/source.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace jhorn::cli::page {
namespace {

/// Among more files than this, only those with a problem are open at first.
constexpr std::size_t fewFiles = 8;

std::string idOf(std::size_t file, std::uint32_t line) {
    return fmt::format("f{}-{}", file, line);
}

} // namespace

SourceView::SourceView(std::span<const ir::SourceFile> files) {
    for (const ir::SourceFile& file : files)
        if (file.origin == ir::Origin::User) files_.try_emplace(file.path, File{files_.size(), ir::sourceLines(file)});
}

SourceView::Remarks* SourceView::remarksAt(const Place& place) {
    const auto file = files_.find(place.file);
    const bool exists = file != files_.end() && place.line != 0 && place.line <= file->second.lines.size();
    return exists ? &file->second.remarks[place.line] : nullptr;
}

void SourceView::tint(const Place& place, Tone tone) {
    if (Remarks* remarks = remarksAt(place)) remarks->tone = std::max(remarks->tone, tone);
}

void SourceView::addBeside(const Place& place, const Html& content) {
    if (Remarks* remarks = remarksAt(place)) remarks->beside += content;
}

void SourceView::addBelow(const Place& place, Tone tone, const Html& content) {
    if (Remarks* remarks = remarksAt(place)) remarks->below += element(toned("div.note", tone), content);
}

std::string SourceView::targetOf(const Place& place) {
    return remarksAt(place) == nullptr ? "" : "#" + idOf(files_.at(place.file).number, place.line);
}

Html SourceView::linkTo(const Place& place) {
    if (place.file.empty()) return {};
    const std::string name = place.file.substr(place.file.rfind('/') + 1);
    return element("a.place", place.line == 0 ? name : fmt::format("{}:{}", name, place.line),
                   {{"href", targetOf(place)}, {"title", place.file}});
}

std::string_view SourceView::textOf(const Place& place) const {
    const auto file = files_.find(place.file);
    if (file == files_.end() || place.line == 0 || place.line > file->second.lines.size()) return {};
    return file->second.lines[place.line - 1];
}

Html SourceView::drawLines(const File& file) {
    const Remarks none;
    Html lines;
    for (std::uint32_t line = 1; line <= file.lines.size(); ++line) {
        const auto found = file.remarks.find(line);
        const Remarks& remarks = found == file.remarks.end() ? none : found->second;
        Html row = element("code", file.lines[line - 1]);
        if (!remarks.beside.empty()) row += element("div.beside", remarks.beside);
        lines += element(toned("div.line", remarks.tone), row,
                         {{"id", idOf(file.number, line)}, {"data-line", std::to_string(line)}});
        lines += remarks.below + "\n";
    }
    return lines;
}

Html SourceView::draw(const Html& heading) const {
    const auto isMentioned = [](const auto& entry) { return !entry.second.remarks.empty(); };
    const auto mentioned = static_cast<std::size_t>(std::ranges::count_if(files_, isMentioned));
    const bool areFew = (mentioned == 0 ? files_.size() : mentioned) <= fewFiles;
    Html html;
    for (const auto& [path, file] : files_) {
        if (mentioned > 0 && file.remarks.empty()) continue;
        const bool hasProblem =
            std::ranges::any_of(file.remarks, [](const auto& at) { return at.second.tone == Tone::Bad; });
        html += element("details.file", element("summary", path) + heading + element("div.lines", drawLines(file)),
                        {{"open", areFew || hasProblem ? "open" : ""}});
    }
    return html;
}

} // namespace jhorn::cli::page
