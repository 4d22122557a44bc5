// Compiles mutations of Java files: each must end in a well-formed program or in an error for the user.
//
// usage: fuzz_frontend FIRST_SEED COUNT PATH...
// A mutant is a function of its seed and the files, so a fault is repeated with a COUNT of 1, which also prints it.
#include "frontend/code_base.hpp"
#include "frontend/frontend.hpp"
#include "frontend/syntax/java_files.hpp"
#include "ir/checker.hpp"

#include <fmt/format.h>

#include <array>
#include <cctype>
#include <cstdio>
#include <exception>
#include <random>
#include <string>
#include <string_view>
#include <vector>

namespace {

using namespace jhorn;

/// A file cut into words and single other bytes, each with the space before it.
using Pieces = std::vector<std::string>;

constexpr auto spice = std::to_array<std::string_view>({
    "\"",       "'",       "\"\"\"\n", "/*",       "\\u",       "\\u0022",    "\xFF",    "\xF0\x9F",    "\r",
    "<>",       "::",      "->",       "...",      "[]",        "@",          " 1e999",  " 2147483648", " 1L",
    " 0.5",     " 'c'",    " \"s\"",   " null",    " this",     " super",     " var",    " void",       " yield",
    " default", " record", " static",  " private", " abstract", " interface", " Object", " long",       " boolean",
});

bool isWordByte(char byte) {
    return std::isalnum(static_cast<unsigned char>(byte)) != 0;
}

Pieces cut(std::string_view text) {
    Pieces pieces(1);
    for (const char byte : text) {
        const char last = pieces.back().empty() ? ' ' : pieces.back().back();
        const bool continues =
            std::isspace(static_cast<unsigned char>(last)) != 0 || (isWordByte(last) && isWordByte(byte));
        if (!continues) pieces.emplace_back();
        pieces.back() += byte;
    }
    return pieces;
}

class Mutator {
public:
    Mutator(const std::vector<Pieces>& files, unsigned seed) : files_(files), random_(seed), pieces_(any(files)) {}

    std::string mutant() {
        for (std::size_t count = 1 + below(2); count > 0; --count) mutate();
        std::string text;
        for (const std::string& piece : pieces_) text += piece;
        return text;
    }

private:
    std::size_t below(std::size_t bound) { return random_() % bound; }

    template <typename Items>
    const Items::value_type& any(const Items& items) {
        return items[below(items.size())];
    }

    /// Most mutations keep the syntax intact, so that they reach the later steps.
    void mutate() {
        const std::size_t at = below(pieces_.size());
        switch (below(10)) {
        case 0: pieces_[at].clear(); break;
        case 1: pieces_[at] += any(spice); break;
        case 2: pieces_[at] = any(any(files_)); break;
        case 3: pieces_[anyWord()] = any(spice); break;
        case 4: takeLine(pieces_, at); break;
        case 5: copyLine(pieces_); break;
        case 6: copyLine(any(files_)); break;
        default: {
            const std::string word = pieces_[anyWord()];
            pieces_[anyWord()] = ' ' + word;
        }
        }
    }

    std::size_t anyWord() {
        std::size_t at = below(pieces_.size());
        while (at > 0 && (pieces_[at].empty() || !isWordByte(pieces_[at].back()))) --at;
        return at;
    }

    static std::size_t lineStart(const Pieces& pieces, std::size_t at) {
        while (at > 0 && pieces[at].find('\n') == std::string::npos) --at;
        return at;
    }

    /// Blanks the line around a piece, and returns it.
    static std::string takeLine(Pieces& pieces, std::size_t at) {
        std::string line;
        for (at = lineStart(pieces, at); at < pieces.size(); ++at) {
            if (!line.empty() && pieces[at].find('\n') != std::string::npos) break;
            line += pieces[at];
            pieces[at].clear();
        }
        return line;
    }

    void copyLine(Pieces donor) {
        const std::string line = takeLine(donor, below(donor.size()));
        pieces_[lineStart(pieces_, below(pieces_.size()))].insert(0, line);
    }

    const std::vector<Pieces>& files_;
    std::mt19937 random_;
    Pieces pieces_;
};

/// Whether the user's mistakes are all that is wrong; a mistake in the generated client is ours.
bool isUsersMistake(const ir::InputError& error) {
    return !std::string_view(error.what()).starts_with("<client>");
}

/// A code base lists what it cannot lower, our own faults among it.
void checkAsCodeBase(const std::string& text) {
    const ir::CodeBase code = frontend::compileCodeBase({.sources = {{"Main.java", text}}});
    for (const ir::Omission& omission : code.omissions)
        if (omission.reason.starts_with(frontend::ourFault)) throw ir::InternalError(omission.reason);
    ir::checkProgram(code.program);
}

} // namespace

int main(int count, char** arguments) {
    if (count < 4) {
        fmt::println(stderr, "usage: fuzz_frontend FIRST_SEED COUNT PATH...");
        return 2;
    }
    const unsigned first = std::stoul(arguments[1]);
    const unsigned runs = std::stoul(arguments[2]);
    std::vector<Pieces> files;
    for (const auto& file : frontend::findJavaFiles({arguments + 3, arguments + count})) {
        files.push_back(cut(frontend::readJavaFile(file.path)));
    }

    unsigned compiled = 0;
    unsigned faults = 0;
    for (unsigned seed = first; seed < first + runs; ++seed) {
        const std::string text = Mutator(files, seed).mutant();
        if (runs == 1) fmt::println("{}", text);
        // Overwritten in place, so that a crash leaves its seed on the screen.
        fmt::print(stderr, "\rseed {} ", seed);
        std::fflush(stdout);
        try {
            checkAsCodeBase(text);
            ir::checkProgram(frontend::compileText(text));
            ++compiled;
        } catch (const std::exception& error) {
            const auto* mistake = dynamic_cast<const ir::InputError*>(&error);
            if (mistake && isUsersMistake(*mistake)) continue;
            fmt::println("seed {}: {}", seed, error.what());
            ++faults;
        }
    }
    fmt::println("\n{} mutants: {} compiled, {} refused, {} faults", runs, compiled, runs - compiled - faults, faults);
    return faults == 0 ? 0 : 1;
}
