#include "heapmodel/shape/probes.hpp"

#include "ir/ghost_names.hpp"

namespace jhorn::heapmodel::shape {

using namespace ir;

namespace {

StaticId guessIn(std::size_t probe) {
    return static_cast<StaticId>(2 * probe);
}

/// Whether the guess differed from the value that was asked for last.
StaticId missedIn(std::size_t probe) {
    return guessIn(probe) + 1;
}

Operand load(const Path& path, StaticId variable, Type type) {
    const VariableId result = path.output->addVariable(type);
    path.emit().add(LoadStatic{result, variable});
    return path.output->operand(result);
}

} // namespace

std::vector<Static> staticsOfProbes(const Vocabulary& vocabulary) {
    std::vector<Static> statics;
    for (std::size_t probe = 0; probe < vocabulary.probes.size(); ++probe)
        statics.insert(statics.end(), {{std::string(probeName), Type::Int}, {"#missed", Type::Bool}});
    return statics;
}

void guessProbes(Path& path) {
    for (std::size_t probe = 0; probe < path.vocabulary().probes.size(); ++probe)
        path.emit().add(StoreStatic{guessIn(probe), path.emit().havoc(Type::Int)});
}

Operand guessOf(const Path& path, std::size_t probe) {
    const std::optional<Operand>& value = path.vocabulary().probes[probe].value;
    return value && value->isConstant() ? *value : load(path, guessIn(probe), Type::Int);
}

void confirmProbes(Path& path, VariableId variable) {
    const std::vector<Probe>& probes = path.vocabulary().probes;
    for (std::size_t probe = 0; probe < probes.size(); ++probe)
        if (const std::optional<Operand>& value = probes[probe].value; value && value->variable == variable) {
            const Operand guess = guessOf(path, probe);
            path.assume(path.emit().equal(guess, path.operands.at(variable)));
        }
}

Operand askProbe(Path& path, std::size_t probe, const Operand& value) {
    const Operand guess = guessOf(path, probe);
    path.emit().add(StoreStatic{missedIn(probe), path.emit().binary(Operator::NotEqual, guess, value)});
    return path.emit().equal(guess, value);
}

void confirmProbesAtFailure(Path& path) {
    for (std::size_t probe = 0; probe < path.vocabulary().probes.size(); ++probe)
        if (!path.vocabulary().probes[probe].value) {
            const Operand missed = load(path, missedIn(probe), Type::Bool);
            path.assume(path.emit().equal(missed, boolean(false)));
        }
}

} // namespace jhorn::heapmodel::shape
