// The large-block encoding. A region is the code that follows one predicate, up to the next ones. Within it, variables
// are terms and branches merge by disjunction. A block starts a new region if it is a loop head, if the paths to it
// carry different atoms (a Horn clause cannot put an atom under a disjunction), or if the region has grown too large.
//
// A call derives the callee's entry predicate and assumes its exit predicate, which relates arguments to results. So
// that it can, the predicates inside a function carry the function's arguments along.
#include "horn/encoding/encoder.hpp"

#include "horn/encoding/interfaces.hpp"
#include "horn/encoding/products.hpp"
#include "ir/analysis/liveness.hpp"
#include "ir/interpreter/numeric_intrinsics.hpp"
#include "ir/traversal.hpp"

#include <map>
#include <utility>

namespace jhorn::horn {
namespace {

// Each clause repeats its region's steps. These limits keep the total in step with the program.
constexpr std::size_t mostAtoms = 6;
constexpr std::size_t mostSteps = 4000;
constexpr std::size_t mostRepeatedSteps = 8000;
constexpr std::size_t mostHeapAccessesInBlock = 8;
// Z3's time for one clause grows much faster than its joins. So in a long function, a region also ends after a few of
// them, if the predicate that this takes is a narrow one. The next region then starts from the ranges that it had
// found.
constexpr std::size_t mostBlocksOfShortFunction = 400;
constexpr std::size_t fewJoins = 3;
constexpr std::size_t fewColumns = 4;

/// A region can only end where a block does.
ir::Function withShortBlocks(ir::Function function) {
    for (ir::BlockId id = 0, count = function.blocks.size(); id < count; ++id) {
        std::vector<ir::Statement> statements = std::exchange(function.blocks[id].statements, {});
        ir::BlockId current = id;
        std::size_t accesses = 0;
        for (ir::Statement& statement : statements) {
            const bool isAccess = std::holds_alternative<ir::Pull>(statement.operation) ||
                                  std::holds_alternative<ir::Push>(statement.operation);
            if (isAccess && ++accesses % mostHeapAccessesInBlock == 0) {
                const ir::BlockId next = function.addBlock();
                ir::Block& block = function.blocks[current];
                function.blocks[next].terminator = std::exchange(block.terminator, ir::Jump{{next}});
                function.blocks[next].position = std::exchange(block.position, statement.position);
                current = next;
            }
            function.blocks[current].statements.push_back(std::move(statement));
        }
    }
    return function;
}

class FunctionEncoder {
public:
    FunctionEncoder(const ir::Program& program, ir::FunctionId id, System& system, Interfaces& interfaces)
        : program_(program), id_(id), function_(withShortBlocks(program.functions[id])), flow_(function_),
          live_(ir::liveOnEntry(function_, flow_)), system_(system), interfaces_(interfaces),
          products_(system.terms, function_, flow_), arrivals_(function_.blocks.size()) {}

    void encode() {
        if (id_ == program_.entry) {
            regions_.emplace_back();
            encodeBlock(0, {system_.addStep(ir::none, truth), &regions_.back()});
        } else {
            encodeBlock(0, startRegion(interfaces_.entryOf(id_), function_.parameters()));
        }
        for (const ir::BlockId block : flow_.order())
            if (!arrivals_[block].empty()) enter(block);
        for (const auto& [head, predicate] : loops_) arriveAt(head, predicate, true);
        if (!returns_.empty()) derive(interfaces_.exitOf(id_), returns_, false);
        system_.failAfter(failures_);
    }

private:
    struct Region {
        Values values;
        std::size_t steps = 0;
        std::size_t repeatedSteps = 0;
        std::size_t joins = 0;
    };

    /// The end of a path.
    struct Place {
        StepId end;
        Region* region;
        std::size_t atoms = 0;
    };

    /// The paths that reach one point with the same atoms.
    struct Group {
        Place place;
        ir::Position position;
        std::vector<Arrival> arrivals;
    };

    using Groups = std::map<StepId, Group>;

    void enter(ir::BlockId id) {
        const ir::Block& block = function_.blocks[id];
        bool isFinal = true;
        ir::forEachSuccessor(block.terminator, [&](ir::BlockId) { isFinal = false; });
        const bool mayRepeat = isFinal && block.statements.size() <= mostHeapAccessesInBlock;
        const Place& first = arrivals_[id].begin()->second.place;
        if (mayRepeat ||
            (!flow_.isLoopHead(id) && arrivals_[id].size() == 1 && !isTooLarge(first) && !isWaist(id, first))) {
            for (const auto& [lastAtom, group] : std::exchange(arrivals_[id], {})) encodeBlock(id, join(id, group));
            return;
        }
        const PredicateId predicate = addPredicateAt(id);
        // Only a loop's head has arrivals still to come.
        const std::vector<Interval> ranges = isLong() && !flow_.isLoopHead(id) ? rangesAt(id) : std::vector<Interval>();
        arriveAt(id, predicate, false);
        if (flow_.isLoopHead(id)) loops_.emplace_back(id, predicate);
        std::vector<ir::VariableId> variables = carriedInto(id);
        variables.insert(variables.end(), block.parameters.begin(), block.parameters.end());
        encodeBlock(id, startRegion(predicate, variables, ranges));
    }

    [[nodiscard]] bool isLong() const { return function_.blocks.size() > mostBlocksOfShortFunction; }

    /// For each column of a predicate at this block, what holds it on all the paths that have arrived.
    [[nodiscard]] std::vector<Interval> rangesAt(ir::BlockId id) const {
        const std::vector<ir::VariableId> carried = carriedInto(id);
        std::vector<Interval> ranges;
        const auto include = [&](std::size_t column, const Interval& range) {
            if (column == ranges.size()) ranges.push_back(range);
            ranges[column] = hull(ranges[column], range);
        };
        for (const auto& [lastAtom, group] : arrivals_[id]) {
            for (std::size_t i = 0; i < carried.size(); ++i)
                include(i, group.place.region->values.at(carried[i]).range);
            for (const Arrival& arrival : group.arrivals)
                for (std::size_t i = 0; i < arrival.values.size(); ++i)
                    include(carried.size() + i, arrival.values[i].range);
        }
        return ranges;
    }

    static bool isTooLarge(const Place& place) {
        return place.atoms >= mostAtoms || place.region->steps > mostSteps ||
               place.region->repeatedSteps > mostRepeatedSteps;
    }

    [[nodiscard]] bool isWaist(ir::BlockId id, const Place& place) const {
        return isLong() && place.region->joins >= fewJoins && flow_.predecessors(id).size() > 1 &&
               carriedInto(id).size() + function_.blocks[id].parameters.size() <= fewColumns;
    }

    Place join(ir::BlockId id, const Group& group) {
        const std::vector<ir::VariableId>& parameters = function_.blocks[id].parameters;
        std::vector<ir::Variable> variables;
        variables.reserve(parameters.size());
        for (const ir::VariableId parameter : parameters) variables.push_back(function_.variables[parameter]);
        if (group.arrivals.size() > 1) ++group.place.region->joins;
        Arrival merged = merge(system_, group.arrivals, variables);
        bind(*group.place.region, parameters, std::move(merged.values));
        return {merged.end, group.place.region, group.place.atoms};
    }

    [[nodiscard]] std::vector<ir::VariableId> carriedInto(ir::BlockId id) const {
        std::vector<ir::VariableId> carried = function_.parameters();
        const auto count = static_cast<std::ptrdiff_t>(carried.size());
        for (const ir::VariableId variable : live_[id])
            if (std::find(carried.begin(), carried.begin() + count, variable) == carried.begin() + count)
                carried.push_back(variable);
        return carried;
    }

    /// The `@` and number with which a heap model marks the locals of a method; empty for other names.
    static std::string_view methodOf(std::string_view name) {
        name.remove_prefix(std::min(name.find('@'), name.size()));
        return name.substr(0, name.find_first_not_of("@0123456789"));
    }

    /// Of a harness, only the loop that takes the client's steps counts.
    [[nodiscard]] bool isForUser(ir::BlockId id) const {
        const ir::Position position = function_.blocks[id].position;
        if (position.line == 0) return false;
        const ir::Origin origin = program_.files[position.file].origin;
        const bool isOutermost = id_ == program_.entry && flow_.isLoopHead(id) && flow_.outerLoop(id) == ir::none;
        return origin == ir::Origin::User || (origin == ir::Origin::Harness && isOutermost);
    }

    PredicateId addPredicateAt(ir::BlockId id) {
        const ir::Block& block = function_.blocks[id];
        const ir::Position position = block.position;
        Predicate predicate{flow_.isLoopHead(id) ? Role::Loop : Role::Join, function_.name, position, isForUser(id)};
        std::unordered_map<std::string, int> uses;
        std::string_view method;
        for (const ir::VariableId parameter : block.parameters) {
            ++uses[function_.variables[parameter].name];
            if (method.empty()) method = methodOf(function_.variables[parameter].name);
        }
        const std::vector<ir::VariableId> carried = carriedInto(id);
        for (const ir::VariableId variable : carried) ++uses[function_.variables[variable].name];
        for (const ir::VariableId variable : carried) {
            // An earlier value of a source variable must not pass for its present one.
            ir::Variable& column = predicate.columns.emplace_back(function_.variables[variable]);
            const bool isOutdated = uses[column.name] > 1 || column.name.find('\'') != std::string::npos;
            const bool isInScope = methodOf(column.name).empty() || methodOf(column.name) == method;
            if (isOutdated || !isInScope || !std::ranges::binary_search(live_[id], variable))
                column.name.insert(0, "#");
        }
        for (const ir::VariableId parameter : block.parameters)
            predicate.columns.push_back(function_.variables[parameter]);
        return system_.addPredicate(std::move(predicate));
    }

    void arriveAt(ir::BlockId id, PredicateId predicate, bool closesLoop) {
        const std::vector<ir::VariableId> carried = carriedInto(id);
        Groups groups = std::exchange(arrivals_[id], {});
        derive(predicate, groups, closesLoop, carried);
    }

    /// The head's arguments are the carried variables, then the values that arrive.
    void derive(PredicateId predicate, const Groups& groups, bool closesLoop,
                const std::vector<ir::VariableId>& carried = {}) {
        for (const auto& [lastAtom, group] : groups) {
            const Arrival merged = merge(system_, group.arrivals,
                                         std::span(system_.predicates[predicate].columns).subspan(carried.size()));
            std::vector<Value> values = valuesOf(*group.place.region, carried);
            values.insert(values.end(), merged.values.begin(), merged.values.end());
            PathBuilder path(system_, merged.end);
            path.moveTo(group.position);
            path.conclude(path.atomOf(predicate, values), closesLoop);
        }
    }

    Place startRegion(PredicateId predicate, const std::vector<ir::VariableId>& variables,
                      std::span<const Interval> ranges = {}) {
        PathBuilder path(system_, ir::none);
        Region& region = regions_.emplace_back();
        bind(region, variables, path.assume({predicate}, ranges));
        return {path.end(), &region};
    }

    static void bind(Region& region, std::span<const ir::VariableId> variables, std::vector<Value> values) {
        for (std::size_t i = 0; i < variables.size(); ++i) region.values[variables[i]] = std::move(values[i]);
    }

    static std::vector<Value> valuesOf(const Region& region, std::span<const ir::Operand> operands,
                                       std::vector<Value> values = {}) {
        for (const ir::Operand& operand : operands) values.push_back(valueOf(region.values, operand));
        return values;
    }

    static std::vector<Value> valuesOf(const Region& region, std::span<const ir::VariableId> variables) {
        std::vector<Value> values;
        for (const ir::VariableId variable : variables) values.push_back(region.values.at(variable));
        return values;
    }

    void encodeBlock(ir::BlockId id, Place place) {
        const ir::Block& block = function_.blocks[id];
        const std::size_t stepsBefore = system_.steps.size();
        const std::size_t clausesBefore = system_.clauses.size();
        PathBuilder path(system_, place.end);
        for (const ir::Statement& statement : block.statements) {
            path.moveTo(statement.position);
            encodeStatement(statement.operation, path, place);
            if (const auto* binary = std::get_if<ir::Binary>(&statement.operation))
                products_.relate(id, *binary, place.region->values, path);
        }
        path.moveTo(block.position);
        encodeTerminator(block, path, place);
        place.region->steps += system_.steps.size() - stepsBefore;
        place.region->repeatedSteps += (system_.clauses.size() - clausesBefore) * place.region->steps;
    }

    void encodeStatement(const ir::Operation& operation, PathBuilder& path, Place& place) {
        Region& region = *place.region;
        const auto compute = [&](ir::VariableId result, auto op, const std::vector<ir::Operand>& operands) {
            const ir::Variable& variable = function_.variables[result];
            region.values[result] =
                path.compute({op, operands[0].type, variable.type, valuesOf(region, operands)}, variable.name);
        };
        const auto forget = [&](ir::VariableId result) {
            if (result != ir::none) region.values[result] = path.arbitrary(function_.variables[result]);
        };
        std::visit(
            ir::Match{
                [&](const ir::Binary& binary) { compute(binary.result, binary.op, {binary.left, binary.right}); },
                [&](const ir::Convert& convert) { compute(convert.result, Cast{}, {convert.value}); },
                [&](const ir::Intrinsic& call) {
                    ir::isNumeric(call.op) ? compute(call.result, call.op, call.arguments) : forget(call.result);
                },
                [&](const ir::Select& select) {
                    region.values[select.result] = path.select(
                        valueOf(region.values, select.condition).formula, valueOf(region.values, select.ifTrue),
                        valueOf(region.values, select.ifFalse), function_.variables[select.result].name);
                },
                [&](const ir::Input& input) {
                    region.values[input.result] = path.draw(function_.variables[input.result]);
                },
                [&](const ir::Havoc& havoc) { forget(havoc.result); },
                [&](const ir::Pull& pull) {
                    Atom keys = path.atomOf(interfaces_.relationOf(pull.layout), valuesOf(region, pull.keys));
                    bind(region, pull.results, path.assume(std::move(keys)));
                    ++place.atoms;
                },
                [&](const ir::Push& push) {
                    PathBuilder aside = path;
                    aside.conclude(aside.atomOf(interfaces_.relationOf(push.layout),
                                                valuesOf(region, push.values, valuesOf(region, push.keys))));
                },
                [](const auto&) { throw ir::InternalError("a heap access reached the Horn encoder"); },
            },
            operation);
    }

    void encodeTerminator(const ir::Block& block, PathBuilder& path, Place place) {
        const Region& region = *place.region;
        const auto arrive = [&](Groups& groups, StepId end, std::vector<Value> values) {
            const auto group = groups.try_emplace(system_.steps[end].lastAtom, Group{place, block.position}).first;
            group->second.arrivals.push_back({end, std::move(values)});
        };
        const auto follow = [&](const ir::Edge& edge, Term condition, Detail detail = {}) {
            if (condition == falsity) return;
            arrive(arrivals_[edge.target], system_.addStep(path.end(), condition, std::move(detail), block.position),
                   valuesOf(region, edge.arguments));
        };
        const auto fail = [&](Check check) {
            path.add(truth, std::move(check));
            failures_.push_back(path.end());
        };
        std::visit(ir::Match{
                       [](const ir::Halt&) {},
                       [&](const ir::Jump& jump) { follow(jump.edge, truth); },
                       [&](const ir::Branch& branch) {
                           const Term condition = valueOf(region.values, branch.condition).formula;
                           follow(branch.ifTrue, condition, Turn{true});
                           follow(branch.ifFalse, system_.terms.negation(condition), Turn{false});
                       },
                       [&](const ir::Call& call) {
                           const Atom entry =
                               path.atomOf(interfaces_.entryOf(call.callee), valuesOf(region, call.arguments));
                           path.conclude(entry);
                           std::vector<Value> results = path.assume({interfaces_.exitOf(call.callee), entry.arguments});
                           ++place.atoms;
                           arrive(arrivals_[call.returned], path.end(), std::move(results));
                       },
                       [&](const ir::Return& exit) {
                           arrive(returns_, path.end(),
                                  valuesOf(region, exit.values, valuesOf(region, function_.parameters())));
                       },
                       [](const ir::Throw&) { throw ir::InternalError("a throw reached the Horn encoder"); },
                       [&](const ir::Fail&) { fail({}); },
                       [&](const ir::Unsupported& unsupported) { fail({unsupported.reason}); },
                   },
                   block.terminator);
    }

    const ir::Program& program_;
    ir::FunctionId id_;
    ir::Function function_;
    ir::ControlFlow flow_;
    std::vector<std::vector<ir::VariableId>> live_;
    System& system_;
    Interfaces& interfaces_;
    Products products_;

    std::deque<Region> regions_;
    /// By block. What arrives at a loop head after it was entered comes along a back edge.
    std::vector<Groups> arrivals_;
    Groups returns_;
    std::vector<StepId> failures_;
    std::vector<std::pair<ir::BlockId, PredicateId>> loops_;
};

} // namespace

System encode(const ir::Program& program, Terms& terms) {
    System system(terms);
    Interfaces interfaces(program, system);
    FunctionEncoder(program, program.entry, system, interfaces).encode();
    for (std::size_t next = 0; next < interfaces.called().size(); ++next)
        FunctionEncoder(program, interfaces.called()[next], system, interfaces).encode();
    return system;
}

} // namespace jhorn::horn
