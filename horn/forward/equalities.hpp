// Systems of linear equalities, after Karr, "Affine relationships among variables of a program".
#pragma once

#include "horn/terms/linear.hpp"

namespace jhorn::horn {

/// `linear` equals `scale`, which is positive, times some expression.
struct Scaled {
    Linear linear;
    Integer scale = 1;
};

/// Each row equals zero, and defines its last variable by the earlier ones.
/// A row whose numbers would grow too large is dropped, which only loses knowledge.
class Equalities {
public:
    [[nodiscard]] const std::vector<Linear>& rows() const { return rows_; }
    /// The row that defines the variable, or null.
    [[nodiscard]] const Linear* rowFor(Term variable) const;

    /// The expression over variables that no row defines.
    [[nodiscard]] std::optional<Scaled> reduce(Linear expression) const;
    /// The row must not contradict the others.
    void add(const Linear& row);
    std::vector<Linear> extractRowsWith(Term variable);

private:
    std::vector<Linear> rows_; ///< By rising last variable.
};

/// `meaning` equals zero wherever `residue` does.
struct Dependency {
    Linear residue;
    Linear meaning;
};

/// The combinations of the meanings in which the residues cancel out.
Equalities cancelResidues(std::vector<Dependency> dependencies);

/// The equalities that follow from each of the two systems.
Equalities common(const Equalities& a, const Equalities& b);

} // namespace jhorn::horn
