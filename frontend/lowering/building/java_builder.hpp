#pragma once

#include "frontend/lowering/building/folding_builder.hpp"
#include "frontend/lowering/linking/blame.hpp"
#include "frontend/lowering/linking/tables.hpp"

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace jhorn::frontend::lowering {

struct Context;

constexpr ir::Operand integer(ir::Bits value) {
    return ir::constant(ir::Type::Int, value);
}

/// Emits what the JVM does behind a program's back: exceptions, checks and class initialisation.
class JavaBuilder : public FoldingBuilder {
public:
    /// `method` is the one being lowered, if any.
    JavaBuilder(Context& context, ir::Function header, const Method* method = nullptr);

    /// For a function that stands in for the method. They start with the receiver, if it has one.
    std::vector<ir::Operand> addParametersOf(const Method& method);

    // Calls. The result of a void function means nothing.

    /// `onThrow` emits what happens to an exception before it goes on.
    ir::Operand call(ir::FunctionId callee, std::vector<ir::Operand> arguments, std::optional<ir::Type> result,
                     const std::function<void()>& onThrow = {});
    /// Runs this very method. The arguments start with the receiver, if it has one.
    ir::Operand invoke(const Method& method, std::vector<ir::Operand> arguments);
    ir::Operand invokeVirtual(const Method& method, const Type* receiver, std::vector<ir::Operand> arguments);
    void returnValue(ir::Operand value);

    /// Initialises the class unless that has begun.
    void initialize(const ClassSymbol& symbol);

    // Exceptions

    /// Goes to the innermost handler, or leaves the function.
    void raise(ir::Operand exception);
    /// Emits `body`, which must not fall through, then goes on where it threw and gives the exception.
    ir::Operand catching(const std::function<void()>& body);
    /// Calls the method of that name in `jhorn.internal.Checks`.
    ir::Operand jvmException(std::string_view name, std::vector<ir::Operand> arguments = {});
    /// In the user's code of a whole program, calls such a method that stops the run where the models would mislead.
    void refuse(std::string_view name, std::vector<ir::Operand> arguments);

    // The JVM's checks. Code goes on where they pass.

    /// In an open world, a failure shows the reference as `text`.
    void checkNotNull(ir::Operand reference, std::string text = {});
    void checkIndex(ir::Operand array, ir::Operand index);
    void checkSize(ir::Operand length);
    void checkDivisor(ir::Operand divisor);
    void checkCast(ir::Operand reference, const Type* type);
    void checkStore(ir::Operand array, const Type* arrayType, ir::Operand value);

    // Blame; all of this emits nothing in a program that does not track it.

    /// Lists a check at the current position, and emits the probe for reaching it.
    std::optional<Check> enterCheck(CheckKind kind);
    /// Fails with what is shown, unless checks are separate and this one does not count.
    void fail(ir::FailureKind kind, std::vector<ir::Shown> shown, ir::StaticId counts);
    void blame(Culprit culprit, const std::optional<Check>& check = {});
    ir::Operand isBlamed(Culprit culprit);
    /// The stores that put the blame back as it is now.
    std::vector<ir::StoreStatic> saveBlame();

    [[nodiscard]] ir::Origin origin() const { return header().origin; }

private:
    struct Handler {
        Label label;
        Slot exception;
    };

    ir::Operand callMethod(const Method& method, ir::FunctionId callee, std::vector<ir::Operand> arguments);
    /// Raises an exception of `Checks` at `failed`, and goes on at `passed`.
    void finishCheck(Label& failed, Label& passed, const std::optional<Check>& check, std::string_view exception,
                     std::vector<ir::Operand> arguments = {});
    void checkNot(ir::Operand fault, CheckKind kind, std::string_view exception,
                  std::vector<ir::Operand> arguments = {});

    Context& context_;
    const Method* method_;
    Handler* handler_ = nullptr;
    /// Each class is initialised wherever its block dominates.
    std::unordered_map<const ClassSymbol*, ir::BlockId> initialized_;
};

} // namespace jhorn::frontend::lowering
