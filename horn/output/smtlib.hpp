// Clauses and proofs as SMT-LIB2.
#pragma once

#include "horn/clauses.hpp"

namespace jhorn::horn {

/// The clauses in the CHC-COMP format. The program supplies the source lines for the comments.
std::string printClauses(const System& system, const ir::Program& program);

/// A problem without quantifiers that is `unsat` just when the model satisfies every clause and excludes failure.
std::string printCertificate(const System& system, const Model& model, const ir::Program& program);

} // namespace jhorn::horn
