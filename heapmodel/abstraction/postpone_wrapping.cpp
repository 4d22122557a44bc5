// Addition and subtraction commute with wrapping. So a counter that is only stepped and compared for equality can
// count without bounds, and wrap where it is compared. It can then equal a structure's size, which has no bound either.
#include "heapmodel/abstraction/abstraction.hpp"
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

class Counters {
public:
    explicit Counters(Program& program) : program_(program) {
        for (const Function& function : program.functions) {
            firstNode_.push_back(sources_.size());
            sources_.resize(sources_.size() + function.variables.size());
        }
        for (function_ = 0; function_ < program.functions.size(); ++function_)
            for (const Block& block : program.functions[function_].blocks) connect(block);
        wraps_.resize(sources_.size());
        while (!pending_.empty()) {
            const std::size_t next = pending_.back();
            pending_.pop_back();
            if (!wraps_[next]) pending_.insert(pending_.end(), sources_[next].begin(), sources_[next].end());
            wraps_[next] = true;
        }
    }

    void widen() {
        for (function_ = 0; function_ < program_.functions.size(); ++function_) {
            std::vector<Variable>& variables = program_.functions[function_].variables;
            for (VariableId id = 0; id < variables.size(); ++id)
                if (variables[id].type == Type::Int && !wraps_[firstNode_[function_] + id])
                    variables[id] = {Type::Count, std::string(counterName)};
        }
        for (Function& function : program_.functions) retype(function);
    }

private:
    void mustWrap(const Operand& operand) {
        if (!operand.isConstant()) pending_.push_back(firstNode_[function_] + operand.variable);
    }

    void flow(const Operand& from, FunctionId function, VariableId to) {
        if (program_.functions[function].variables[to].type != Type::Int) mustWrap(from);
        if (!from.isConstant()) sources_[firstNode_[function] + to].push_back(firstNode_[function_] + from.variable);
    }

    void pass(const std::vector<Operand>& arguments, FunctionId function, BlockId block) {
        for (std::size_t i = 0; i < arguments.size(); ++i)
            flow(arguments[i], function, program_.functions[function].blocks[block].parameters[i]);
    }

    void connect(const Block& block) {
        const auto wraps = [&](const Operand& operand) { mustWrap(operand); };
        for (const Statement& statement : block.statements) {
            const auto* binary = std::get_if<Binary>(&statement.operation);
            if (binary != nullptr && isStep(*binary)) {
                for (const Operand& operand : {binary->left, binary->right}) flow(operand, function_, binary->result);
            } else if (binary == nullptr || !testsEquality(*binary)) {
                forEachOperand(statement.operation, wraps);
                for (const VariableId result : resultsOf(statement.operation)) mustWrap({Type::Int, result});
            }
        }
        forEachEdge(block.terminator, [&](const Edge& edge) { pass(edge.arguments, function_, edge.target); });
        if (std::holds_alternative<Return>(block.terminator)) forEachOperand(block.terminator, wraps);
        if (const auto* call = std::get_if<Call>(&block.terminator)) {
            pass(call->arguments, call->callee, 0);
            for (const VariableId result : program_.functions[function_].blocks[call->returned].parameters)
                mustWrap({Type::Int, result});
        }
    }

    void retype(Function& function) const {
        for (Block& block : function.blocks)
            forEachOperand(block, [&](Operand& operand) {
                if (!operand.isConstant()) operand = function.operand(operand.variable);
            });
        rewriteStatements(function, [&](Operation& operation, Emitter& emit) {
            auto* s = std::get_if<Binary>(&operation);
            if (s != nullptr && isStep(*s) && function.variables[s->result].type == Type::Count) {
                *s = {s->result, s->op, emit.convert(Type::Count, s->left), emit.convert(Type::Count, s->right)};
            } else if (s != nullptr && testsEquality(*s) &&
                       (isCounter(function, s->left) || isCounter(function, s->right))) {
                const Operand left = emit.convert(Type::Count, s->left);
                const Operand difference = emit.binary(Operator::Subtract, left, emit.convert(Type::Count, s->right));
                *s = {s->result, s->op, emit.convert(Type::Int, difference), constant(Type::Int, 0)};
            }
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
        }
    }

    static bool isCounter(const Function& function, const Operand& operand) {
        return !operand.isConstant() && function.variables[operand.variable].name == counterName;
    }

    static constexpr std::string_view counterName = "#counter";

    Program& program_;
    FunctionId function_ = 0;
    std::vector<std::size_t> firstNode_;            ///< By function.
    std::vector<std::vector<std::size_t>> sources_; ///< By variable: those that must wrap if it must.
    std::vector<std::size_t> pending_;
    std::vector<bool> wraps_;
};

} // namespace

void postponeWrapping(Program& program) {
    Counters(program).widen();
}

} // namespace jhorn::heapmodel
