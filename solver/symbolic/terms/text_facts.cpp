#include "solver/symbolic/terms/text_facts.hpp"

#include <functional>

namespace jhorn::solver::symbolic {
namespace {

using Recurse = std::function<Value(Value text)>;

/// Applies a rule to a recipe, once for each of its parts. A choice between texts needs no rule.
Value overRecipe(Sequences& sequences, Terms& terms, Value whole,
                 const std::function<Value(Value, const Recurse&)>& rule) {
    // Refuses a recipe that is too deep to recurse into.
    sequences.length(whole);
    std::map<Value, Value> known;
    const Recurse recurse = [&](Value text) {
        if (const auto found = known.find(text); found != known.end()) return found->second;
        const bool isChoice = !text.isConstant() && terms[text.term].kind == Kind::Select;
        if (!isChoice) return known[text] = rule(text, recurse);
        const auto [condition, ifTrue, ifFalse] = terms[text.term].arguments;
        const Value first = recurse(ifTrue);
        return known[text] = terms.select(condition, first, recurse(ifFalse));
    };
    return recurse(whole);
}

/// Runs the automaton that searches for a constant over the pieces of a recipe.
class Matcher {
public:
    /// By count: whether the text so far may end in that many characters of the part. For all of them, whether it may
    /// hold them anywhere.
    using Progress = std::vector<Value>;

    Matcher(Sequences& sequences, Terms& terms, std::u16string_view part)
        : sequences_(sequences), terms_(terms), part_(part) {}

    Progress after(Progress progress, Value piece) {
        if (piece.isConstant()) {
            for (const char16_t character : terms_.literals[piece.bits]) takeCharacter(progress, integer(character));
            return progress;
        }
        const Term& recipe = terms_[piece.term];
        const auto [a, b, c] = recipe.arguments;
        const bool mayOpen = ++opened_ <= mostOpened;
        if (mayOpen && recipe.is(IntrinsicOp::Concat)) return after(after(std::move(progress), a), b);
        if (mayOpen && recipe.kind == Kind::Select) {
            const Progress ifTrue = after(progress, b);
            progress = after(std::move(progress), c);
            for (std::size_t count = 0; count < progress.size(); ++count)
                progress[count] = terms_.select(a, ifTrue[count], progress[count]);
        } else if (recipe.is(IntrinsicOp::CharToString)) {
            takeCharacter(progress, a);
        } else {
            takeUnknown(progress, piece);
        }
        return progress;
    }

private:
    /// Choices share their parts, so opening all could take exponential time.
    static constexpr std::size_t mostOpened = 200;

    void takeCharacter(Progress& progress, Value character) {
        const Value found = progress.back();
        for (std::size_t count = part_.size(); count > 0; --count)
            progress[count] = terms_.both(progress[count - 1], terms_.equal(character, integer(part_[count - 1])));
        progress.back() = terms_.either(found, progress.back());
    }

    /// It may be empty, or any run of the characters that it does not lack.
    void takeUnknown(Progress& progress, Value piece) {
        for (std::size_t count = 1; count <= part_.size(); ++count) {
            const Value has = negated(surelyLacks(sequences_, terms_, piece, part_[count - 1]));
            progress[count] = terms_.either(progress[count], terms_.both(progress[count - 1], has));
        }
    }

    Sequences& sequences_;
    Terms& terms_;
    std::u16string_view part_;
    std::size_t opened_ = 0;
};

} // namespace

Value surelyLacks(Sequences& sequences, Terms& terms, Value text, char16_t character) {
    return overRecipe(sequences, terms, text, [&](Value part, const Recurse& lacks) {
        if (part.isConstant()) return truth(terms.literals[part.bits].find(character) == std::u16string_view::npos);
        const Term& recipe = terms[part.term];
        const auto [a, b, c] = recipe.arguments;
        if (recipe.is(IntrinsicOp::Concat)) {
            const Value first = lacks(a);
            return terms.both(first, lacks(b));
        }
        if (recipe.is(IntrinsicOp::Substring)) return lacks(a);
        if (recipe.is(IntrinsicOp::CharToString)) return negated(terms.equal(a, integer(character)));
        if (recipe.is(IntrinsicOp::LongToString))
            return truth(character != '-' && (character < '0' || character > '9'));
        return terms.equal(sequences.indexOf(part, terms.literals.of({&character, 1}), integer(0)), integer(-1));
    });
}

Value surelyBeginsWith(Sequences& sequences, Terms& terms, Value text, Value beginning) {
    if (text == beginning) return truth(true);
    return overRecipe(sequences, terms, text, [&](Value part, const Recurse& begins) {
        if (part == beginning) return truth(true);
        if (!part.isConstant() && terms[part.term].is(IntrinsicOp::Concat))
            return begins(terms[part.term].arguments[0]);
        // A run whose beginning outgrew an int has ended.
        return terms.both(sequences.fits(beginning), sequences.occursAt(part, beginning, integer(0), integer(0)));
    });
}

Value mayContain(Sequences& sequences, Terms& terms, Value text, std::u16string_view part) {
    sequences.length(text);
    Matcher::Progress start(part.size() + 1, truth(false));
    start.front() = truth(true);
    return Matcher(sequences, terms, part).after(std::move(start), text).back();
}

} // namespace jhorn::solver::symbolic
