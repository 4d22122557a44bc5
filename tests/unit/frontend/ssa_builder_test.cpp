#include "frontend/lowering/building/folding_builder.hpp"
#include "ir/arithmetic.hpp"
#include "ir/checker.hpp"
#include "ir/interpreter/run.hpp"

#include <array>
#include <doctest/doctest.h>
#include <random>
#include <string>
#include <vector>

namespace jhorn::frontend::lowering {
namespace {

using ir::Operand;
using ir::Operator;

constexpr std::size_t variableCount = 4;
constexpr ir::Bits rounds = 3;

Operand number(ir::Bits value) {
    return ir::constant(ir::Type::Int, value);
}

/// A statement of a tiny structured language over the variables `a` and `b`.
struct Step {
    enum class Kind : std::uint8_t { Subtract, Copy, Leave, If, Loop };

    Kind kind;
    std::size_t a;
    std::size_t b;
    std::size_t levels; ///< How many of the enclosing bodies a Leave leaves.
    std::vector<Step> body;
    std::vector<Step> otherwise;
};

std::vector<Step> randomSteps(std::mt19937& random, std::size_t depth) {
    std::vector<Step> steps(1 + random() % 3);
    for (Step& step : steps) {
        step = {static_cast<Step::Kind>(random() % (depth < 4 ? 5 : 3)), random() % variableCount,
                random() % variableCount, 1 + random() % (depth + 1)};
        if (step.kind >= Step::Kind::If) step.body = randomSteps(random, depth + 1);
        if (step.kind == Step::Kind::If) step.otherwise = randomSteps(random, depth + 1);
    }
    return steps;
}

/// Gives how many enclosing bodies are yet to be left.
std::size_t evaluate(const std::vector<Step>& steps, std::array<ir::Bits, variableCount>& values) {
    for (const Step& step : steps) {
        std::size_t leaving = 0;
        ir::Bits& a = values[step.a];
        const ir::Bits b = values[step.b];
        switch (step.kind) {
        case Step::Kind::Subtract: a = ir::wrap(ir::Type::Int, b - a); break;
        case Step::Kind::Copy: a = b; break;
        case Step::Kind::Leave: leaving = a < b ? step.levels : 0; break;
        case Step::Kind::If: leaving = evaluate(a < b ? step.body : step.otherwise, values); break;
        case Step::Kind::Loop:
            for (ir::Bits round = 0; round < rounds && leaving == 0; ++round) leaving = evaluate(step.body, values);
            break;
        }
        if (leaving > 0) return leaving - 1;
    }
    return 0;
}

class Translation {
public:
    ir::Program translate(const std::vector<Step>& steps) {
        for (Slot& slot : slots_) {
            slot = code_.addSlot(ir::Type::Int, {}, true);
            code_.write(slot, code_.emit<ir::Input>(ir::Type::Int));
        }
        emit(steps);
        ir::Fail report{ir::FailureKind::Assert, {}};
        for (const Slot slot : slots_) report.shown.push_back({"value", code_.read(slot)});
        code_.end(report);
        return {.files = {{}}, .functions = {code_.finish()}};
    }

private:
    void emit(const std::vector<Step>& steps) {
        Label end;
        ends_.push_back(&end);
        for (const Step& step : steps) emit(step);
        ends_.pop_back();
        code_.bind(end);
    }

    void emit(const Step& step) {
        const auto read = [&](std::size_t variable) { return code_.read(slots_[variable]); };
        const auto isLess = [&] { return code_.binary(Operator::Less, read(step.a), read(step.b)); };
        switch (step.kind) {
        case Step::Kind::Subtract:
            return code_.write(slots_[step.a], code_.binary(Operator::Subtract, read(step.b), read(step.a)));
        case Step::Kind::Copy: return code_.write(slots_[step.a], read(step.b));
        case Step::Kind::Leave:
            return code_.onlyIf(isLess(), true, [&] { code_.jump(*ends_[ends_.size() - step.levels]); });
        case Step::Kind::Loop: return code_.repeat(number(rounds), [&](Operand) { emit(step.body); });
        case Step::Kind::If:
            Label end;
            code_.onlyIf(isLess(), true, [&] {
                emit(step.body);
                code_.jump(end);
            });
            emit(step.otherwise);
            return code_.bind(end);
        }
    }

    FoldingBuilder code_{ir::Function{"random"}};
    std::array<Slot, variableCount> slots_{};
    std::vector<Label*> ends_;
};

TEST_CASE("random structured code computes the same in SSA form") {
    for (unsigned seed = 0; seed < 1000; ++seed) {
        CAPTURE(seed);
        std::mt19937 random(seed);
        const std::vector<Step> steps = randomSteps(random, 0);
        const ir::Program program = Translation().translate(steps);
        ir::checkProgram(program);

        std::array<ir::Bits, variableCount> values{};
        ir::Inputs inputs;
        for (ir::Bits& value : values) inputs.push_back({ir::Type::Int, value = random() % 100});
        ir::HintedInputs source(inputs);
        const ir::Run run = ir::run(program, source);
        evaluate(steps, values);
        for (std::size_t i = 0; i < variableCount; ++i)
            REQUIRE(run.failure->shown.at(i).value == std::to_string(values[i]));
    }
}

TEST_CASE("a comparison is settled only where its branch dominates") {
    FoldingBuilder code{ir::Function{"facts"}};
    const Operand reference = code.addParameter(ir::Type::Ref, "p");
    code.onlyIf(code.isNull(reference), false, [&] { CHECK(code.isNull(reference) == ir::boolean(false)); });
    CHECK_FALSE(code.knownNotNull(reference));
    code.onlyIf(code.isNull(reference), true, [&] { code.end(ir::Halt{}); });
    CHECK(code.knownNotNull(reference));
}

} // namespace
} // namespace jhorn::frontend::lowering
