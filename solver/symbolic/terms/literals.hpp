#pragma once

#include "solver/symbolic/terms/term.hpp"

#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>

namespace jhorn::solver::symbolic {

/// The constant texts, each once. The program's come first, so a constant String of the program names its own text.
class Literals {
public:
    explicit Literals(std::span<const std::u16string> strings);

    Value of(std::u16string_view text);
    [[nodiscard]] std::u16string_view operator[](Bits literal) const { return texts_[literal - 1]; }

private:
    std::deque<std::u16string> texts_;
    std::unordered_map<std::u16string_view, Bits> numbers_;
};

/// The term's value when its arguments have these: what the interpreter computes. Not for an Input or for elements.
Bits apply(const Term& term, const std::array<Bits, 3>& arguments, Literals& literals);

} // namespace jhorn::solver::symbolic
