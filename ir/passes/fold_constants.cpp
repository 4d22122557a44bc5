// Optimistic value numbering. One sweep in reverse postorder follows only the edges that can be taken, and guesses
// that a loop leaves each parameter of its head as it came in. Where a back edge refutes a guess, the sweep runs again
// without it; a sweep whose guesses all hold is an inductive proof of its equalities.
#include "ir/analysis/control_flow.hpp"
#include "ir/arithmetic.hpp"
#include "ir/passes/editing.hpp"
#include "ir/passes/expressions.hpp"
#include "ir/passes/passes.hpp"
#include "ir/traversal.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace jhorn::ir {
namespace {

/// After this many sweeps no more guesses are made, which keeps the cost linear.
constexpr int maxGuessingSweeps = 6;

/// `x op c` for the constants `c` that leave `x`, or that decide the result alone.
std::optional<Operand> simplifyWithConstant(Operator op, const Operand& x, const Operand& c) {
    const Bits ones = x.type == Type::Bool ? 1 : -1;
    const auto when = [](bool applies, const Operand& value) { return applies ? std::optional(value) : std::nullopt; };
    switch (op) {
    case Operator::Multiply: return c.bits == 0 ? c : when(c.bits == 1, x);
    case Operator::Divide: return when(c.bits == 1, x);
    case Operator::And: return c.bits == 0 ? c : when(c.bits == ones, x);
    case Operator::Or: return c.bits == ones ? c : when(c.bits == 0, x);
    case Operator::Equal: return when(x.type == Type::Bool && c.bits == 1, x);
    case Operator::NotEqual: return when(x.type == Type::Bool && c.bits == 0, x);
    case Operator::Remainder:
    case Operator::Less:
    case Operator::LessEqual: return std::nullopt;
    default: return when(c.bits == 0, x);
    }
}

bool commutes(Operator op) {
    return op == Operator::Add || op == Operator::Multiply || (op >= Operator::And && op <= Operator::Xor) ||
           op == Operator::Equal || op == Operator::NotEqual;
}

class Sweep {
public:
    Sweep(const Program& program, const Function& function, const ControlFlow& flow, std::vector<bool>& varies)
        : program_(program), function_(function), flow_(flow), varies_(varies), facts_(function.variables.size()),
          reached_(function.blocks.size()), decided_(function.blocks.size()),
          computed_(function.variables.size(), &memory_), conditions_(function.blocks.size(), &memory_) {}

    /// Says whether all guesses held.
    bool run() {
        reached_[0] = true;
        if (function_.hasReceiver) facts_[function_.parameters().front()].nonNull = true;
        for (const BlockId id : flow_.order()) {
            if (!reached_[id]) continue;
            block_ = id;
            const Block& block = function_.blocks[id];
            for (const VariableId parameter : block.parameters) visitParameter(parameter);
            for (const Statement& statement : block.statements) visit(statement.operation);
            if (const auto* jump = std::get_if<Jump>(&block.terminator)) follow(jump->edge);
            if (const auto* branch = std::get_if<Branch>(&block.terminator)) visit(*branch);
            if (std::holds_alternative<Call>(block.terminator))
                forEachSuccessor(block.terminator, [&](BlockId next) { reached_[next] = true; });
        }
        return guessesHold_;
    }

    void rewrite(Function& function) const {
        for (const BlockId id : flow_.order()) {
            if (!decided_[id]) continue;
            auto& branch = std::get<Branch>(function.blocks[id].terminator);
            function.blocks[id].terminator = Jump{std::move(*decided_[id] ? branch.ifTrue : branch.ifFalse)};
        }
        values_.applyTo(function);
    }

private:
    /// What the forward edges that are taken pass to a parameter.
    struct Arguments {
        Operand first;
        bool agree = true;
        bool nonNull = true;
    };

    struct Facts {
        std::uint32_t ordinal = 0;      ///< Of two variables in scope, the one defined later has the greater.
        std::uint32_t arguments = none; ///< For a parameter, their place in `arguments_`.
        bool nonNull = false;
        const New* allocation = nullptr;
        /// A Bool is this condition, or its negation. A condition goes by the first variable that tested it.
        VariableId condition = none;
        bool negated = false;
        /// For a condition: the block that the latest branches on it lead to, for false and for true.
        std::array<BlockId, 2> knownFrom{none, none};
    };

    [[nodiscard]] Operand valueOf(const Operand& operand) const {
        const Operand value = values_.resolve(operand);
        if (value.isConstant() || value.type != Type::Bool) return value;
        const Facts& facts = facts_[value.variable];
        for (const bool truth : {false, true}) {
            const BlockId from = facts_[facts.condition].knownFrom[truth ? 1 : 0];
            if (from != none && flow_.dominates(from, block_)) return boolean(truth != facts.negated);
        }
        return value;
    }

    [[nodiscard]] bool isNonNull(const Operand& value) const {
        return value.isConstant() ? value.bits != 0 : facts_[value.variable].nonNull;
    }

    [[nodiscard]] const New* allocationOf(const Operand& value) const {
        return value.isConstant() ? nullptr : facts_[value.variable].allocation;
    }

    [[nodiscard]] ClassId exactClassOf(const Operand& value) const {
        if (value.isConstant()) return value.bits == 0 ? none : program_.stringClass;
        return allocationOf(value) != nullptr ? allocationOf(value)->type : none;
    }

    void define(VariableId variable) {
        facts_[variable].ordinal = ++ordinal_;
        facts_[variable].condition = variable;
    }

    void replace(VariableId variable, Operand value) {
        if (value.isConstant()) value.type = function_.variables[variable].type;
        if (value.variable != variable) values_.replace(variable, value);
    }

    void visitParameter(VariableId parameter) {
        define(parameter);
        if (facts_[parameter].arguments == none || (flow_.isLoopHead(block_) && varies_[parameter])) return;
        const Arguments& arguments = arguments_[facts_[parameter].arguments];
        if (arguments.agree)
            replace(parameter, arguments.first);
        else if (arguments.first.type == Type::Ref && !flow_.isLoopHead(block_))
            facts_[parameter].nonNull = arguments.nonNull;
    }

    void pass(const Operand& value, VariableId parameter) {
        std::uint32_t& place = facts_[parameter].arguments;
        if (place == none) {
            place = arguments_.size();
            arguments_.push_back({value});
        }
        Arguments& arguments = arguments_[place];
        arguments.agree = arguments.agree && sameValue(value, arguments.first);
        arguments.nonNull = arguments.nonNull && isNonNull(value);
    }

    void follow(const Edge& edge) {
        if (flow_.rank(edge.target) > flow_.rank(block_)) {
            reached_[edge.target] = true;
            for (std::size_t i = 0; i < edge.arguments.size(); ++i)
                pass(valueOf(edge.arguments[i]), function_.blocks[edge.target].parameters[i]);
            return;
        }
        for (std::size_t i = 0; i < edge.arguments.size(); ++i) {
            const VariableId parameter = function_.blocks[edge.target].parameters[i];
            const Operand guess = values_.resolve(function_.operand(parameter));
            if (guess.variable == parameter || sameValue(guess, values_.resolve(edge.arguments[i]))) continue;
            varies_[parameter] = true;
            guessesHold_ = false;
        }
    }

    void visit(const Branch& branch) {
        const Operand condition = valueOf(branch.condition);
        if (condition.isConstant()) decided_[block_] = condition.bits != 0;
        for (const bool truth : {false, true}) {
            const Edge& edge = truth ? branch.ifTrue : branch.ifFalse;
            if (decided_[block_] == !truth) continue;
            follow(edge);
            if (condition.isConstant() || flow_.predecessors(edge.target).size() > 1) continue;
            const Facts& facts = facts_[condition.variable];
            facts_[facts.condition].knownFrom[truth != facts.negated ? 1 : 0] = edge.target;
        }
    }

    /// The earlier value of the same expression, if it is in scope; else `value` is remembered and returned.
    Operand share(const Expression& key, const Operand& value) {
        auto& [earlier, block] = computed_.try_emplace(key, value, block_).first->second;
        if (!flow_.dominates(block, block_)) std::tie(earlier, block) = std::pair(value, block_);
        return earlier;
    }

    [[nodiscard]] bool differ(const Operand& a, const Operand& b) const {
        if (a.type != Type::Ref) return false;
        if (a == null || b == null) return isNonNull(a == null ? b : a);
        const auto ordinal = [&](const Operand& v) { return v.isConstant() ? 0 : facts_[v.variable].ordinal; };
        return allocationOf(ordinal(a) > ordinal(b) ? a : b) != nullptr;
    }

    [[nodiscard]] std::optional<Operand> simplify(Operator op, const Operand& left, const Operand& right) const {
        const bool floating = isFloating(left.type);
        const bool divides = !floating && (op == Operator::Divide || op == Operator::Remainder);
        if (left.isConstant() && right.isConstant() && !(divides && right.bits == 0))
            return constant(left.type, evaluate(op, left.type, left.bits, right.bits));
        if (floating) return std::nullopt;
        if (sameValue(left, right)) {
            if (isComparison(op)) return boolean(op == Operator::Equal || op == Operator::LessEqual);
            if (op == Operator::Subtract) return constant(left.type, 0);
            if (op == Operator::And || op == Operator::Or) return left;
        }
        if (differ(left, right)) return boolean(op == Operator::NotEqual);
        return right.isConstant() ? simplifyWithConstant(op, left, right) : std::nullopt;
    }

    /// Ties a Bool to the other ways of writing it or its negation, so that one branch settles them all.
    void identifyCondition(VariableId result, Operator op, const Operand& left, const Operand& right) {
        Facts& facts = facts_[result];
        if (op == Operator::Xor && right == boolean(true)) {
            facts.condition = facts_[left.variable].condition;
            facts.negated = !facts_[left.variable].negated;
        } else if (isComparison(op) && !isFloating(left.type)) {
            const bool orders = op == Operator::Less || op == Operator::LessEqual;
            const Expression key = op == Operator::LessEqual ? Expression(1, 0, {right, left})
                                                             : Expression(orders ? 1 : 0, 0, {left, right});
            facts.condition = conditions_.try_emplace(key, result).first->second;
            facts.negated = op == Operator::NotEqual || op == Operator::LessEqual;
        }
    }

    Operand fold(const Binary& s, std::size_t kind, const Operand& result) {
        Operand left = valueOf(s.left);
        Operand right = valueOf(s.right);
        if (commutes(s.op) && left.variable > right.variable) std::swap(left, right);
        if (const std::optional<Operand> simpler = simplify(s.op, left, right)) return *simpler;
        identifyCondition(s.result, s.op, left, right);
        // The type tells `1 << x` from `1L << x`.
        const Operand type = constant(Type::Int, static_cast<Bits>(result.type));
        return valueOf(share(Expression(kind, static_cast<std::uint32_t>(s.op), {left, right, type}), result));
    }

    Operand fold(const Convert& s, std::size_t kind, const Operand& result) {
        const Operand value = valueOf(s.value);
        if (value.isConstant()) return constant(result.type, convert(value.type, result.type, value.bits));
        if (value.type == result.type || promoted(value.type) == result.type) return value;
        return share(Expression(kind, static_cast<std::uint32_t>(result.type), {value}), result);
    }

    Operand fold(const Select& s, std::size_t kind, const Operand& result) {
        const Operand condition = valueOf(s.condition);
        const Operand ifTrue = valueOf(s.ifTrue);
        const Operand ifFalse = valueOf(s.ifFalse);
        if (condition.isConstant() || sameValue(ifTrue, ifFalse)) return condition.bits != 0 ? ifTrue : ifFalse;
        if (ifTrue == boolean(true) && ifFalse == boolean(false)) return condition;
        facts_[s.result].nonNull = isNonNull(ifTrue) && isNonNull(ifFalse);
        return share(Expression(kind, static_cast<std::uint32_t>(result.type), {condition, ifTrue, ifFalse}), result);
    }

    Operand fold(const New& s, std::size_t /*kind*/, const Operand& result) {
        facts_[s.result].nonNull = true;
        facts_[s.result].allocation = &s;
        return result;
    }

    Operand fold(const Length& s, std::size_t kind, const Operand& result) {
        const Operand object = valueOf(s.object);
        if (object.isConstant() && object.bits != 0)
            return constant(Type::Int, static_cast<Bits>(program_.strings[object.bits - 1].size()));
        if (const New* array = allocationOf(object); array != nullptr && array->length) return valueOf(*array->length);
        return share(Expression(kind, 0, {object}), result);
    }

    Operand fold(const InstanceOf& s, std::size_t kind, const Operand& result) {
        const Operand object = valueOf(s.object);
        if (object == null) return boolean(false);
        if (const ClassId type = exactClassOf(object); type != none)
            return boolean(s.exact ? type == s.type : program_.isSubtype(type, s.type));
        return valueOf(share(Expression(kind, s.type, {object, boolean(s.exact)}), result));
    }

    Operand fold(const LoadField& s, std::size_t kind, const Operand& result) {
        if (!program_.fields[s.field].immutable) return result;
        return share(Expression(kind, s.field, {valueOf(s.object)}), result);
    }

    Operand fold(const Intrinsic& s, std::size_t kind, const Operand& result) {
        facts_[s.result].nonNull = true;
        if (result.type == Type::Ref || s.arguments.size() > 2) return result;
        const Operand first = valueOf(s.arguments.front());
        const Operand last = valueOf(s.arguments.back());
        if (s.op == IntrinsicOp::ClassOf && exactClassOf(first) != none)
            return constant(Type::Int, exactClassOf(first));
        if (s.op == IntrinsicOp::CharAt && first.isConstant() && first != null && last.isConstant()) {
            const std::u16string& text = program_.strings[first.bits - 1];
            if (static_cast<std::size_t>(last.bits) < text.size()) return constant(Type::Char, text[last.bits]);
        }
        return isInexact(s.op) ? result
                               : share(Expression(kind, static_cast<std::uint32_t>(s.op), {first, last}), result);
    }

    Operand fold(const Input& s, std::size_t /*kind*/, const Operand& result) {
        facts_[s.result].nonNull = true;
        return result;
    }

    void visit(const Operation& operation) {
        for (const VariableId result : resultsOf(operation)) define(result);
        if (const auto* store = std::get_if<StoreField>(&operation); store && program_.fields[store->field].immutable)
            share(Expression(Operation(LoadField{}).index(), store->field, {valueOf(store->object)}),
                  values_.resolve(store->value));
        std::visit(
            [&](const auto& s) {
                if constexpr (requires { fold(s, 0, Operand{}); })
                    if (s.result != none) replace(s.result, fold(s, operation.index(), function_.operand(s.result)));
            },
            operation);
    }

    const Program& program_;
    const Function& function_;
    const ControlFlow& flow_;
    std::vector<bool>& varies_;
    bool guessesHold_ = true;

    BlockId block_ = none;
    std::uint32_t ordinal_ = 0;
    Substitution values_;
    std::vector<Facts> facts_;
    std::vector<Arguments> arguments_;
    std::vector<bool> reached_;
    std::vector<std::optional<bool>> decided_; ///< By block: the way its branch goes.
    std::pmr::monotonic_buffer_resource memory_;
    ByExpression<std::pair<Operand, BlockId>> computed_;
    ByExpression<VariableId> conditions_;
};

} // namespace

void foldConstants(const Program& program, Function& function) {
    const ControlFlow flow(function);
    std::vector<bool> varies(function.variables.size());
    for (int sweeps = 0;; ++sweeps) {
        if (sweeps == maxGuessingSweeps) varies.assign(varies.size(), true);
        Sweep sweep(program, function, flow, varies);
        if (sweep.run()) return sweep.rewrite(function);
    }
}

} // namespace jhorn::ir
