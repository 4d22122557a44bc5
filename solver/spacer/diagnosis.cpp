// The trace and the real run have the same inputs, so they take the same branches until the trace makes use of
// something that the clauses do not know. The condition of the first branch at which they differ was computed from that
// value. The trace lacks the branches that were folded or sliced away, so the two are matched by source position.
#include "solver/spacer/diagnosis.hpp"

#include "ir/ghost_names.hpp"
#include "ir/interpreter/run.hpp"
#include "ir/printer.hpp"

#include <fmt/format.h>
#include <set>

namespace jhorn::solver {
namespace {

using horn::Term;

/// The trace is short, so a real run that is longer than this has left it long before.
constexpr std::uint64_t mostSteps = 2'000'000;

/// Follows a run along the trace.
class Escort : public ir::Observer {
public:
    Escort(const horn::System& system, const Trace& trace, const Programs& programs)
        : system_(system), trace_(trace), programs_(programs) {
        advance();
    }

    void branched(ir::Site /*site*/, const ir::Position& position, bool taken) override {
        if (hasParted_ || next_ == trace_.size() || position != awaited_) return;
        hasParted_ = std::get<horn::Turn>(step().detail).taken != taken;
        if (hasParted_) return;
        ++next_;
        advance();
    }

    /// The first branch of the trace that the run did not take, or else the trace's last step.
    [[nodiscard]] std::size_t parting() const { return std::min(next_, trace_.size() - 1); }

private:
    [[nodiscard]] const horn::Step& step() const { return system_.steps[trace_[next_].step]; }

    void advance() {
        for (; next_ < trace_.size(); ++next_) {
            awaited_ = programs_.placeOf(step().position);
            if (awaited_.line != 0 && std::holds_alternative<horn::Turn>(step().detail)) return;
        }
    }

    const horn::System& system_;
    const Trace& trace_;
    const Programs& programs_;
    ir::Position awaited_;
    std::size_t next_ = 0;
    bool hasParted_ = false;
};

/// What the clauses do not know at this step, if anything.
std::optional<Loss> lossAt(const horn::System& system, const horn::Step& step) {
    if (const auto* forgotten = std::get_if<horn::Forgotten>(&step.detail)) {
        const std::string& name = system.terms[forgotten->variable].name;
        if (name == ir::guessName || name == ir::indexName) return std::nullopt;
        return Loss{Loss::Kind::Value, "the heap model does not know the value computed"};
    }
    if (const auto* atom = std::get_if<horn::Atom>(&step.detail)) {
        const horn::Predicate& predicate = system.predicates[atom->predicate];
        if (predicate.role != horn::Role::Relation) return std::nullopt;
        return Loss{Loss::Kind::Read, fmt::format("only the invariant of {} is known of what is read", predicate.owner),
                    predicate.owner};
    }
    const auto* approximation = std::get_if<horn::Approximation>(&step.detail);
    if (approximation == nullptr) return std::nullopt;
    const horn::Computation& computation = approximation->computation;
    if (ir::isFloating(computation.operandType) || ir::isFloating(computation.resultType))
        return Loss{Loss::Kind::Float, "floating-point arithmetic is only approximated"};
    return Loss{Loss::Kind::Nonlinear, fmt::format("`{}` of two variables is only approximated",
                                                   ir::nameOf(std::get<ir::Operator>(computation.operation)))};
}

/// The variables that a value is followed back through.
class Dependencies {
public:
    Dependencies(const horn::System& system, const horn::Step& branch) : system_(system) {
        const std::vector<Term> variables = system.terms.variablesOf({branch.fact});
        relevant_.insert(variables.begin(), variables.end());
    }

    /// Takes the steps last to first. Says whether this one has a say in the value.
    bool pass(const TakenStep& taken) {
        if (taken.head != nullptr) enter(*taken.head);
        const horn::Step& step = system_.steps[taken.step];
        if (std::holds_alternative<horn::Turn>(step.detail)) return false;
        const auto* atom = std::get_if<horn::Atom>(&step.detail);
        if (atom != nullptr && system_.predicates[atom->predicate].role != horn::Role::Relation) {
            leave(*atom);
            return false;
        }
        std::vector<Term> variables = atom != nullptr ? atom->arguments : system_.terms.variablesOf({step.fact});
        if (const auto* forgotten = std::get_if<horn::Forgotten>(&step.detail)) variables = {forgotten->variable};
        if (const auto* approximation = std::get_if<horn::Approximation>(&step.detail))
            addVariablesOf(approximation->result, variables);
        if (std::ranges::none_of(variables, [&](Term each) { return relevant_.contains(each); })) return false;
        relevant_.insert(variables.begin(), variables.end());
        return true;
    }

private:
    void addVariablesOf(const horn::Value& value, std::vector<Term>& variables) const {
        if (value.isBoolean()) std::ranges::copy(system_.terms.variablesOf({value.formula}), back_inserter(variables));
        for (const horn::Summand& summand : value.number.summands) variables.push_back(summand.variable);
    }

    /// A predicate's parameters carry the dependency from a body's atom to the head that derived it.
    void leave(const horn::Atom& atom) {
        const std::vector<Term>& parameters = system_.predicates[atom.predicate].parameters;
        for (std::size_t i = 0; i < parameters.size(); ++i)
            if (relevant_.contains(atom.arguments[i])) relevant_.insert(parameters[i]);
    }

    void enter(const horn::Atom& head) {
        const std::vector<Term>& parameters = system_.predicates[head.predicate].parameters;
        for (std::size_t i = 0; i < parameters.size(); ++i)
            if (relevant_.contains(parameters[i])) relevant_.insert(head.arguments[i]);
    }

    const horn::System& system_;
    std::set<Term> relevant_;
};

class Examination {
public:
    Examination(const horn::System& system, const Trace& trace, const Programs& programs)
        : system_(system), trace_(trace), program_(programs.exact) {
        for (std::size_t i = 0; i < trace.size(); ++i) {
            const ir::Position place = programs.placeOf(stepAt(i).position);
            places_.push_back(place.line == 0 && i > 0 ? places_.back() : place);
        }
    }

    Diagnosis run(std::size_t parting) {
        diagnosis_.check = places_.back();
        addLossesBehind(parting);
        for (std::size_t i = parting + 1; i-- > 0;) addLossAt(i);
        for (std::size_t i = parting + 1; i < trace_.size(); ++i) addLossAt(i);

        std::string text = "this check is not proved";
        for (std::size_t i = 0; i < trace_.size(); ++i)
            if (const auto* check = std::get_if<horn::Check>(&stepAt(i).detail); check && !check->unsupported.empty())
                text = check->unsupported + ", and this place is not proved unreachable";
        diagnosis_.reason = fmt::format("{}: {}", describe(diagnosis_.check), text);
        if (!diagnosis_.losses.empty()) {
            const Loss& loss = diagnosis_.losses.front();
            diagnosis_.reason += fmt::format(": {} at {}", loss.what, describe(loss.position));
        }
        return std::move(diagnosis_);
    }

private:
    [[nodiscard]] const horn::Step& stepAt(std::size_t index) const { return system_.steps[trace_[index].step]; }

    [[nodiscard]] std::string describe(ir::Position position) const {
        return position.line == 0 ? "the start" : program_.describe(position);
    }

    void addLossesBehind(std::size_t index) {
        while (index > 0 && !std::holds_alternative<horn::Turn>(stepAt(index).detail)) --index;
        Dependencies dependencies(system_, stepAt(index));
        while (index-- > 0)
            if (dependencies.pass(trace_[index])) addLossAt(index);
    }

    void addLossAt(std::size_t index) {
        if (!seen_.insert(trace_[index].step).second) return;
        std::optional<Loss> loss = lossAt(system_, stepAt(index));
        if (!loss) return;
        loss->position = places_[index];
        diagnosis_.losses.push_back(std::move(*loss));
    }

    const horn::System& system_;
    const Trace& trace_;
    const ir::Program& program_;
    /// By step of the trace, the last place in the user's code up to it.
    std::vector<ir::Position> places_;
    std::set<horn::StepId> seen_;
    Diagnosis diagnosis_;
};

} // namespace

ir::Position Programs::placeOf(ir::Position position) const {
    if (!ir::isInUserCode(abstracted.files, position)) return {};
    const std::string& path = abstracted.files[position.file].path;
    if (position.file < exact.files.size() && exact.files[position.file].path == path) return position;
    position.file = std::ranges::find(exact.files, path, &ir::SourceFile::path) - exact.files.begin();
    return position.file < exact.files.size() ? position : ir::Position{};
}

Diagnosis diagnose(const horn::System& system, const Trace& trace, const Programs& programs, Deadline deadline) {
    Escort escort(system, trace, programs);
    ir::HintedInputs inputs(inputsOf(system, trace));
    ir::run(programs.exact, inputs, {.steps = mostSteps, .deadline = deadline}, &escort);
    return Examination(system, trace, programs).run(escort.parting());
}

} // namespace jhorn::solver
