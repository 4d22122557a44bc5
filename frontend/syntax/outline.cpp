#include "frontend/syntax/outline.hpp"

#include "frontend/syntax/lexer/characters.hpp"
#include "frontend/syntax/lexer/token_list.hpp"

namespace jhorn::frontend::syntax {

Outline outlineOf(const SourceText& source) {
    const std::vector<Token> tokens = listTokens(source, Defer::ClassBodies);
    Outline outline{.mentionsMain = source.text().find("main") != std::string::npos};
    bool inPackage = false;
    for (std::size_t at = 1; at < tokens.size(); ++at) {
        const TokenKind previous = tokens[at - 1].kind;
        inPackage = previous == TokenKind::Package || (inPackage && previous != TokenKind::Semicolon);
        if (tokens[at].kind != TokenKind::Identifier) continue;
        if (inPackage) {
            outline.package += (outline.package.empty() ? "" : ".") + nameOf(source.textOf(tokens[at]));
        } else if (introducesClass(previous)) {
            const std::string name = nameOf(source.textOf(tokens[at]));
            outline.classes.push_back(outline.package.empty() ? name : outline.package + '.' + name);
        }
    }
    return outline;
}

} // namespace jhorn::frontend::syntax
