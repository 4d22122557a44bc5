// What a method leaves in a tree lies between the least and the greatest of all the keys that it was given. No bound on
// a difference of two columns says that. So the predicates of a function get two further columns for those two values,
// its envelope, and a bound against one of them becomes a disjunction over the arguments.
#pragma once

#include "horn/forward/thresholds.hpp"
#include "horn/zones/zone.hpp"

#include <map>

namespace jhorn::horn {

/// The columns among the first `count` that hold single values of the kind that column `like` bounds or counts.
std::vector<std::size_t> valuesLike(const Predicate& predicate, std::size_t like, std::size_t count,
                                    const Thresholds& thresholds);

class Envelopes {
public:
    Envelopes(System& system, const Thresholds& thresholds) : system_(system), thresholds_(thresholds) {}

    /// The arguments of a predicate of the function with that entry, followed by their envelope if it has one.
    struct Extended {
        std::vector<Term> columns;
        Term definition = truth;
    };

    Extended extend(PredicateId entry, const std::vector<Term>& arguments);
    /// The variable itself, or one of the arguments whose envelope it is.
    [[nodiscard]] Term sampleOf(Term variable) const;
    /// As a formula without the variables of envelopes.
    Term formulaOf(const Zone::Difference& difference);

private:
    /// The lesser or greater of two variables.
    struct Extreme {
        bool isGreater;
        Term first;
        Term second;
        auto operator<=>(const Extreme&) const = default;
    };

    Term variableFor(const Extreme& extreme, Term& definition);

    System& system_;
    const Thresholds& thresholds_;
    std::map<Extreme, Term> variables_;
    std::map<Term, Extreme> meanings_;
};

} // namespace jhorn::horn
