#include "solver/spacer/smt.hpp"

#include "solver/spacer/z3_bridge.hpp"

#include <spdlog/spdlog.h>

#include <unistd.h>
#include <utility>

namespace jhorn::solver {

struct Smt::Session {
    Session(horn::Terms& terms, Deadline deadline, bool expectsDifferences) : bridge(terms, deadline) {
        if (expectsDifferences) solver.set("arith.solver", 2U);
    }

    /// Leaves the formula asserted, so that its model can be read.
    z3::check_result check(horn::Term formula) {
        if (std::exchange(isUsed, true)) solver.pop();
        solver.push();
        solver.set(bridge.timeLimit());
        solver.add(bridge.toZ3(formula));
        return solver.check();
    }

    Z3Bridge bridge;
    z3::solver solver{bridge.context, z3::solver::simple()};
    bool isUsed = false;
};

Smt::Smt(horn::Terms& terms, Deadline deadline, bool expectsDifferences)
    : terms_(terms), deadline_(deadline), expectsDifferences_(expectsDifferences) {}

Smt::~Smt() = default;

Smt::Session& Smt::session() {
    if (!session_) {
        spdlog::info("process {} starts Z3", getpid());
        session_ = std::make_unique<Session>(terms_, deadline_, expectsDifferences_);
    }
    return *session_;
}

Z3Bridge& Smt::bridge() {
    return session().bridge;
}

bool Smt::refutes(horn::Term formula) {
    if (formula == horn::falsity) return true;
    return Clock::now() < deadline_ && session().check(formula) == z3::unsat;
}

std::optional<std::vector<horn::Integer>> Smt::solve(horn::Term formula, std::span<const horn::Term> asked) {
    if (session().check(formula) != z3::sat) return std::nullopt;
    const z3::model model = session().solver.get_model();
    std::vector<horn::Integer> values;
    values.reserve(asked.size());
    for (const horn::Term term : asked) values.push_back(Z3Bridge::valueOf(model.eval(bridge().toZ3(term), true)));
    return values;
}

bool Smt::satisfies(const horn::System& system, const horn::Model& model) {
    return std::ranges::all_of(system.clauses, [&](const horn::Clause& clause) {
        const horn::Body body = system.bodyOf(clause);
        std::vector<horn::Term> violation{body.constraint, terms_.negation(system.meaningOf(clause.head, model))};
        for (const horn::Atom& atom : body.atoms) violation.push_back(system.meaningOf(atom, model));
        return refutes(terms_.all(std::move(violation)));
    });
}

bool Smt::proves(const horn::System& system, const horn::Model& model) {
    return refutes(model[horn::failure]) && satisfies(system, model);
}

} // namespace jhorn::solver
