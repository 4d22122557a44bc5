#pragma once

#include "cli/diagnostics.hpp"
#include "cli/page/parts.hpp"

#include <map>

namespace jhorn::cli::page {

/// The user's files, with what the page has to say at each line. A place that is in none of them is passed over.
class SourceView {
public:
    /// The files must outlive the view.
    explicit SourceView(std::span<const ir::SourceFile> files);

    /// A line takes the most urgent of its tones.
    void tint(const Place& place, Tone tone);
    void addBeside(const Place& place, const Html& content);
    void addBelow(const Place& place, Tone tone, const Html& content);

    /// What a link to that line has as its `href`; empty if there is no such line.
    std::string targetOf(const Place& place);
    /// `File.java:12`
    Html linkTo(const Place& place);
    [[nodiscard]] std::string_view textOf(const Place& place) const;

    /// The files that anything above has mentioned, or else all. `heading` is a row above each file's lines.
    [[nodiscard]] Html draw(const Html& heading = {}) const;

private:
    struct Remarks {
        Tone tone = Tone::None;
        Html beside;
        Html below;
    };

    struct File {
        std::size_t number;
        std::vector<std::string_view> lines;
        std::map<std::uint32_t, Remarks> remarks;
    };

    Remarks* remarksAt(const Place& place);
    static Html drawLines(const File& file);

    std::map<std::string_view, File> files_;
};

} // namespace jhorn::cli::page
