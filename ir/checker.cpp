#include "ir/checker.hpp"

#include "ir/analysis/definitions.hpp"
#include "ir/arithmetic.hpp"
#include "ir/printer.hpp"
#include "ir/traversal.hpp"

#include <fmt/format.h>

namespace jhorn::ir {
namespace {

/// Whether every value of the operand is one of the type. Later stages take a variable's range from its type.
bool fits(const Operand& operand, Type type) {
    if (operand.type == type) return true;
    if (promoted(operand.type) != Type::Int || promoted(type) != Type::Int) return false;
    const Range values = operand.isConstant() ? Range{operand.bits, operand.bits} : rangeOf(operand.type);
    return rangeOf(type).min <= values.min && values.max <= rangeOf(type).max;
}

class FunctionChecker {
public:
    FunctionChecker(const Program& program, const Function& function)
        : program_(program), function_(function), flow_(function), definitions_(findDefinitions(function, flow_)) {}

    void check() {
        here_ = {0, 0};
        require(flow_.predecessors(0).empty(), "a jump to the entry");
        for (const BlockId id : flow_.order()) {
            const Block& block = function_.blocks[id];
            here_ = {id, 1};
            for (const Statement& statement : block.statements) {
                forEachOperand(statement.operation, [&](const Operand& operand) { checkUse(operand); });
                checkTypes(statement.operation);
                ++here_.step;
            }
            forEachOperand(block.terminator, [&](const Operand& operand) { checkUse(operand); });
            checkTypes(block.terminator);
        }
    }

private:
    void require(bool condition, std::string_view fault) const {
        if (!condition)
            throw InternalError(fmt::format("{} at step {} of block {} in\n{}", fault, here_.step, here_.block,
                                            printFunction(program_, function_)));
    }

    void expect(const Operand& operand, Type type) const { require(fits(operand, type), "a value of the wrong type"); }

    [[nodiscard]] Type typeOf(VariableId variable) const { return function_.variables[variable].type; }

    void checkUse(const Operand& operand) const {
        if (operand.isConstant()) return;
        const Point definition = definitions_.at(operand.variable);
        require(definition.block != none && dominates(flow_, definition, here_), "a use before its definition");
        require(operand.type == typeOf(operand.variable), "an operand whose type is not its variable's");
    }

    void checkBinary(const Binary& binary) const {
        const Type type = promoted(binary.left.type);
        const bool isShift = binary.op >= Operator::ShiftLeft && binary.op <= Operator::ShiftRightUnsigned;
        if (!isShift) expect(binary.right, type);
        require(typeOf(binary.result) == (isComparison(binary.op) ? Type::Bool : type), "a result of the wrong type");
    }

    void checkTypes(const Operation& operation) const {
        std::visit(Match{
                       [&](const Binary& s) { checkBinary(s); },
                       [&](const Select& s) {
                           expect(s.condition, Type::Bool);
                           expect(s.ifTrue, typeOf(s.result));
                           expect(s.ifFalse, typeOf(s.result));
                       },
                       [&](const StoreField& s) { expect(s.value, program_.fields.at(s.field).type); },
                       [&](const StoreElement& s) { expect(s.value, s.elementType); },
                       [&](const StoreStatic& s) { expect(s.value, program_.statics.at(s.variable).type); },
                       [&](const Pull& s) {
                           require(s.results.size() == program_.layouts.at(s.layout).columns.size(), "a partial pull");
                       },
                       [&](const Push& s) {
                           const std::vector<Variable>& columns = program_.layouts.at(s.layout).columns;
                           checkValues(s.values, columns.size(), [&](std::size_t i) { return columns[i].type; });
                       },
                       [](const auto&) {},
                   },
                   operation);
    }

    void checkValues(const std::vector<Operand>& values, std::size_t count,
                     const std::function<Type(std::size_t)>& typeAt) const {
        require(values.size() == count, "the wrong number of values");
        for (std::size_t i = 0; i < count; ++i) expect(values[i], typeAt(i));
    }

    void checkArguments(const std::vector<Operand>& arguments, const Function& target, BlockId block) const {
        const std::vector<VariableId>& parameters = target.blocks[block].parameters;
        checkValues(arguments, parameters.size(), [&](std::size_t i) { return target.variables[parameters[i]].type; });
    }

    void checkCall(const Call& call) const {
        const Function& callee = program_.functions.at(call.callee);
        checkArguments(call.arguments, callee, 0);
        std::vector<Operand> results;
        results.reserve(callee.results.size());
        for (const Type type : callee.results) results.push_back({type, 0});
        checkArguments(results, function_, call.returned);
        require(flow_.predecessors(call.returned).size() == 1 &&
                    (call.threw == none || flow_.predecessors(call.threw).size() == 1),
                "a second way into a call's successor");
    }

    void checkTypes(const Terminator& terminator) const {
        forEachEdge(terminator, [&](const Edge& edge) { checkArguments(edge.arguments, function_, edge.target); });
        if (const auto* branch = std::get_if<Branch>(&terminator)) expect(branch->condition, Type::Bool);
        if (const auto* call = std::get_if<Call>(&terminator)) checkCall(*call);
        if (const auto* exit = std::get_if<Return>(&terminator))
            checkValues(exit->values, function_.results.size(), [&](std::size_t i) { return function_.results[i]; });
    }

    const Program& program_;
    const Function& function_;
    ControlFlow flow_;
    std::vector<Point> definitions_;
    Point here_;
};

} // namespace

void checkProgram(const Program& program) {
    for (const Function& function : program.functions) FunctionChecker(program, function).check();
}

} // namespace jhorn::ir
