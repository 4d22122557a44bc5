// Addition and subtraction commute with wrapping. So a counter that is only stepped and compared for equality can
// count without bounds, and wrap where it is compared. It can then equal a structure's size, which has no bound either.
#include "heapmodel/abstraction/abstraction.hpp"
#include "ir/analysis/reachability.hpp"
#include "ir/passes/editing.hpp"
#include "ir/traversal.hpp"

namespace jhorn::heapmodel {
namespace {

using namespace ir;

bool isStep(const Binary& binary) {
    return binary.op == Operator::Add || binary.op == Operator::Subtract;
}

bool testsEquality(const Binary& binary) {
    return binary.op == Operator::Equal || binary.op == Operator::NotEqual;
}

/// A variable, or a result of a function.
using Node = std::uint32_t;

class Counters {
public:
    explicit Counters(Program& program) : program_(program) {
        for (const Function& function : program.functions) {
            firstNode_.push_back(types_.size());
            for (const Variable& variable : function.variables) types_.push_back(variable.type);
            types_.insert(types_.end(), function.results.begin(), function.results.end());
        }
        sources_.resize(types_.size());
        targets_.resize(types_.size());
        for (Node node = 0; node < types_.size(); ++node)
            if (types_[node] != Type::Int && types_[node] != Type::Long) wrapping_.push_back(node);
        for (function_ = 0; function_ < program.functions.size(); ++function_)
            for (const Block& block : program.functions[function_].blocks) connect(block);
    }

    void widen() {
        const std::vector<bool> wraps = reachedFrom(wrapping_, sources_);
        std::erase_if(stepped_, [&](Node node) { return wraps[node]; });
        const std::vector<bool> isStepped = reachedFrom(stepped_, targets_);
        for (function_ = 0; function_ < program_.functions.size(); ++function_) {
            Function& function = program_.functions[function_];
            const auto counts = [&](Node node) { return isStepped[node] && !wraps[node]; };
            for (VariableId id = 0; id < function.variables.size(); ++id)
                if (counts(nodeOf(function_, id))) function.variables[id] = {Type::Count, "#counter"};
            for (std::size_t i = 0; i < function.results.size(); ++i)
                if (counts(resultOf(function_, i))) function.results[i] = Type::Count;
        }
        for (function_ = 0; function_ < program_.functions.size(); ++function_) retype(program_.functions[function_]);
    }

private:
    [[nodiscard]] Node nodeOf(FunctionId function, VariableId variable) const {
        return firstNode_[function] + variable;
    }
    [[nodiscard]] Node resultOf(FunctionId function, std::size_t index) const {
        return firstNode_[function] + program_.functions[function].variables.size() + index;
    }

    void flow(Node from, Node to) {
        sources_[to].push_back(from);
        targets_[from].push_back(to);
    }

    void flow(const Operand& from, Node to) {
        if (!from.isConstant()) flow(nodeOf(function_, from.variable), to);
    }

    void pass(const std::vector<Operand>& arguments, FunctionId function, BlockId block) {
        for (std::size_t i = 0; i < arguments.size(); ++i)
            flow(arguments[i], nodeOf(function, program_.functions[function].blocks[block].parameters[i]));
    }

    void connect(const Operation& operation) {
        const auto* binary = std::get_if<Binary>(&operation);
        if (binary != nullptr && isStep(*binary)) {
            stepped_.push_back(nodeOf(function_, binary->result));
            for (const Operand& operand : {binary->left, binary->right}) flow(operand, stepped_.back());
        } else if (binary == nullptr || !testsEquality(*binary)) {
            forEachOperand(operation, [&](const Operand& operand) {
                if (!operand.isConstant()) wrapping_.push_back(nodeOf(function_, operand.variable));
            });
            for (const VariableId result : resultsOf(operation)) wrapping_.push_back(nodeOf(function_, result));
        }
    }

    void connect(const Block& block) {
        for (const Statement& statement : block.statements) connect(statement.operation);
        forEachEdge(block.terminator, [&](const Edge& edge) { pass(edge.arguments, function_, edge.target); });
        if (const auto* exit = std::get_if<Return>(&block.terminator))
            for (std::size_t i = 0; i < exit->values.size(); ++i) flow(exit->values[i], resultOf(function_, i));
        const auto* call = std::get_if<Call>(&block.terminator);
        if (call == nullptr) return;
        pass(call->arguments, call->callee, 0);
        const std::vector<VariableId>& receivers = program_.functions[function_].blocks[call->returned].parameters;
        // Both ways, as nothing can be converted between a result and the variable that receives it.
        for (std::size_t i = 0; i < receivers.size(); ++i) {
            flow(resultOf(call->callee, i), nodeOf(function_, receivers[i]));
            flow(nodeOf(function_, receivers[i]), resultOf(call->callee, i));
        }
    }

    void retype(Binary& binary, const Function& function, Emitter& emit) const {
        const auto isCounter = [&](const Operand& operand) {
            return !operand.isConstant() && operand.type != types_[nodeOf(function_, operand.variable)];
        };
        const bool compares = testsEquality(binary) && (isCounter(binary.left) || isCounter(binary.right));
        if (!compares && !isCounter(function.operand(binary.result))) return;
        const Operand left = emit.convert(Type::Count, binary.left);
        const Operand right = emit.convert(Type::Count, binary.right);
        if (compares) {
            const Type type = types_[nodeOf(function_, (isCounter(binary.left) ? binary.left : binary.right).variable)];
            binary = {binary.result, binary.op, emit.convert(type, emit.binary(Operator::Subtract, left, right)),
                      constant(type, 0)};
        } else {
            binary = {binary.result, binary.op, left, right};
        }
    }

    void retype(Function& function) const {
        for (Block& block : function.blocks)
            forEachOperand(block, [&](Operand& operand) {
                if (!operand.isConstant()) operand = function.operand(operand.variable);
            });
        rewriteStatements(function, [&](Operation& operation, Emitter& emit) {
            if (auto* binary = std::get_if<Binary>(&operation)) retype(*binary, function, emit);
            emit.add(std::move(operation));
        });
        for (Block& block : function.blocks) {
            Emitter emit(function, block.statements, block.position);
            const auto widenFor = [&](std::vector<Operand>& arguments, const Function& target, BlockId id) {
                for (std::size_t i = 0; i < arguments.size(); ++i)
                    if (target.variables[target.blocks[id].parameters[i]].type == Type::Count)
                        arguments[i] = emit.convert(Type::Count, arguments[i]);
            };
            forEachEdge(block.terminator, [&](Edge& edge) { widenFor(edge.arguments, function, edge.target); });
            if (auto* call = std::get_if<Call>(&block.terminator))
                widenFor(call->arguments, program_.functions[call->callee], 0);
            if (auto* exit = std::get_if<Return>(&block.terminator))
                for (std::size_t i = 0; i < exit->values.size(); ++i)
                    if (function.results[i] == Type::Count)
                        exit->values[i] = emit.convert(Type::Count, exit->values[i]);
        }
    }

    Program& program_;
    FunctionId function_ = 0;
    std::vector<Node> firstNode_; ///< By function.
    std::vector<Node> wrapping_;  ///< Those that are used, or made, in some other way.
    std::vector<Node> stepped_;
    // By node
    std::vector<Type> types_; ///< As they were.
    std::vector<std::vector<Node>> sources_;
    std::vector<std::vector<Node>> targets_;
};

} // namespace

void postponeWrapping(Program& program) {
    Counters(program).widen();
}

} // namespace jhorn::heapmodel
