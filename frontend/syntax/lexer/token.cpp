#include "frontend/syntax/lexer/token.hpp"

#include <array>
#include <cstddef>

namespace jhorn::frontend::syntax {
namespace {

enum class Form : std::uint8_t { Fixed, Contextual, Named };

struct Row {
    Form form;
    std::string_view spelling;
};

constexpr std::array rows{
    Row{Form::Named, "the end of the file"},
#define FIXED(kind, spelling) Row{Form::Fixed, spelling},
#define CONTEXTUAL(kind, spelling) Row{Form::Contextual, spelling},
#define NAMED(kind, description) Row{Form::Named, description},
#include "frontend/syntax/lexer/token_kinds.def"
};

constexpr std::size_t slotCount = 1024;

constexpr std::size_t slotOf(std::string_view text) {
    const auto first = static_cast<std::size_t>(static_cast<unsigned char>(text.front()));
    const auto last = static_cast<std::size_t>(static_cast<unsigned char>(text.back()));
    return (first * 61 + last * 13 + text.size() * 211) % slotCount;
}

/// An open-addressed table of the fixed spellings' rows, so sparse that most names meet an empty slot at once.
constexpr auto slots = [] {
    std::array<std::uint8_t, slotCount> table{};
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (rows[row].form != Form::Fixed) continue;
        std::size_t slot = slotOf(rows[row].spelling);
        while (table[slot] != 0) slot = (slot + 1) % slotCount;
        table[slot] = static_cast<std::uint8_t>(row);
    }
    return table;
}();

} // namespace

std::string_view spelling(TokenKind kind) {
    return rows[static_cast<std::size_t>(kind)].spelling;
}

bool isSpelledOut(TokenKind kind) {
    return rows[static_cast<std::size_t>(kind)].form != Form::Named;
}

TokenKind fixedKind(std::string_view text) {
    for (std::size_t slot = slotOf(text); slots[slot] != 0; slot = (slot + 1) % slotCount) {
        if (rows[slots[slot]].spelling == text) return static_cast<TokenKind>(slots[slot]);
    }
    return TokenKind::Identifier;
}

} // namespace jhorn::frontend::syntax
