// Making up input values.
//
// A bug often needs many inputs to be alike: all small, all equal, nearly all true. Independent draws from one mixture
// hardly ever are, so each run has a style of its own (swarm testing).
#pragma once

#include "ir/interpreter/inputs.hpp"
#include "solver/search/dictionary.hpp"
#include "solver/search/random.hpp"

namespace jhorn::solver {

enum class Flavour : std::uint8_t { Tiny, Small, Positive, Constant, Boundary, AnyScale, Mixed, Zero };

struct Style {
    Flavour flavour = Flavour::Zero;
    double truth = 0;               ///< The chance that a Bool is true.
    double repetition = 0;          ///< The chance that a value is the one before it.
    double scale = 1;               ///< Of Small and Positive numbers.
    double obedience = 0;           ///< The chance that an input which the program switches on is one of its cases.
    std::uint64_t casesLeftOut = 0; ///< A bit for each.
};

class Picker {
public:
    Picker(const ir::Program& program, std::uint64_t seed) : program_(program), random_(seed) {}

    Random& random() { return random_; }
    const Dictionary& dictionary();

    Style style();
    ir::InputValue value(ir::Type type, const Style& style);
    ir::InputValue anyValue(ir::Type type) { return value(type, {Flavour::Mixed, 0.5, 0, scale()}); }
    /// Nothing if the style is to draw any value this time.
    std::optional<ir::Bits> choice(std::span<const ir::Bits> cases, const Style& style);
    char16_t character();
    /// A short piece of text.
    std::u16string word();

private:
    double scale();
    ir::Bits integer(ir::Type type, Flavour flavour, double scale);
    double real(ir::Type type, Flavour flavour, double scale);
    std::u16string text(Flavour flavour);

    const ir::Program& program_;
    Random random_;
    std::optional<Dictionary> dictionary_;
};

/// Makes the text that long. What is added are letters that differ, so a comparison shows which one it looked at.
void resizeText(std::u16string& text, std::size_t length);

} // namespace jhorn::solver
