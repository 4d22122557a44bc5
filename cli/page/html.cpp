#include "cli/page/html.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace jhorn::cli::page {

Html::Html(std::string_view text) {
    constexpr int controlPictures = 0x2400;
    for (const char letter : text) {
        const bool isControl = static_cast<unsigned char>(letter) < ' ' && letter != '\t' && letter != '\n';
        if (isControl)
            markup_ += fmt::format("&#{};", controlPictures + letter);
        else if (letter == '<' || letter == '>' || letter == '&' || letter == '"')
            markup_ += fmt::format("&#{};", int{letter});
        else
            markup_ += letter;
    }
}

Html Html::verbatim(std::string markup) {
    Html html;
    html.markup_ = std::move(markup);
    return html;
}

Html& Html::operator+=(const Html& more) {
    markup_ += more.markup_;
    return *this;
}

Html element(std::string_view selector, const Html& content, std::initializer_list<Attribute> attributes) {
    const std::string_view tag = selector.substr(0, selector.find('.'));
    std::string classes(selector.substr(std::min(tag.size() + 1, selector.size())));
    std::ranges::replace(classes, '.', ' ');

    std::string opening(tag);
    const auto add = [&](std::string_view name, std::string_view value) {
        if (!value.empty()) opening += fmt::format(R"( {}="{}")", name, Html(value).markup());
    };
    add("class", classes);
    for (const auto& [name, value] : attributes) add(name, value);
    return Html::verbatim(fmt::format("<{}>{}</{}>", opening, content.markup(), tag));
}

} // namespace jhorn::cli::page
