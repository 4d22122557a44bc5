// Runs programs on all small inputs. Wherever the analysis folds heaps, one of its heaps must describe the concrete
// one, and the invariants of its output must allow the true numbers.
#include "frontend/frontend.hpp"
#include "heapmodel/heap_model.hpp"
#include "inferred_numbers.hpp"
#include "ir/analysis/control_flow.hpp"
#include "ir/interpreter/interpreter.hpp"
#include "ir/passes/editing.hpp"
#include "ir/traversal.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <functional>
#include <map>
#include <set>
#include <utility>

namespace jhorn::heapmodel::shape {
namespace {

using namespace ir;
using Kind = Checkpoint::Kind;

constexpr std::size_t mostTrues = 3;
constexpr std::size_t mostInputs = 14;
constexpr Bits smallestKey = -1;
constexpr Bits largestKey = 1;
constexpr std::uint64_t mostSteps = 1500;

/// Every sequence of inputs with few `true`s and small numbers, one run after the other.
class SmallInputs final : public InputSource {
public:
    const InputValue* draw(Type type) override {
        if (reply) return &(drawn_ = {type, *std::exchange(reply, std::nullopt)});
        if (next_ == mostInputs) return nullptr;
        if (next_ == tape_.size()) tape_.push_back({type, type == Type::Bool ? 0 : smallestKey});
        return &(drawn_ = tape_[next_++]);
    }

    /// Whether the run has left what the one before it did.
    [[nodiscard]] bool isOnNewGround() const { return next_ >= changed_; }

    bool advance() {
        for (next_ = 0; !tape_.empty(); tape_.pop_back()) {
            InputValue& last = tape_.back();
            const bool mayBeTrue = std::cmp_less(std::ranges::count(tape_, InputValue{Type::Bool, 1}), mostTrues);
            if (last.bits == (last.type == Type::Bool ? 1 : largestKey) || (last.type == Type::Bool && !mayBeTrue))
                continue;
            ++last.bits;
            changed_ = tape_.size();
            return true;
        }
        return false;
    }

    /// If set, is drawn next, and is no input.
    std::optional<Bits> reply;

private:
    Inputs tape_;
    std::size_t next_ = 0;
    std::size_t changed_ = 0;
    InputValue drawn_;
};

Program prepared(const std::string& file) {
    Program program = frontend::compile({.paths = {file}}).program;
    prepare(program, {});
    return program;
}

class Comparison final : Observer {
public:
    explicit Comparison(const std::string& file)
        : program_(prepared(file)), vocabulary_(program_), found_(analyse(program_, vocabulary_)), watched_(program_) {}

    /// For tests of this test.
    Specialised& found() { return found_; }

    /// The places at which some run has a heap that is not described.
    std::set<std::string> run() {
        numbers_.emplace(program_, vocabulary_, found_);
        for (FunctionId id = 0; id < watched_.functions.size(); ++id) watch(id);
        interpreter_.emplace(watched_);
        do {
            state_.emplace(interpreter_->heap(), vocabulary_);
            for (const Probe& probe : vocabulary_.probes) state_->probes.push_back(probe.value ? probe.value->bits : 0);
            interpreter_->execute(inputs_, {.limits = {.steps = mostSteps}, .observer = this});
        } while (inputs_.advance());
        return faults_;
    }

    std::size_t heapsCompared = 0;

private:
    /// The interpreter tells its observer of comparisons, so a comparison that no program has can call an action.
    void emitAction(Emitter& emit, std::function<void()> action) {
        emit.equal(constant(Type::Count, std::ssize(actions_)), constant(Type::Count, 0));
        actions_.push_back(std::move(action));
    }

    void compared(Site, Operator, Type type, Bits left, Bits) override {
        if (type == Type::Count) actions_[left]();
    }

    [[nodiscard]] Bits read(const Operand& operand) const { return interpreter_->read(operand); }

    void noteDefinition(Emitter& emit, FunctionId id, VariableId variable) {
        for (std::size_t probe = 0; probe < vocabulary_.probes.size(); ++probe)
            if (const auto value = vocabulary_.probes[probe].value;
                id == program_.entry && value && value->variable == variable)
                emitAction(emit, [=, this] { state_->probes[probe] = read(*value); });
    }

    void watch(Emitter& emit, FunctionId id, const Operation& operation) {
        if (const auto* query = std::get_if<Query>(&operation)) {
            emitAction(emit, [this, query] {
                const Bits answer = state_->answer(*query, read(query->root), read(query->value));
                if (query->result != none) inputs_.reply = answer;
            });
            if (query->result != none) emit.add(Input{query->result});
        } else {
            emit.add(operation);
        }
        if (const auto* made = std::get_if<New>(&operation); made != nullptr && vocabulary_.follows(made->type))
            emitAction(emit, [this, made] { state_->objects.push_back(read({Type::Ref, made->result})); });
        for (const VariableId result : resultsOf(operation)) noteDefinition(emit, id, result);
    }

    void watch(FunctionId id) {
        const Function& function = program_.functions[id];
        const ControlFlow flow(function);
        for (const BlockId at : flow.order()) {
            const Block& block = function.blocks[at];
            std::vector<Statement> statements;
            Emitter emit(watched_.functions[id], statements, block.position);
            for (const VariableId parameter : block.parameters) noteDefinition(emit, id, parameter);
            if (at == 0 || flow.isLoopHead(at))
                emitAction(emit, [=, this] { compare(at == 0 ? Kind::Entry : Kind::LoopHead, id, at); });
            for (const Statement& statement : block.statements) watch(emit, id, statement.operation);
            if (std::holds_alternative<Return>(block.terminator))
                emitAction(emit, [=, this] { compare(Kind::Exit, id, at); });
            watched_.functions[id].blocks[at].statements = std::move(statements);
        }
    }

    bool isDescribedBy(const Checkpoint& at, const Block& block) {
        const Function& function = program_.functions[at.function];
        std::map<RootId, Bits> roots;
        for (const auto& [root, value] : at.heap.roots)
            if (root < firstKept)
                roots[root] = read(at.kind == Kind::Exit ? std::get<Return>(block.terminator).values.at(root)
                                                         : function.operand(root));
        Numbers variables;
        for (const auto& [variable, operand] : at.operands) {
            const Bits value = read(function.operand(variable));
            if (operand.isConstant() && operand.bits != value) return false;
            if (operand.type != Type::Ref) variables[operand.variable] = value;
        }
        return describes(at.heap, found_.patterns, *state_, roots, [&](Numbers numbers) {
            numbers.insert(variables.begin(), variables.end());
            return at.kind == Kind::Exit || numbers_->allow(at, numbers);
        });
    }

    void compare(Kind kind, FunctionId id, BlockId blockId) {
        if (!inputs_.isOnNewGround()) return;
        ++heapsCompared;
        const Block& block = program_.functions[id].blocks[blockId];
        const bool described = std::ranges::any_of(found_.checkpoints, [&](const Checkpoint& at) {
            return at.kind == kind && at.function == id && (kind == Kind::Exit || at.block == blockId) &&
                   isDescribedBy(at, block);
        });
        if (!described) faults_.insert(program_.describe(block.position));
    }

    const Program program_;
    const Vocabulary vocabulary_;
    Specialised found_;
    Program watched_;
    std::vector<std::function<void()>> actions_;
    std::optional<InferredNumbers> numbers_;
    std::optional<Interpreter> interpreter_;
    std::optional<ConcreteState> state_;
    SmallInputs inputs_;
    std::set<std::string> faults_;
};

bool givesUp(const Specialised& found) {
    return std::ranges::any_of(found.functions, [](const Function& function) {
        return std::ranges::any_of(
            function.blocks, [](const Block& block) { return std::holds_alternative<Unsupported>(block.terminator); });
    });
}

TEST_CASE("every small concrete heap is described by a symbolic one") {
    std::size_t programs = 0;
    std::size_t heaps = 0;
    for (const auto& entry : std::filesystem::directory_iterator("tests/programs/shape")) {
        Comparison comparison(entry.path().string());
        if (givesUp(comparison.found())) continue;
        for (const std::string& place : comparison.run()) FAIL_CHECK("a heap is not described at " << place);
        ++programs;
        heaps += comparison.heapsCompared;
    }
    MESSAGE(fmt::format("{} heaps of {} programs", heaps, programs));
    CHECK(programs >= 70);
    CHECK(heaps >= 100 * programs);
}

TEST_CASE("the comparison notices") {
    Comparison comparison("tests/programs/shape/BstInsertInLoopB.java");
    Specialised& found = comparison.found();

    SUBCASE("a heap that is missing") {
        std::erase_if(found.checkpoints,
                      [](const Checkpoint& at) { return at.kind == Kind::LoopHead && at.heap.cells.size() > 3; });
    }
    SUBCASE("a grammar that lacks a rule") {
        for (Checkpoint& at : found.checkpoints)
            for (auto& [id, cell] : at.heap.cells)
                if (auto* tree = std::get_if<Summary>(&cell); tree != nullptr && !tree->grammar.children.empty())
                    tree->grammar.children.begin()->second = {nullSymbol};
    }
    SUBCASE("sizes that do not add up") {
        for (Function& function : found.functions)
            rewriteStatements(function, [](Operation& operation, Emitter& emit) {
                if (auto* sum = std::get_if<Binary>(&operation); sum != nullptr && sum->op == Operator::Add)
                    sum->right = constant(sum->right.type, 0);
                emit.add(operation);
            });
    }
    CHECK(!comparison.run().empty());
}

} // namespace
} // namespace jhorn::heapmodel::shape
