// The fixpoint. Paths meet at joins, loop heads, calls and exits; those whose heaps have one skeleton merge there, by
// uniting their grammars, into a variant, which is explored again whenever it grows. Heaps are folded only at loop
// heads and method boundaries, so sharing that lasts a few statements does no harm.
//
// Branches on numbers go both ways, and are written to the output for the Horn solver to judge. So every run of the
// program has a run of the output, with the heap's true numbers, that ends alike or in Unsupported.
#include "heapmodel/shape/shape_analysis.hpp"

#include "heapmodel/shape/checkpoints.hpp"
#include "heapmodel/shape/extraction.hpp"
#include "heapmodel/shape/folding.hpp"
#include "heapmodel/shape/function_facts.hpp"
#include "heapmodel/shape/local_heap.hpp"
#include "heapmodel/shape/measures.hpp"
#include "heapmodel/shape/probes.hpp"
#include "heapmodel/shape/transfer.hpp"
#include "ir/traversal.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <tuple>
#include <utility>

namespace jhorn::heapmodel::shape {
namespace {

using namespace ir;

// Beyond these, a heap is taken to be no list or tree, or the program to be too large.
constexpr std::size_t mostCutpoints = 4;
constexpr std::size_t spareCells = 4;
constexpr std::size_t cellsPerRoot = 3;
constexpr std::size_t mostHeapsOfPlace = 64;
constexpr std::size_t mostBlocksWritten = 200'000;

constexpr std::string_view notTreeLike = "the shape model cannot describe the heap here as lists and trees";
constexpr std::string_view tooManyCases = "the shape model needs too many cases here";

/// The state in which paths meet. Its operands are replaced by parameters wherever it is taken up.
struct Meeting {
    SymbolicHeap heap;
    std::map<VariableId, Operand> operands;
};

/// Known truth values keep paths apart, as they often stand for facts about the heap.
bool keepsApart(const Operand& operand) {
    return operand.isConstant() && operand.type == Type::Bool;
}

Skeleton keyOf(const Path& path) {
    Skeleton key = path.heap.skeleton();
    for (const auto& [variable, operand] : path.operands) key.push_back(keepsApart(operand) ? operand.bits : -1);
    return key;
}

std::vector<Operand> argumentsOf(Path& path) {
    std::vector<Operand> arguments;
    for (const auto& [variable, operand] : path.operands)
        if (!keepsApart(operand)) arguments.push_back(operand);
    path.heap.forEachNumber([&](const Operand& number, FieldId) { arguments.push_back(number); });
    return arguments;
}

/// Enough of the path to look up its variables.
Path variablesOf(const Path& path) {
    return {.heap = {.roots = path.heap.roots}, .operands = path.operands};
}

class Analysis {
public:
    Analysis(const Program& program, const Vocabulary& vocabulary) : program_(program), context_{program, vocabulary} {
        for (const Function& function : program.functions) facts_.emplace_back(function, vocabulary);
    }

    Specialised run() {
        Path start{&context_};
        specialisationFor(program_.entry, start);
        for (std::size_t written = 0; !worklist_.empty();) {
            Variant& variant = takeNext();
            const std::vector<Block>& blocks = variant.owner->body.code.blocks;
            const std::size_t before = blocks.size();
            Path path = begin(variant);
            if (written < mostBlocksWritten && !variant.isExcess)
                explore(variant, std::move(path));
            else
                path.end(Unsupported{std::string(tooManyCases)});
            written += 1 + blocks.size() - before;
        }
        std::vector<Outline> outlines;
        outlines.reserve(exits_.size());
        for (const Exit& exit : exits_) outlines.push_back(outlineOf(exit));
        Extracted extracted = extractFunctions(outlines);
        std::vector<Checkpoint> checkpoints = takeCheckpoints(extracted);
        return {std::move(extracted.functions), std::move(checkpoints), std::move(context_.patterns)};
    }

private:
    struct Specialisation;

    struct Variant {
        Specialisation* owner;
        BlockId source;
        BlockId output;
        Meeting state;
        bool isExcess = false; ///< Its place has too many already.
    };

    /// A way out of a specialisation. Each becomes a function of its own, which a caller picks by guessing, so that
    /// its summary speaks of one skeleton.
    struct Exit {
        Specialisation* owner;
        bool throws = false;
        Meeting state;
        std::vector<Variable> values;
    };

    /// A function, for one skeleton on entry.
    struct Specialisation {
        FunctionId source;
        std::size_t number;
        Body body;
        std::map<std::pair<BlockId, Skeleton>, Variant> variants;
        /// The function that never returns, for calls made while no exit is known.
        FunctionId neverReturns;
        std::map<Skeleton, FunctionId> exits;
        std::vector<Variant*> callers;
    };

    using Priority = std::tuple<std::size_t, std::uint32_t, BlockId>;

    [[nodiscard]] Priority priorityOf(const Variant& variant) const {
        return {~variant.owner->number, facts_[variant.owner->source].flow.rank(variant.source), variant.output};
    }

    void schedule(Variant& variant) { worklist_.emplace(priorityOf(variant), &variant); }

    /// Callees first, and each in sweeps over its blocks, so that little is explored twice.
    Variant& takeNext() {
        auto next = current_ == nullptr ? worklist_.end() : worklist_.upper_bound(priorityOf(*current_));
        if (next == worklist_.end() || next->second->owner != worklist_.begin()->second->owner)
            next = worklist_.begin();
        return *worklist_.extract(next).mapped();
    }

    void takeParameters(Meeting& state, const std::vector<Variable>& variables, Function& function,
                        BlockId block) const {
        const auto take = [&](Operand& operand, const Variable& like) {
            function.blocks[block].parameters.push_back(function.addVariable(like.type, like.name));
            operand = function.operand(function.blocks[block].parameters.back());
        };
        for (auto& [variable, operand] : state.operands)
            if (!keepsApart(operand)) take(operand, variables[variable]);
        const std::vector<std::string_view> names = Measures::names(context_.vocabulary);
        std::size_t measured = 0;
        state.heap.forEachNumber([&](Operand& number, FieldId field) {
            if (field == none) return take(number, {number.type, std::string(names[measured++ % names.size()])});
            take(number, {program_.fields[field].type, "#" + program_.fields[field].name});
        });
    }

    Variant& variantFor(Specialisation& owner, BlockId block, const Path& path) {
        const auto [entry, isNew] = owner.variants.try_emplace({block, keyOf(path)});
        Variant& variant = entry->second;
        if (isNew) {
            variant = {&owner, block, owner.body.code.addBlock(), {path.heap, path.operands}};
            const bool isLoopHead = facts_[owner.source].flow.isLoopHead(block);
            if (isLoopHead) owner.body.loopHeads.insert(variant.output);
            variant.isExcess = (isLoopHead || block == 0) && ++heapsOfPlace_[{owner.source, block}] > mostHeapsOfPlace;
            takeParameters(variant.state, program_.functions[owner.source].variables, owner.body.code, variant.output);
        }
        if (isNew || variant.state.heap.unite(path.heap)) schedule(variant);
        return variant;
    }

    Specialisation& specialisationFor(FunctionId id, const Path& path) {
        const auto [entry, isNew] = specialisations_.try_emplace({id, keyOf(path)});
        Specialisation& owner = entry->second;
        if (isNew) {
            const Function& source = program_.functions[id];
            owner = {id, specialisations_.size(), {{source.name, source.position, source.origin}}};
            owner.neverReturns = static_cast<FunctionId>(exits_.size());
            exits_.push_back({&owner});
        }
        variantFor(owner, 0, path);
        return owner;
    }

    Path begin(Variant& variant) {
        const Function& source = program_.functions[variant.owner->source];
        Path path{&context_,          &variant.owner->body.code, variant.output, source.blocks[variant.source].position,
                  variant.state.heap, variant.state.operands};
        path.output->blocks[path.block].statements.clear();
        path.end(Halt{});
        removeEmptyTrees(path.heap);
        if (variant.owner->source == program_.entry && variant.source == 0) guessProbes(path);
        return path;
    }

    void explore(Variant& variant, Path start) {
        current_ = &variant;
        const Function& source = program_.functions[variant.owner->source];
        const Transfer transfer(context_, variant.owner->source);
        for (pending_.emplace_back(variant.source, std::move(start)); !pending_.empty();) {
            const Block& block = source.blocks[pending_.back().first];
            Paths paths = only(std::move(pending_.back().second));
            pending_.pop_back();
            for (const VariableId parameter : block.parameters) transfer.confirmProbe(paths.front(), parameter);
            for (const Statement& statement : block.statements)
                for (Path& path : std::exchange(paths, {}))
                    std::ranges::move(transfer.execute(std::move(path), statement), std::back_inserter(paths));
            for (Path& path : paths) {
                path.position = block.position;
                leave(std::move(path), block.terminator);
            }
        }
    }

    void leave(Path path, const Terminator& terminator) {
        std::visit(Match{
                       [&](const Jump& t) { follow(std::move(path), t.edge); },
                       [&](const Branch& t) {
                           const Operand condition = Transfer::operandOf(path, t.condition);
                           if (!condition.isConstant()) follow(path.branch(condition), t.ifFalse);
                           follow(std::move(path), condition == boolean(false) ? t.ifFalse : t.ifTrue);
                       },
                       [&](const Call& t) { call(std::move(path), t); },
                       [&](const Return& t) { exit(std::move(path), t.values, false); },
                       [&](const Throw& t) { exit(std::move(path), t.values, true); },
                       [&](const Fail& t) {
                           confirmProbesAtFailure(path);
                           path.end(Fail{t.kind});
                       },
                       [&](const auto& t) { path.end(t); },
                   },
                   terminator);
    }

    /// Binds the parameters of a block, which may be another function's, to values that `from` computes.
    void pass(const Path& from, const std::vector<Operand>& arguments, FunctionId id, BlockId block, Path& to) const {
        const Transfer transfer(context_, id);
        const std::vector<VariableId>& parameters = program_.functions[id].blocks[block].parameters;
        for (std::size_t i = 0; i < parameters.size(); ++i)
            transfer.bind(to, parameters[i], Transfer::operandOf(from, arguments[i]),
                          Transfer::valueOf(from, arguments[i]));
    }

    static void keepOnly(Path& path, const std::function<bool(VariableId)>& isNeeded) {
        std::erase_if(path.operands, [&](const auto& entry) { return !isNeeded(entry.first); });
        std::erase_if(path.heap.roots,
                      [&](const auto& entry) { return entry.first < firstKept && !isNeeded(entry.first); });
    }

    /// Says whether the folded heap is small enough to go on with.
    static bool foldOrGiveUp(Path& path, const std::set<RootId>& pinned) {
        fold(path, pinned);
        const bool small = path.heap.cells.size() <= spareCells + (cellsPerRoot * path.heap.roots.size());
        if (!small) path.end(Unsupported{std::string(notTreeLike)});
        return small;
    }

    void follow(Path path, const Edge& edge) {
        Specialisation& owner = *current_->owner;
        const FunctionFacts& facts = facts_[owner.source];
        const Path before = variablesOf(path);
        keepOnly(path,
                 [&](VariableId variable) { return std::ranges::binary_search(facts.live[edge.target], variable); });
        pass(before, edge.arguments, owner.source, edge.target, path);
        if (facts.flow.predecessors(edge.target).size() == 1) {
            pending_.emplace_back(edge.target, std::move(path));
            return;
        }
        if (!facts.flow.isLoopHead(edge.target))
            collectGarbage(path);
        else if (!foldOrGiveUp(path, facts.pinned[edge.target]))
            return;
        path.end(Jump{{variantFor(owner, edge.target, path).output, argumentsOf(path)}});
    }

    /// A link that the caller overwrites right after the call need not be kept through it. Otherwise a recursion like
    /// `t.left = f(t.left)` would keep one more node at each level.
    void forgetOverwrittenLinks(Path& path, const Call& call, const std::vector<Value>& arguments) const {
        if (call.threw != none) return;
        const std::vector<CellId> seen = path.heap.reachableFrom(arguments);
        for (const StoreField* store :
             leadingStores(program_.functions[current_->owner->source].blocks[call.returned])) {
            const Value object = Transfer::valueOf(path, store->object);
            Node* node = path.heap.nodeAt(object);
            if (node != nullptr && node->links.contains(store->field) && std::ranges::count(seen, object.cell) == 0)
                node->links[store->field] = {};
        }
    }

    void call(Path path, const Call& call) {
        const FunctionFacts& facts = facts_[current_->owner->source];
        Path entry{path.context, path.output, path.block, path.position};
        pass(path, call.arguments, call.callee, 0, entry);
        keepOnly(path, [&](VariableId variable) {
            return std::ranges::binary_search(facts.live[call.returned], variable) ||
                   (call.threw != none && std::ranges::binary_search(facts.live[call.threw], variable));
        });
        forgetOverwrittenLinks(path, call, entry.heap.rootValues());
        std::vector<Value> needed = path.heap.rootValues();
        std::ranges::copy(entry.heap.rootValues(), std::back_inserter(needed));
        dropUnreachable(path, needed);

        const std::optional<Frame> frame = splitOffFrame(path.heap, entry.heap.roots);
        if (!frame || frame->cutpoints.size() > mostCutpoints) return path.end(Unsupported{std::string(notTreeLike)});
        entry.heap = std::move(path.heap);
        if (!foldOrGiveUp(entry, {})) return;
        Specialisation& callee = specialisationFor(call.callee, entry);
        if (std::ranges::count(callee.callers, current_) == 0) callee.callers.push_back(current_);

        const std::vector<Operand> arguments = argumentsOf(entry);
        if (callee.exits.empty()) return path.end(Call{callee.neverReturns, arguments, path.output->addBlock()});
        path.heap = {};
        Paths guesses = choose(std::move(path), callee.exits.size());
        auto guess = guesses.begin();
        for (const auto& [key, id] : callee.exits) {
            const BlockId returned = guess->output->addBlock();
            guess->end(Call{id, arguments, returned});
            guess->block = returned;
            resume(std::move(*guess++), exits_[id], *frame, exits_[id].throws ? call.threw : call.returned);
        }
    }

    void resume(Path path, const Exit& exit, const Frame& frame, BlockId block) {
        Meeting state = exit.state;
        takeParameters(state, exit.values, *path.output, path.block);
        path.heap = std::move(state.heap);
        removeEmptyTrees(path.heap);
        const std::map<RootId, Value> results = joinFrame(path.heap, frame);
        const FunctionId id = current_->owner->source;
        const std::vector<VariableId>& parameters = program_.functions[id].blocks[block].parameters;
        for (VariableId i = 0; i < parameters.size(); ++i)
            Transfer(context_, id)
                .bind(path, parameters[i], state.operands.at(i), results.contains(i) ? results.at(i) : foreign);
        pending_.emplace_back(block, std::move(path));
    }

    /// A throw gives the exception, then the statics that a return ends with too.
    [[nodiscard]] std::vector<Variable> valuesOfExit(FunctionId id, std::size_t count, bool throws) const {
        const std::vector<Type>& results = program_.functions[id].results;
        std::vector<Variable> values(count, {Type::Ref});
        for (std::size_t i = throws ? 1 : 0; i < count; ++i) values[i].type = results[results.size() + i - count];
        return values;
    }

    void exit(Path path, const std::vector<Operand>& values, bool throws) {
        const Path before = variablesOf(path);
        keepOnly(path, [](VariableId) { return false; });
        for (VariableId i = 0; i < values.size(); ++i) {
            path.operands[i] = Transfer::operandOf(before, values[i]);
            if (values[i].type == Type::Ref) path.heap.roots[i] = Transfer::valueOf(before, values[i]);
        }
        if (!foldOrGiveUp(path, {})) return;

        Specialisation& owner = *current_->owner;
        Skeleton key = keyOf(path);
        key.push_back(throws ? 1 : 0);
        if (!owner.exits.contains(key) && ++heapsOfPlace_[{owner.source, none}] > mostHeapsOfPlace)
            return path.end(Unsupported{std::string(tooManyCases)});
        const auto [entry, isNew] = owner.exits.try_emplace(key, exits_.size());
        if (isNew)
            exits_.push_back(
                {&owner, throws, {path.heap, path.operands}, valuesOfExit(owner.source, values.size(), throws)});
        if (isNew || exits_[entry->second].state.heap.unite(path.heap))
            for (Variant* caller : owner.callers) schedule(*caller);
        owner.body.returnsFrom[path.block] = entry->second;
        path.end(Return{argumentsOf(path)});
    }

    [[nodiscard]] Outline outlineOf(const Exit& exit) const {
        Meeting state = exit.state;
        Function signature;
        takeParameters(state, exit.values, signature, signature.addBlock());
        Outline outline{&exit.owner->body};
        for (const Variable& result : signature.variables) outline.results.push_back(result.type);
        return outline;
    }

    std::vector<Checkpoint> takeCheckpoints(Extracted& extracted) {
        using Kind = Checkpoint::Kind;
        std::vector<Checkpoint> checkpoints;
        for (auto& [entry, owner] : specialisations_) {
            for (auto& [key, variant] : owner.variants)
                if (variant.source == 0 || owner.body.loopHeads.contains(variant.output))
                    checkpoints.push_back({variant.source == 0 ? Kind::Entry : Kind::LoopHead, owner.source,
                                           variant.source, std::move(variant.state.heap), variant.state.operands,
                                           extracted.copies[{&owner.body, variant.output}]});
            for (const auto& [key, id] : owner.exits)
                checkpoints.push_back({Kind::Exit, owner.source, none, std::move(exits_[id].state.heap)});
        }
        return checkpoints;
    }

    const Program& program_;
    Context context_;
    std::deque<FunctionFacts> facts_;
    std::map<std::pair<FunctionId, Skeleton>, Specialisation> specialisations_;
    std::deque<Exit> exits_; ///< By the function that each becomes.
    std::map<Priority, Variant*> worklist_;
    /// By function and block: how many heaps its entry, a loop's head or (`none`) its exits have had.
    std::map<std::pair<FunctionId, BlockId>, std::size_t> heapsOfPlace_;

    Variant* current_ = nullptr;
    std::vector<std::pair<BlockId, Path>> pending_;
};

} // namespace

Specialised analyse(const Program& program, const Vocabulary& vocabulary) {
    return Analysis(program, vocabulary).run();
}

void specialiseByHeap(Program& program) {
    const Vocabulary vocabulary(program);
    if (vocabulary.isEmpty()) return;
    program.functions = analyse(program, vocabulary).functions;
    program.entry = 0;
    program.statics = staticsOfProbes(vocabulary);
}

} // namespace jhorn::heapmodel::shape
