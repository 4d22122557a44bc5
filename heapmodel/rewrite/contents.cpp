#include "heapmodel/rewrite/contents.hpp"

#include "ir/traversal.hpp"

#include <algorithm>
#include <utility>

namespace jhorn::heapmodel {

using namespace ir;

namespace {

// A walk gives up beyond these, which keeps a pass linear in the size of the function.
constexpr std::size_t farthestBlocks = 400;
constexpr std::size_t farthestStatements = 10000; ///< Enough for the defaults of the widest class that Java allows.
constexpr std::size_t farthestTransfers = 2000;
constexpr std::size_t mostAliasesInBlock = 16;

} // namespace

Place Contents::endOf(BlockId block) const {
    return {block, rewriting_.function.blocks[block].statements.size()};
}

std::vector<Operand> Contents::valuesOf(const Statement& statement) const {
    std::vector<Operand> values;
    if (const auto* push = std::get_if<Push>(&statement.operation)) values = push->values;
    for (const VariableId result : resultsOf(statement.operation))
        values.push_back(rewriting_.function.operand(result));
    for (Operand& value : values) value = rewriting_.forwarded.resolve(value);
    return values;
}

Contents::Scan Contents::scan(Place place, Location location) const {
    const std::vector<Statement>& statements = rewriting_.function.blocks[place.block].statements;
    Scan scan{Scan::End::Unknown, location};
    std::size_t transfers = 0;
    for (std::size_t index = place.index; index-- > 0;) {
        if (place.index - index > farthestStatements) return scan;
        const Statement& statement = statements[index];
        if (layoutOf(statement) == location.layout) {
            if (++transfers > farthestTransfers) return scan;
            const Location other = rewriting_.locate(statement);
            if (other.covers(scan.location)) {
                scan.end = Scan::End::Found;
                scan.found = &statement;
                return scan;
            }
            if (isPush(statement) && rewriting_.mayAlias(other, scan.location)) {
                if ((other.index && !scan.location.index) || scan.possibleAliases.size() == mostAliasesInBlock)
                    return scan;
                scan.possibleAliases.push_back(&statement);
            }
        }
        for (const VariableId result : resultsOf(statement.operation)) {
            if (result == location.object.variable) return scan;
            if (location.index && result == location.index->variable) scan.location.index.reset();
        }
    }
    if (place.block != 0) scan.end = Scan::End::BlockStart;
    return scan;
}

std::optional<Location> Contents::before(BlockId block, BlockId predecessor, Location location) const {
    const Terminator& terminator = rewriting_.function.blocks[predecessor].terminator;
    const std::vector<VariableId>& parameters = rewriting_.function.blocks[block].parameters;
    const auto passedFor = [&](const Operand& key) -> std::optional<Operand> {
        if (key.isConstant() || rewriting_.definingBlock(key.variable) != block) return key;
        const auto parameter = std::ranges::find(parameters, key.variable);
        if (parameter == parameters.end()) return key;
        const auto* jump = std::get_if<Jump>(&terminator);
        if (jump == nullptr) return std::nullopt;
        return rewriting_.key(jump->edge.arguments[parameter - parameters.begin()]);
    };
    const std::optional<Operand> object = passedFor(location.object);
    const auto* call = std::get_if<Call>(&terminator);
    if (!object || (call != nullptr && rewriting_.mayWrite(*call, location))) return std::nullopt;
    return Location{location.layout, *object, location.index ? passedFor(*location.index) : std::nullopt};
}

std::optional<Contents::Sources> Contents::trace(Place place, const Location& location) {
    visited_.clear();
    Sources sources;
    return walk(place, location, sources) ? std::optional(sources) : std::nullopt;
}

bool Contents::walk(Place place, const Location& location, Sources& sources) {
    if (location.object.isConstant()) return sources.maybeAbsent = true;
    const Scan here = scan(place, location);
    if (!here.possibleAliases.empty()) sources.possibleAlias = true;
    if (here.end == Scan::End::Unknown) return false;
    if (here.end == Scan::End::Found) {
        (isPull(*here.found) ? sources.pull : sources.push) = true;
        if (rewriting_.isArray(location) && !rewriting_.locate(*here.found).index) sources.maybeAbsent = true;
        return true;
    }
    const BlockId start = leapFrom(place.block, here.location);
    if (!rewriting_.carriesElements && rewriting_.isArray(location) && rewriting_.flow.isLoopHead(start)) return false;
    if (!visited_.emplace(start, here.location).second) return true;
    return visited_.size() <= farthestBlocks &&
           std::ranges::all_of(rewriting_.flow.predecessors(start), [&](BlockId predecessor) {
               const std::optional<Location> earlier = before(start, predecessor, here.location);
               return earlier && walk(endOf(predecessor), *earlier, sources);
           });
}

std::vector<Operand> Contents::build(Place place, const Location& location) {
    built_.clear();
    return valuesAt(place, location);
}

std::vector<Operand> Contents::valuesAt(Place place, const Location& location) {
    const std::vector<Variable>& columns = rewriting_.program.layouts[location.layout].columns;
    std::vector<Operand> values;
    if (location.object.isConstant()) {
        for (const Variable& column : columns) values.push_back(constant(column.type, 0));
        return values;
    }
    const Scan here = scan(place, location);
    values = here.found != nullptr ? valuesOf(*here.found)
                                   : valuesAtStart(leapFrom(place.block, here.location), here.location);
    for (auto push = here.possibleAliases.rbegin(); push != here.possibleAliases.rend(); ++push) {
        Emitter emit(rewriting_.function, additions_[place.block][place.index], (*push)->position);
        const Location other = rewriting_.locate(**push);
        Operand same = emit.equal(location.object, other.object);
        if (other.index) same = emit.binary(Operator::And, same, emit.equal(*location.index, *other.index));
        const std::vector<Operand> pushed = valuesOf(**push);
        for (std::size_t i = 0; i < values.size(); ++i)
            values[i] = emit.select(columns[i].type, same, pushed[i], values[i]);
    }
    return values;
}

Operand Contents::addParameter(BlockId block, const Location& location, std::size_t column) {
    Function& function = rewriting_.function;
    const VariableId parameter = rewriting_.addVariable(location, column);
    function.blocks[block].parameters.push_back(parameter);
    for (const BlockId predecessor : rewriting_.flow.predecessors(block))
        std::get<Jump>(function.blocks[predecessor].terminator).edge.arguments.push_back(function.operand(parameter));
    return function.operand(parameter);
}

std::vector<Operand> Contents::valuesAtStart(BlockId block, const Location& location) {
    if (const auto known = built_.find({block, location}); known != built_.end()) return known->second;
    const std::span<const BlockId> predecessors = rewriting_.flow.predecessors(block);
    const std::size_t width = rewriting_.program.layouts[location.layout].columns.size();

    // A loop's head gets its parameters first, since the walk comes back to it.
    const bool isLoopHead = rewriting_.flow.isLoopHead(block);
    std::vector<Operand> values(width);
    const std::size_t firstParameter = rewriting_.function.blocks[block].parameters.size();
    if (isLoopHead) {
        for (std::size_t column = 0; column < width; ++column) values[column] = addParameter(block, location, column);
        built_[{block, location}] = values;
    }

    std::vector<std::vector<Operand>> incoming;
    incoming.reserve(predecessors.size());
    for (const BlockId from : predecessors) incoming.push_back(valuesAt(endOf(from), *before(block, from, location)));
    for (std::size_t column = 0; column < width; ++column) {
        std::size_t slot = firstParameter + column;
        if (!isLoopHead) {
            values[column] = incoming.front()[column];
            if (std::ranges::all_of(incoming,
                                    [&](const auto& from) { return sameValue(from[column], values[column]); }))
                continue;
            slot = rewriting_.function.blocks[block].parameters.size();
            values[column] = addParameter(block, location, column);
        }
        for (std::size_t i = 0; i < predecessors.size(); ++i)
            std::get<Jump>(rewriting_.function.blocks[predecessors[i]].terminator).edge.arguments[slot] =
                incoming[i][column];
    }
    return built_[{block, location}] = values;
}

void Contents::commit() {
    for (auto& [block, places] : std::exchange(additions_, {})) {
        std::vector<Statement>& statements = rewriting_.function.blocks[block].statements;
        for (auto& [index, added] : places)
            statements.insert(statements.begin() + static_cast<std::ptrdiff_t>(index), added.begin(), added.end());
    }
}

} // namespace jhorn::heapmodel
