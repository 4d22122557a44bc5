#include "frontend/lowering/lowering.hpp"

#include "frontend/lowering/building/java_builder.hpp"
#include "frontend/lowering/code/root_marks.hpp"
#include "frontend/lowering/context.hpp"
#include "ir/passes/passes.hpp"
#include "ir/traversal.hpp"

#include <utility>

namespace jhorn::frontend::lowering {
namespace {

using ir::Operand;

bool usesFirstParameter(const ir::Function& function) {
    bool used = false;
    for (const ir::Block& block : function.blocks)
        ir::forEachOperand(block,
                           [&](const Operand& operand) { used |= operand.variable == function.parameters()[0]; });
    return used;
}

Operand makeArguments(Context& context, JavaBuilder& code, const Type* type) {
    const ir::ClassId arrayClass = context.dispatch.instantiate(type);
    if (!context.options.argumentsAreInput) return code.allocate(arrayClass, integer(0));
    const Operand count = code.emit<ir::Input>(ir::Type::Int, false);
    code.suggestName(count, "args.length");
    code.onlyIf(code.binary(ir::Operator::Less, count, integer(0)), true,
                [&] { code.end(ir::Halt{.assumptionFailed = true}); });
    const Operand array = code.allocate(arrayClass, count);
    code.repeat(count, [&](Operand index) {
        const Operand argument = code.emit<ir::Input>(ir::Type::Ref, false);
        code.suggestName(argument, "args[]");
        code.append(ir::StoreElement{array, index, ir::Type::Ref, argument});
    });
    return array;
}

void endByException(Context& context, JavaBuilder& code, Operand exception) {
    const Options& options = context.options;
    Operand isSpared = ir::boolean(options.uncaught == Uncaught::None);
    if (options.uncaught == Uncaught::All && !options.checkAsserts) isSpared = code.isBlamed(Culprit::Assert);
    code.onlyIf(isSpared, false, [&] {
        Operand counts = ir::boolean(true);
        if (options.uncaught == Uncaught::RuntimeExceptions)
            counts = code.instanceOf(exception,
                                     context.tables.classId(context.tables.model("java.lang.RuntimeException").erased));
        code.onlyIf(counts, true,
                    [&] { code.fail(ir::FailureKind::Exception, {{"", exception}}, context.blame.counts); });
    });
    code.end(ir::Halt{});
}

/// `start` is lowered already. If it ignores `args`, nothing is drawn for them.
ir::Function buildEntry(Context& context, const ClassSymbol& launched, const Method& start) {
    JavaBuilder code(context, {"<entry>", start.position, ir::Origin::Harness, true});
    std::vector<Operand> arguments;
    if (!start.parameters.empty()) {
        const bool isUsed =
            !start.isNative && usesFirstParameter(context.program.functions[context.functions.of(start)]);
        arguments.push_back(isUsed ? makeArguments(context, code, start.parameters.front()) : ir::null);
    }
    const Operand exception = code.catching([&] {
        code.initialize(launched);
        code.invoke(start, std::move(arguments));
        code.end(ir::Halt{});
    });
    endByException(context, code, exception);
    return code.finish();
}

void lowerInto(Context& context, const ClassSymbol& launched, const Method& start) {
    ir::Program& program = context.program;
    program.stringClass = context.dispatch.instantiate(context.tables.model("java.lang.String").erased);
    context.initializers.startWith(launched);
    if (!start.isNative) context.functions.of(start);
    program.entry = context.functions.add([&] { return buildEntry(context, launched, start); });
    if (context.options.marksRoots) provideShapeQueries(context);
    context.functions.buildAll();
    if (context.options.marksRoots) sortFieldsAsDeclared(context);

    context.dispatch.bypassSingleTargets();
    context.tables.relateClasses();
    context.initializers.mark();
    ir::removeIdleHandlers(program);
    for (ir::Function& function : program.functions) {
        ir::cleanControlFlow(function);
        ir::renumberVariables(function);
    }
}

} // namespace

Lowered lowerProgram(const Sources& sources, semantics::Program& java, const Options& options,
                     const ClassSymbol& launched, const Method& start) {
    for (bool tracksFailedClasses = false;; tracksFailedClasses = true) {
        Context context{sources, java, options, launched.origin == ir::Origin::Harness, tracksFailedClasses};
        lowerInto(context, launched, start);
        if (context.initializers.missesFailures()) continue;
        std::vector<Check> checks = context.blame.checksOf(context.program);
        // Roots name functions by their numbers.
        if (!options.marksRoots) ir::removeUnreachableFunctions(context.program);
        return {std::move(context.program), std::move(checks), std::move(context.roots)};
    }
}

} // namespace jhorn::frontend::lowering
