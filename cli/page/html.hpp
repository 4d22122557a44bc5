// Markup in which text stays text: a string becomes part of a page only by being escaped.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace jhorn::cli::page {

class Html {
public:
    Html() = default;
    // NOLINTBEGIN(google-explicit-constructor): text may stand wherever markup may.
    Html(std::string_view text);
    Html(const std::string& text) : Html(std::string_view(text)) {}
    Html(const char* text) : Html(std::string_view(text)) {}
    // NOLINTEND(google-explicit-constructor)

    /// Only for markup of our own.
    static Html verbatim(std::string markup);

    Html& operator+=(const Html& more);
    friend Html operator+(Html first, const Html& second) { return std::move(first += second); }

    [[nodiscard]] bool empty() const { return markup_.empty(); }
    [[nodiscard]] const std::string& markup() const { return markup_; }

private:
    std::string markup_;
};

/// One with an empty value is left out.
using Attribute = std::pair<std::string_view, std::string_view>;

/// The selector is a tag and its classes, as in CSS: `span.badge.good`.
Html element(std::string_view selector, const Html& content, std::initializer_list<Attribute> attributes = {});

} // namespace jhorn::cli::page
