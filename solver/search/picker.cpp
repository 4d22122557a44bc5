#include "solver/search/picker.hpp"

#include "ir/arithmetic.hpp"
#include "ir/interpreter/java_text.hpp"

#include <array>

namespace jhorn::solver {
namespace {

using ir::Bits;
using ir::Type;

template <class Real>
double boundaryReal(Random& random) {
    using Limits = std::numeric_limits<Real>;
    static constexpr auto magnitudes =
        std::to_array<double>({0, Limits::quiet_NaN(), Limits::infinity(), Limits::max(), Limits::denorm_min(),
                               Limits::min(), Limits::epsilon(), 2 / Limits::epsilon(), 0.5, 1, 0x1p31, 0x1p63});
    const double magnitude = random.among(magnitudes);
    return random.oneIn(2) ? -magnitude : magnitude;
}

Bits boundaryInteger(Random& random, Type type) {
    const ir::Range range = ir::rangeOf(type);
    const Bits offset = random.oneIn(2) ? 0 : random.between(0, 2);
    switch (random.below(4)) {
    case 0: return range.max - offset;
    case 1: return range.min + offset;
    case 2: return offset - 1;
    default: {
        const auto width = std::bit_width(static_cast<std::uint64_t>(range.max));
        const Bits power = (Bits{1} << random.below(width)) - random.between(0, 1);
        return random.oneIn(4) ? -power : power;
    }
    }
}

} // namespace

void resizeText(std::u16string& text, std::size_t length) {
    text.resize(std::min(text.size(), length));
    while (text.size() < length) text += static_cast<char16_t>(u'a' + text.size() % 26);
}

const Dictionary& Picker::dictionary() {
    return dictionary_ ? *dictionary_ : dictionary_.emplace(program_);
}

double Picker::scale() {
    static constexpr std::array scales{1.0, 4.0, 4.0, 10.0, 10.0, 40.0, 100.0, 1000.0};
    return random_.among(scales);
}

Style Picker::style() {
    static constexpr std::array truths{0.5, 0.5, 0.5, 0.7, 0.7, 0.85, 0.95, 0.25};
    static constexpr std::array repetitions{0.0, 0.0, 0.0, 0.0, 0.2, 0.2, 0.5, 1.0};
    static constexpr std::array obediences{0.5, 0.8, 0.95, 0.98};
    const auto flavour = std::min(static_cast<Flavour>(random_.below(9)), Flavour::Mixed);
    Style style{flavour, random_.among(truths), random_.among(repetitions), scale(), random_.among(obediences)};
    if (random_.oneIn(2)) style.casesLeftOut = random_.bits();
    return style;
}

std::optional<Bits> Picker::choice(std::span<const Bits> cases, const Style& style) {
    if (cases.empty() || random_.fraction() >= (cases.size() == 1 ? style.obedience / 2 : style.obedience))
        return std::nullopt;
    std::size_t index = random_.below(cases.size());
    for (int tries = 0; tries < 8 && (style.casesLeftOut >> index % 64 & 1) != 0; ++tries)
        index = random_.below(cases.size());
    return cases[index];
}

ir::InputValue Picker::value(Type type, const Style& style) {
    if (style.flavour == Flavour::Zero) return {type};
    if (type == Type::Bool) return {type, random_.fraction() < style.truth};
    const Flavour flavour = style.flavour == Flavour::Mixed
                                ? static_cast<Flavour>(random_.below(static_cast<std::size_t>(Flavour::Mixed)))
                                : style.flavour;
    if (type == Type::Ref) return {type, 0, text(flavour)};
    if (type == Type::Char && random_.oneIn(2)) return {type, character()};
    if (ir::isIntegral(type)) return {type, ir::wrap(type, integer(type, flavour, style.scale))};
    return {type, ir::convert(Type::Double, type, ir::fromDouble(real(type, flavour, style.scale)))};
}

Bits Picker::integer(Type type, Flavour flavour, double scale) {
    const auto reach = static_cast<Bits>(scale);
    switch (flavour) {
    case Flavour::Tiny: return random_.between(0, 3);
    case Flavour::Small: return random_.between(-reach, reach);
    case Flavour::Positive: return random_.between(1, reach + 1);
    case Flavour::Constant: {
        const Bits offset = random_.oneIn(2) ? 0 : random_.between(-1, 2);
        const Bits near = ir::evaluate(ir::Operator::Add, Type::Long, random_.among(dictionary().integers), offset);
        return random_.oneIn(8) ? ir::evaluate(ir::Operator::Subtract, Type::Long, 0, near) : near;
    }
    case Flavour::Boundary: return boundaryInteger(random_, type);
    default: {
        const auto magnitude = static_cast<Bits>(random_.anyScale(type == Type::Long ? 64 : 32));
        return random_.oneIn(3) ? ~magnitude : magnitude;
    }
    }
}

double Picker::real(Type type, Flavour flavour, double scale) {
    switch (flavour) {
    case Flavour::Tiny: return static_cast<double>(random_.between(-1, 3));
    case Flavour::Small: return (2 * random_.fraction() - 1) * scale;
    case Flavour::Positive: return random_.fraction() * scale;
    case Flavour::Constant: {
        const std::vector<double>& reals = dictionary().reals;
        if (reals.empty() || random_.oneIn(4)) return static_cast<double>(integer(Type::Long, flavour, scale));
        const double constant = random_.among(reals);
        return random_.oneIn(2) ? constant : constant * (4 * random_.fraction() - 2);
    }
    case Flavour::Boundary: return type == Type::Float ? boundaryReal<float>(random_) : boundaryReal<double>(random_);
    default: {
        const Bits widest = type == Type::Float ? 128 : 1024;
        const Bits reach = random_.oneIn(4) ? widest : 32;
        const auto exponent = static_cast<int>(random_.between(-reach, reach));
        return std::ldexp(2 * random_.fraction() - 1, exponent);
    }
    }
}

char16_t Picker::character() {
    constexpr std::u16string_view notable = u" \t\n,.-+_/:;=<>\"'\\09azAZ\u00df\u00e9\u0130";
    switch (random_.below(8)) {
    case 0: return static_cast<char16_t>(random_.anyScale(16));
    case 1: return static_cast<char16_t>(random_.among(dictionary().integers));
    case 2:
    case 3: return random_.among(notable);
    case 4: return static_cast<char16_t>(random_.between(u'0', u'9'));
    case 5: return static_cast<char16_t>(random_.between(u'a', u'c'));
    default: return static_cast<char16_t>(random_.between(u' ', u'~'));
    }
}

std::u16string Picker::word() {
    const std::vector<std::u16string_view>& texts = dictionary().texts;
    if (!texts.empty() && !random_.oneIn(3)) return std::u16string(random_.among(texts));
    return {character()};
}

std::u16string Picker::text(Flavour flavour) {
    std::u16string text;
    switch (flavour) {
    case Flavour::Tiny: resizeText(text, random_.below(4)); break;
    case Flavour::Small:
        for (std::size_t left = random_.below(8); left > 0; --left) text += character();
        break;
    case Flavour::Positive: resizeText(text, random_.anyScale(6)); break;
    case Flavour::Constant: return random_.oneIn(4) ? ir::toUtf16(ir::printInput(anyValue(Type::Int))) : word();
    case Flavour::Boundary: {
        // A number, perhaps just out of an int's range.
        const ir::InputValue number = anyValue(random_.oneIn(4) ? Type::Double : Type::Int);
        return ir::toUtf16(ir::printValue(number.type, number.bits + (number.type == Type::Int && random_.oneIn(3))));
    }
    default:
        for (std::size_t left = 2 + random_.anyScale(4); left > 0; --left) text += word();
    }
    return text;
}

} // namespace jhorn::solver
