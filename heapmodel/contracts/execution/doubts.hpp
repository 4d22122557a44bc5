// The policy that keeps false reports few: which conditions can hold for all that the analysis knows, yet are likely to
// be ruled out by something that it does not know. None of this changes what a contract promises.
#pragma once

#include "heapmodel/contracts/execution/substitution.hpp"

namespace jhorn::heapmodel::contracts {

/// Unknown code may answer anything, but not anything twice, nor anything about an object that this method filled.
bool isWildGuess(const Analysis& analysis, const State& state, TermId atom);

/// Whether the state knows this only because an earlier call took a case that needs it. Which overrider ran is no such
/// guess: a caller may have asked the object.
bool repeatsGuess(const Terms& terms, const State& state, Literal literal);

/// For a path on which a loop or a callee stops filling arrays after these tests. A new array among the values whose
/// length is unknown and plays no part in them is most likely full, by some invariant. Its elements become vague.
void doubtUnfilledArrays(Terms& terms, State& state, const std::vector<TermId>& values,
                         const std::vector<TermId>& tests);

/// The conditions of one way through a callee that the caller cannot decide. They settle whether the caller is to blame
/// for what goes wrong on that way.
class Guesses {
public:
    Guesses(const Analysis& analysis, const CallSite& call, const Terms& callee)
        : analysis_(analysis), call_(call), callee_(callee), method_(analysis.code.methods[call.callee]) {}

    /// `own` is the fact in the caller's terms.
    void add(const Fact& fact, Literal own);

    [[nodiscard]] bool isEmpty() const { return isEmpty_; }
    /// The caller's value that was guessed to be null, an argument before others; `none` if there is none.
    [[nodiscard]] TermId guessedNull() const { return nullArgument_ != ir::none ? nullArgument_ : otherNull_; }
    /// For the nulls that the callee returns or stores, and for its unchecked exceptions.
    [[nodiscard]] bool excuseOutcome() const;
    /// For a null that the callee needs not to be. `mayReturn` says that another way through it bears the null.
    [[nodiscard]] bool excuseArgument(bool mayReturn) const;

private:
    void addOverrider(const Fact& fact, Literal own);
    void addStateOfOtherFile(TermId atom);

    const Analysis& analysis_;
    const CallSite& call_;
    const Terms& callee_;
    const ir::Method& method_;

    bool isEmpty_ = true;
    TermId nullArgument_ = ir::none;
    TermId otherNull_ = ir::none;
    bool isRemote_ = false; ///< One of them is unlikely, whatever the others are.
    bool picksOverrider_ = false;
    /// One is about the inner state of a class in another file, or the class of what a field holds.
    bool needsInvariant_ = false;
    bool isSearch_ = false; ///< One compares an argument with that state.
};

} // namespace jhorn::heapmodel::contracts
