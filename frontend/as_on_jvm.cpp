#include "frontend/as_on_jvm.hpp"

#include "frontend/lowering/linking/blame.hpp"

namespace jhorn::frontend {

ir::Program compileAsOnJvm(Options options) {
    options.checkAsserts = options.checkOverflow = options.separateChecks = false;
    options.uncaught = Uncaught::All;
    ir::Program program = compile(options).program;

    // Lowering spares the error of an unchecked assert by blaming it on the assert, so we blame the JVM instead.
    const auto blamed = [](lowering::Culprit who) { return ir::constant(ir::Type::Int, static_cast<ir::Bits>(who)); };
    for (ir::Function& function : program.functions)
        for (ir::Block& block : function.blocks)
            for (ir::Statement& statement : block.statements) {
                auto* store = std::get_if<ir::StoreStatic>(&statement.operation);
                if (store != nullptr && program.statics[store->variable].name == "<culprit>" &&
                    store->value == blamed(lowering::Culprit::Assert))
                    store->value = blamed(lowering::Culprit::Jvm);
            }
    return program;
}

} // namespace jhorn::frontend
