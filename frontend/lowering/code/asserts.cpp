#include "frontend/lowering/code/method_lowering.hpp"
#include "frontend/lowering/context.hpp"
#include "ir/traversal.hpp"

#include <algorithm>
#include <utility>

namespace jhorn::frontend::lowering {
namespace {

/// More, or longer, would not help a reader.
constexpr std::size_t maxObservations = 16;
constexpr std::uint32_t maxShownLength = 60;

bool isWorthShowing(const typed::Expression& expression) {
    if (!isInSource(expression) || expression.extent.end - expression.extent.begin > maxShownLength) return false;
    return std::visit(ir::Match{
                          [](const typed::LocalAccess&) { return true; },
                          [](const typed::FieldAccess&) { return true; },
                          [](const typed::ElementAccess&) { return true; },
                          [](const typed::ArrayLength&) { return true; },
                          [&](const typed::Call&) { return irResult(expression.type).has_value(); },
                          [&](const typed::Binary&) { return expression.type->isNumeric(); },
                          [](const auto&) { return false; },
                      },
                      expression.node);
}

} // namespace

void MethodLowering::execute(const typed::Assert& node) {
    if (code_.origin() == ir::Origin::Library || context_.options.marksRoots) return;
    if (context_.isOpen) {
        assume(node.condition, {});
        return;
    }
    const ir::Position position = code_.position;
    const bool isChecked = context_.options.checkAsserts;
    const std::optional<Check> check = isChecked ? code_.enterCheck(CheckKind::Assert) : std::nullopt;

    std::vector<Observation> observations;
    std::vector<Observation>* const outer = std::exchange(observations_, isChecked ? &observations : nullptr);
    Label holds;
    Label violated;
    decide(node.condition, holds, violated);
    observations_ = outer;

    code_.position = position;
    if (isChecked) {
        // Each way to fail has evaluated other parts of the condition.
        for (const Label::Source source : std::exchange(violated.sources, {})) {
            Label way{{source}};
            code_.bind(way);
            code_.fail(ir::FailureKind::Assert, show(observations), check ? check->counts : ir::none);
            code_.jump(violated);
        }
    }
    code_.bind(violated);
    const Operand error = evaluate(node.error);
    code_.blame(context_.options.countsAssertionErrors ? Culprit::Jvm : Culprit::Assert);
    code_.raise(error);
    code_.bind(holds);
}

void MethodLowering::listSkippedAsserts(const typed::Statement* statement) {
    const Options& options = context_.options;
    if (statement == nullptr || !options.separateChecks || !options.checkAsserts || code_.origin() != ir::Origin::User)
        return;
    const auto list = [this](auto... parts) { (listSkippedAsserts(parts), ...); };
    std::visit(ir::Match{
                   [&](const typed::Assert&) { context_.blame.checkAt(statement->position, CheckKind::Assert); },
                   [&](const typed::Block& node) { std::ranges::for_each(node.statements, list); },
                   [&](const typed::If& node) { list(node.whenTrue, node.whenFalse); },
                   [&](const typed::Loop& node) { list(node.body); },
                   [&](const typed::Labeled& node) { list(node.body); },
                   [&](const typed::Switch& node) { std::ranges::for_each(node.cases, list, &typed::Case::body); },
                   [&](const typed::Try& node) {
                       list(node.body, node.finally);
                       std::ranges::for_each(node.catches, list, &typed::Catch::body);
                   },
                   [](const auto&) {},
               },
               statement->node);
}

void MethodLowering::observe(const Expression& expression, Operand value) {
    if (code_.reachable() && observations_->size() < maxObservations && isWorthShowing(expression))
        observations_->push_back({&expression, value, code_.currentBlock()});
}

std::vector<ir::Shown> MethodLowering::show(const std::vector<Observation>& observations) {
    std::vector<ir::Shown> shown;
    for (const auto& [expression, value, block] : observations) {
        if (!code_.dominates(block, code_.currentBlock())) continue;
        const auto [begin, end] = expression->extent;
        std::string text = context_.sources.file(expression->position.file).text.substr(begin, end - begin);
        if (text.find_first_of("\r\n") != std::string::npos) continue;
        const auto earlier = std::ranges::find(shown, text, &ir::Shown::text);
        if (earlier == shown.end())
            shown.push_back({std::move(text), typedAs(value, expression->type)});
        else if (earlier->value.type == ir::Type::Ref && value.type != ir::Type::Ref) // A box shows as its content.
            earlier->value = typedAs(value, expression->type);
    }
    return shown;
}

std::vector<ir::Shown> MethodLowering::showOperands(const Expression& operation, Operand left, Operand right) {
    std::vector<Observation> operands;
    const auto add = [&](const Expression* operand, Operand value) {
        if (isWorthShowing(*operand)) operands.push_back({operand, value, code_.currentBlock()});
    };
    if (const auto* binary = std::get_if<typed::Binary>(&operation.node)) {
        add(binary->left, left);
        add(binary->right, right);
    } else {
        add(std::get<typed::Unary>(operation.node).operand, right);
    }
    return show(operands);
}

} // namespace jhorn::frontend::lowering
