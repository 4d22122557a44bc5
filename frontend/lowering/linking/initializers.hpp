#pragma once

#include "frontend/lowering/linking/tables.hpp"

#include <optional>
#include <unordered_map>
#include <vector>

namespace jhorn::frontend::lowering {

struct Context;

/// Initialises each class on first use, as JLS 12.4 says. The initialisers of the models have no effect but on their
/// own fields, so only a use of those triggers one.
///
/// A class whose initialiser threw stays unusable. A run can only see that by handling the error, which few programs
/// can, so it is tracked only on request.
class Initializers {
public:
    struct Procedure {
        const ClassSymbol* symbol;
        ir::FunctionId function;
        ir::StaticId begun;
        ir::StaticId failed; ///< `none` unless failures are tracked.
    };

    Initializers(Context& context, bool tracksFailures) : context_(context), tracksFailures_(tracksFailures) {}

    /// Empty if the class has nothing to run, and its superclass's if it has nothing more to run than that.
    std::optional<Procedure> procedureFor(const ClassSymbol& symbol);

    /// Whether the class's initialisation has surely begun, and not failed, while this method (if any) runs.
    bool isReadyIn(const ClassSymbol& symbol, const Method* method);

    /// The class is initialised before any other code runs.
    void startWith(const ClassSymbol& symbol) { first_ = &symbol; }
    void noteErrorHandler() { handlesErrors_ = true; }

    /// Marks the initialisers in the finished program.
    void mark();
    /// Whether the finished program, without its idle handlers, must be lowered again with failures tracked.
    [[nodiscard]] bool missesFailures() const;

private:
    std::vector<const ClassSymbol*> prerequisites(const ClassSymbol& symbol);
    void addInterfaces(const ClassSymbol& symbol, std::vector<const ClassSymbol*>& order);
    bool isSuperclassOf(const ClassSymbol& symbol, const ClassSymbol* descendant);
    ir::Function build(const ClassSymbol& symbol);

    Context& context_;
    bool tracksFailures_;
    bool handlesErrors_ = false;
    const ClassSymbol* first_ = nullptr;
    std::unordered_map<const ClassSymbol*, std::optional<Procedure>> procedures_;
};

} // namespace jhorn::frontend::lowering
