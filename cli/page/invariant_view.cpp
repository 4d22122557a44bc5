#include "cli/page/invariant_view.hpp"

#include "frontend/syntax/lexer/characters.hpp"
#include "frontend/syntax/lexer/token_list.hpp"

namespace jhorn::cli::page {
namespace {

/// By simple name. Nowhere, if several classes have that name.
std::map<std::string, Place> placesOfClasses(std::span<const ir::SourceFile> files) {
    using namespace frontend::syntax;
    std::map<std::string, Place> places;
    for (std::uint32_t index = 0; index < files.size(); ++index) {
        if (files[index].origin != ir::Origin::User) continue;
        const SourceText text(files[index], index);
        const std::vector<Token> tokens = listTokens(text, Defer::Nothing);
        for (std::size_t at = 1; at < tokens.size(); ++at) {
            if (!introducesClass(tokens[at - 1].kind) || tokens[at].kind != TokenKind::Identifier) continue;
            const auto [entry, isNew] =
                places.try_emplace(nameOf(text.textOf(tokens[at])), placeOf(files, text.position(tokens[at].begin)));
            if (!isNew) entry->second = {};
        }
    }
    return places;
}

} // namespace

Html drawInvariants(const std::vector<solver::Invariant>& invariants, std::span<const ir::SourceFile> files,
                    std::string_view label, SourceView& source) {
    if (invariants.empty()) return {};
    std::map<std::string, Place> classes = placesOfClasses(files);
    Html entries;
    for (const auto& [subject, formula, position] : invariants) {
        const Place place = position.line == 0 ? classes[subject] : placeOf(files, position);
        // The line says which loop it is.
        const bool isLoop = subject.starts_with("loop at ");
        const std::string_view shown = isLoop ? "loop" : std::string_view(subject);
        const Html code = element("code.java", formula);
        source.addBelow(place, Tone::Neutral, element("b", label) + element("span", shown) + code);
        entries += element("dt", (isLoop && place.line == 0 ? Html(subject) : Html(shown)) + source.linkTo(place)) +
                   element("dd", code);
    }
    return element("dl", entries);
}

} // namespace jhorn::cli::page
