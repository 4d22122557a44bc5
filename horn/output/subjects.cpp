#include "horn/output/subjects.hpp"

#include "horn/output/java_expression.hpp"
#include "ir/ghost_names.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <iterator>
#include <map>
#include <set>
#include <tuple>

namespace jhorn::horn {
namespace {

constexpr std::size_t mostFlags = 5;
constexpr std::size_t mostValues = 6;
constexpr std::size_t longestGuess = 80;
/// A bound beyond this only says that nothing overflows.
constexpr Integer largestReadableNumber = powerOfTwo(30) - 1024;

bool isTag(std::string_view name) {
    return name.ends_with(ir::tagSuffix);
}

bool isSourceName(const ir::Variable& column) {
    const std::size_t length = column.name.size() - (isTag(column.name) ? ir::tagSuffix.size() : 0);
    return length > 0 && column.name.find_first_of("#$<") >= length && !ir::isFloating(column.type);
}

/// Without the marks that tell a variable from its namesakes: a prime, and `@` with the number of its method.
ir::Variable asInSource(ir::Variable column) {
    std::erase(column.name, '\'');
    for (std::size_t at = column.name.find('@'); at != std::string::npos; at = column.name.find('@'))
        column.name.erase(at, column.name.find_first_not_of("0123456789", at + 1) - at);
    return column;
}

/// Nowhere for a class, or for the loop of a client.
ir::Position placeOf(const Predicate& predicate, const ir::Program& program) {
    return ir::isInUserCode(program.files, predicate.position) ? predicate.position : ir::Position();
}

std::string titleOf(const Predicate& predicate, const ir::Program& program) {
    switch (predicate.role) {
    case Role::Loop:
        return placeOf(predicate, program).line == 0 ? "between calls"
                                                     : "loop at " + program.describe(predicate.position);
    case Role::Entry: return predicate.owner + " is called";
    case Role::Exit: return predicate.owner + " returns";
    case Role::Relation: return predicate.owner;
    default: return {};
    }
}

class SubjectBuilder {
public:
    SubjectBuilder(const System& system, const Model& model) : system_(system), terms_(system.terms), model_(model) {}

    Subject build(std::string title, ir::Position position, const std::vector<PredicateId>& predicates,
                  const std::vector<Cases>& cases) {
        std::vector<Atom> atoms;
        std::vector<Term> meanings;
        for (const PredicateId id : predicates) {
            meanings.push_back(system_.meaningOf(atoms.emplace_back(overSourceNames(id)), model_));
            for (const Term conjunct : terms_.conjunctsOf(meanings.back())) guesses_.push_back(withNullTests(conjunct));
        }
        if (!cases.empty()) guessFromCases(atoms, cases);
        guessOfFlags();
        for (const auto& [name, variable] : variables_) {
            if (!isTag(name)) continue;
            const Term isNull = terms_.equal(Linear::of(variable), 0);
            guesses_.insert(guesses_.end(), {isNull, terms_.negation(isNull)});
        }
        // Of an array, only what is said of its elements is news. The rest is as often of one inside the JDK.
        if (title.ends_with("[]")) std::erase_if(guesses_, [&](Term guess) { return !speaksOfElement(guess); });
        return {std::move(title), terms_.any(std::move(meanings)), terms_.all(obvious_), readableGuesses(), position};
    }

private:
    Atom overSourceNames(PredicateId id) {
        const Predicate& predicate = system_.predicates[id];
        Atom atom{id, predicate.parameters};
        std::vector<ir::Variable> columns;
        std::ranges::transform(predicate.columns, std::back_inserter(columns), asInSource);
        for (std::size_t i = 0; i < columns.size(); ++i) {
            const ir::Variable& column = columns[i];
            if (!isSourceName(column) || std::ranges::count(columns, column.name, &ir::Variable::name) > 1) continue;
            const auto [entry, isNew] = types_.try_emplace(column.name, column.type);
            if (entry->second != column.type) continue;
            if (isNew) declare(column);
            atom.arguments[i] = variables_.at(column.name);
        }
        return atom;
    }

    void declare(const ir::Variable& column) {
        const Term variable = variables_[column.name] = newVariable(terms_, column.type, column.name);
        named_.insert(variable);
        if (column.type == ir::Type::Bool) return;
        const Linear number = Linear::of(variable);
        obvious_.push_back(terms_.within(number, numbersOf(column.type)));
        if (column.name == "length" || column.name.ends_with(".length") || column.name.ends_with(".length()"))
            obvious_.push_back(terms_.atMost(0, number));
        if (column.name == fmt::format("this{}", ir::tagSuffix)) obvious_.push_back(terms_.less(0, number));
    }

    /// Tags are not negative, so to be at most zero is to be null.
    Term withNullTests(Term formula) {
        std::vector<Term> from;
        std::vector<Term> to;
        for (const Term variable : terms_.variablesOf({formula})) {
            if (!isTag(terms_[variable].name)) continue;
            const Linear tag = Linear::of(variable);
            from.insert(from.end(), {terms_.atMost(tag, 0), terms_.less(0, tag)});
            to.insert(to.end(), {terms_.equal(tag, 0), terms_.negation(terms_.equal(tag, 0))});
        }
        return terms_.replace(formula, from, to);
    }

    void guessFromCases(const std::vector<Atom>& atoms, const std::vector<Cases>& cases) {
        std::vector<Term> shown;
        std::ranges::copy_if(named_, std::back_inserter(shown), [&](Term each) { return !isTag(terms_[each].name); });
        std::vector<Summary> summaries;
        for (const Atom& atom : atoms) {
            for (const Cases::Case& each : cases[atom.predicate].all()) {
                State state;
                if (!each.summary.applyTo(state, atom.arguments)) continue;
                if (auto summary = Summary::of(terms_, state, shown)) summaries.push_back(std::move(*summary));
            }
        }
        if (summaries.empty()) return;
        Summary all = summaries.front();
        for (const Summary& summary : summaries) all = all.joined(summary);
        std::ranges::copy(all.conjuncts(terms_, shown, std::vector<Interval>(shown.size())),
                          std::back_inserter(guesses_));
        for (std::size_t column = 0; column < shown.size(); ++column) guessValues(shown[column], column, summaries);
    }

    /// That one flag implies or excludes another, which reads better than a list of their states.
    void guessOfFlags() {
        std::vector<Term> literals;
        for (const Term variable : named_)
            if (terms_[variable].kind == Kind::BoolVariable && literals.size() < 2 * mostFlags)
                literals.insert(literals.end(), {variable, terms_.negation(variable)});
        for (std::size_t i = 0; i < literals.size(); ++i)
            for (std::size_t k = 0; k < i - i % 2; ++k) guesses_.push_back(terms_.any({literals[k], literals[i]}));
    }

    /// That a variable takes a few values with gaps between them, or is not zero.
    void guessValues(Term variable, std::size_t column, const std::vector<Summary>& summaries) {
        if (terms_[variable].kind == Kind::BoolVariable) return;
        guesses_.push_back(terms_.negation(terms_.equal(Linear::of(variable), 0)));
        std::set<Integer> values;
        for (const Summary& summary : summaries) {
            if (!summary.ranges()[column].isPoint()) return;
            values.insert(summary.ranges()[column].low);
        }
        if (values.size() > mostValues) return;
        std::vector<Term> equations;
        equations.reserve(values.size());
        for (const Integer value : values) equations.push_back(terms_.equal(Linear::of(variable), value));
        guesses_.push_back(terms_.any(std::move(equations)));
    }

    [[nodiscard]] bool speaksOfElement(Term guess) const {
        return std::ranges::any_of(terms_.variablesOf({guess}),
                                   [&](Term variable) { return terms_[variable].name.starts_with("element"); });
    }

    [[nodiscard]] bool isReadable(Term guess) const {
        return terms_.treeSize(guess) <= longestGuess && std::ranges::all_of(terms_.partsOf({guess}), [&](Term part) {
                   const Node& node = terms_[part];
                   return (!node.isVariable() || named_.contains(part)) &&
                          (guess == part && node.kind == Kind::Zero && node.linear.summands.size() == 1
                               ? true
                               : magnitude(node.linear.constant) < largestReadableNumber);
               });
    }

    /// Equations first, then by length.
    [[nodiscard]] std::vector<Term> readableGuesses() const {
        std::map<std::tuple<bool, std::size_t, std::string>, Term> ordered;
        for (const Term guess : guesses_) {
            if (!isReadable(guess)) continue;
            const std::optional<std::string> text = printAsJava(terms_, guess);
            if (text && text->size() <= longestGuess)
                ordered.try_emplace({terms_[guess].kind != Kind::Zero, text->size(), *text}, guess);
        }
        std::vector<Term> guesses;
        guesses.reserve(ordered.size());
        for (const auto& [rank, guess] : ordered) guesses.push_back(guess);
        return guesses;
    }

    const System& system_;
    Terms& terms_;
    const Model& model_;
    // By source name.
    std::map<std::string, Term> variables_;
    std::map<std::string, ir::Type> types_;
    std::set<Term> named_;
    std::vector<Term> obvious_;
    std::vector<Term> guesses_;
};

} // namespace

std::vector<Subject> subjectsOf(const System& system, const Model& model, const std::vector<Cases>& cases,
                                const ir::Program& program) {
    // Classes have no position, so they come first. The position also keeps overloads apart.
    std::map<std::pair<ir::Position, std::string>, std::vector<PredicateId>> groups;
    for (PredicateId id = 0; id < system.predicates.size(); ++id) {
        const Predicate& predicate = system.predicates[id];
        std::string title = predicate.forUser && model[id] != falsity ? titleOf(predicate, program) : "";
        if (!title.empty()) groups[{placeOf(predicate, program), std::move(title)}].push_back(id);
    }
    std::vector<Subject> subjects;
    subjects.reserve(groups.size());
    for (const auto& [key, predicates] : groups)
        subjects.push_back(SubjectBuilder(system, model).build(key.second, key.first, predicates, cases));
    return subjects;
}

} // namespace jhorn::horn
