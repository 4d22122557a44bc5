#include "frontend/lowering/building/java_builder.hpp"

#include "frontend/lowering/context.hpp"
#include "ir/arithmetic.hpp"

#include <utility>

namespace jhorn::frontend::lowering {

using ir::Operand;
using ir::Operator;

constexpr std::string_view checksClass = "jhorn.internal.Checks";

JavaBuilder::JavaBuilder(Context& context, ir::Function header, const Method* method)
    : FoldingBuilder(std::move(header)), context_(context), method_(method) {}

std::vector<Operand> JavaBuilder::addParametersOf(const Method& method) {
    std::vector<Operand> parameters;
    if (!method.isStatic) parameters.push_back(addParameter(ir::Type::Ref, "this"));
    const auto* written = method.declaration != nullptr ? &method.declaration->definition.get().parameters : nullptr;
    for (std::size_t i = 0; i < method.parameters.size(); ++i) {
        const bool isNamed = written != nullptr && i < written->size();
        parameters.push_back(addParameter(irType(method.parameters[i]), isNamed ? (*written)[i].name.text : ""));
    }
    return parameters;
}

// Calls

Operand JavaBuilder::call(ir::FunctionId callee, std::vector<Operand> arguments, std::optional<ir::Type> result,
                          const std::function<void()>& onThrow) {
    if (!reachable()) return ir::constant(result.value_or(ir::Type::Int), 0);
    const ir::BlockId site = endWithCall(callee, std::move(arguments));
    const Operand exception = enterThrew(site);
    if (onThrow) onThrow();
    raise(exception);
    return enterReturned(site, result);
}

Operand JavaBuilder::invoke(const Method& method, std::vector<Operand> arguments) {
    if (!context_.isOpen)
        if (std::optional<std::string> reason = whyUnsupported(method)) end(ir::Unsupported{std::move(*reason)});
    return callMethod(method, reachable() ? context_.functions.of(method) : ir::none, std::move(arguments));
}

Operand JavaBuilder::invokeVirtual(const Method& method, const Type* receiver, std::vector<Operand> arguments) {
    if (!reachable() || method.isFinal) return invoke(method, std::move(arguments));
    const ir::ClassId allocated = allocatedClass(arguments.front());
    if (allocated != ir::none) receiver = context_.tables.typeOf(allocated);
    const bool isExact =
        allocated != ir::none || receiver->kind == semantics::TypeKind::Array || !hasSubtypes(receiver);
    if (isExact) return invoke(context_.dispatch.implementation(receiver, method), std::move(arguments));
    return callMethod(method, context_.dispatch.dispatcher(receiver, method), std::move(arguments));
}

Operand JavaBuilder::callMethod(const Method& method, ir::FunctionId callee, std::vector<Operand> arguments) {
    if (context_.blame.culprit == ir::none || !entersLibrary(origin(), method) || isBoxing(method))
        return call(callee, std::move(arguments), irResult(method.result));
    // Like a `throw`, this call states what the caller demands of its own callers.
    const bool isGuard = method.name == "requireNonNull" && method.owner->binaryName == "java.util.Objects";
    const std::optional<Check> check = enterCheck(CheckKind::LibraryCall);
    return call(callee, std::move(arguments), irResult(method.result), [&] {
        onlyIf(isBlamed(Culprit::Library), true, [&] { blame(isGuard ? Culprit::UserThrow : Culprit::Jvm, check); });
    });
}

void JavaBuilder::returnValue(Operand value) {
    end(header().results.empty() ? ir::Return{} : ir::Return{{value}});
}

void JavaBuilder::initialize(const ClassSymbol& symbol) {
    if (!reachable() || context_.isOpen) return;
    const std::optional<Initializers::Procedure> procedure = context_.initializers.procedureFor(symbol);
    if (!procedure || context_.initializers.isReadyIn(*procedure->symbol, method_)) return;
    if (const auto done = initialized_.find(procedure->symbol);
        done != initialized_.end() && dominates(done->second, currentBlock()))
        return;
    if (procedure->failed != ir::none)
        checkNot(emit<ir::LoadStatic>(ir::Type::Bool, procedure->failed), CheckKind::FailedClass, "failedClass");
    onlyIf(emit<ir::LoadStatic>(ir::Type::Bool, procedure->begun), false,
           [&] { call(procedure->function, {}, std::nullopt); });
    initialized_[procedure->symbol] = currentBlock();
}

// Exceptions

void JavaBuilder::raise(Operand exception) {
    if (handler_ == nullptr) {
        end(ir::Throw{{exception}});
        return;
    }
    write(handler_->exception, exception);
    jump(handler_->label);
}

Operand JavaBuilder::catching(const std::function<void()>& body) {
    Handler handler{{}, addSlot(ir::Type::Ref)};
    Handler* const outer = std::exchange(handler_, &handler);
    body();
    handler_ = outer;
    bind(handler.label);
    return assumeNotNull(read(handler.exception));
}

Operand JavaBuilder::jvmException(std::string_view name, std::vector<Operand> arguments) {
    if (!reachable()) return ir::null;
    return call(context_.functions.of(context_.tables.model(checksClass, name)), std::move(arguments), ir::Type::Ref);
}

void JavaBuilder::refuse(std::string_view name, std::vector<Operand> arguments) {
    if (!context_.isOpen && origin() == ir::Origin::User)
        invoke(context_.tables.model(checksClass, name), std::move(arguments));
}

// The JVM's checks. In an open world each is one branch, so that none passes for a test that the program makes.

void JavaBuilder::finishCheck(Label& failed, Label& passed, const std::optional<Check>& check,
                              std::string_view exception, std::vector<Operand> arguments) {
    bind(failed);
    if (context_.isOpen) end(ir::Halt{});
    const Operand raised = jvmException(exception, std::move(arguments));
    blame(Culprit::Jvm, check);
    raise(raised);
    bind(passed);
}

void JavaBuilder::checkNot(Operand fault, CheckKind kind, std::string_view exception, std::vector<Operand> arguments) {
    const std::optional<Check> check = enterCheck(kind);
    Label failed;
    Label passed;
    branch(fault, failed, passed);
    finishCheck(failed, passed, check, exception, std::move(arguments));
}

void JavaBuilder::checkNotNull(Operand reference, std::string text) {
    if (knownNotNull(reference)) return;
    if (!context_.isOpen) {
        checkNot(isNull(reference), CheckKind::NullPointer, "nullPointer");
        return;
    }
    // The branch stays even where the reference is known to be null.
    Label failed;
    Label passed;
    endWithBranch(emit<ir::Binary>(ir::Type::Bool, Operator::Equal, reference, ir::null), failed, passed);
    bind(failed);
    end(ir::Fail{ir::FailureKind::Exception, {{std::move(text), reference}}});
    bind(passed);
    assumeNotNull(reference);
}

void JavaBuilder::checkIndex(Operand array, Operand index) {
    const std::optional<Check> check = enterCheck(CheckKind::ArrayIndex);
    const Operand size = length(array);
    Label failed;
    Label passed;
    const Operand isNegative = binary(Operator::Less, index, integer(0));
    if (context_.isOpen) {
        branch(either(isNegative, binary(Operator::LessEqual, size, index)), failed, passed);
    } else {
        branch(isNegative, failed, passed);
        bind(passed);
        branch(binary(Operator::Less, index, size), passed, failed);
    }
    finishCheck(failed, passed, check, "arrayIndex", {index, size});
}

void JavaBuilder::checkSize(Operand length) {
    if (!length.isConstant() || length.bits < 0)
        checkNot(binary(Operator::Less, length, integer(0)), CheckKind::NegativeSize, "negativeSize", {length});
}

void JavaBuilder::checkDivisor(Operand divisor) {
    if (divisor.isConstant() && divisor.bits != 0) return;
    checkNot(binary(Operator::Equal, divisor, ir::constant(ir::promoted(divisor.type), 0)), CheckKind::Division,
             "division");
}

void JavaBuilder::checkCast(Operand reference, const Type* type) {
    if (!reachable()) return;
    const std::optional<Check> check = enterCheck(CheckKind::Cast);
    Label failed;
    Label passed;
    const Operand isInstance = instanceOf(reference, context_.tables.classId(type));
    if (context_.isOpen) {
        branch(either(isInstance, isNull(reference)), passed, failed);
    } else {
        branch(isInstance, passed, failed);
        bind(failed);
        branch(isNull(reference), passed, failed);
    }
    finishCheck(failed, passed, check, "cast");
}

void JavaBuilder::checkStore(Operand array, const Type* arrayType, Operand value) {
    if (!reachable() || context_.isOpen || !hasSubtypes(arrayType) || value == ir::null) return;
    if (allocatedClass(array) == context_.tables.classId(arrayType)) return;
    const std::optional<Check> check = enterCheck(CheckKind::ArrayStore);
    call(context_.routines.checkStore(arrayType), {array, value}, std::nullopt, [&] { blame(Culprit::Jvm, check); });
}

// Blame

std::optional<Check> JavaBuilder::enterCheck(CheckKind kind) {
    // The harness is right by construction, but it may call a method that the user's class inherits from the JDK.
    const bool isListed =
        origin() == ir::Origin::User || (origin() == ir::Origin::Harness && kind == CheckKind::LibraryCall);
    if (!reachable() || !isListed) return std::nullopt;
    const std::optional<Check> check = context_.blame.checkAt(position, kind);
    if (check) fail(ir::FailureKind::Assert, {}, check->probed);
    return check;
}

void JavaBuilder::fail(ir::FailureKind kind, std::vector<ir::Shown> shown, ir::StaticId counts) {
    const auto stop = [&] {
        if (context_.blame.ignoring != ir::none)
            onlyIf(emit<ir::LoadStatic>(ir::Type::Bool, context_.blame.ignoring), true, [&] { end(ir::Halt{}); });
        end(ir::Fail{kind, std::move(shown)});
    };
    if (counts == ir::none) {
        stop();
        return;
    }
    const Operand number = emit<ir::LoadStatic>(ir::Type::Int, counts);
    onlyIf(binary(Operator::Equal, number, integer(0)), false, [&] {
        shown.push_back({std::string(checkIndexLabel), binary(Operator::Subtract, number, integer(1))});
        stop();
    });
}

void JavaBuilder::blame(Culprit culprit, const std::optional<Check>& check) {
    const Blame& statics = context_.blame;
    if (origin() == ir::Origin::Library) culprit = Culprit::Library;
    if (statics.culprit != ir::none) append(ir::StoreStatic{statics.culprit, integer(static_cast<ir::Bits>(culprit))});
    if (statics.counts != ir::none)
        append(
            ir::StoreStatic{statics.counts, check ? emit<ir::LoadStatic>(ir::Type::Int, check->counts) : integer(0)});
}

Operand JavaBuilder::isBlamed(Culprit culprit) {
    if (context_.blame.culprit == ir::none) return ir::boolean(false);
    return binary(Operator::Equal, emit<ir::LoadStatic>(ir::Type::Int, context_.blame.culprit),
                  integer(static_cast<ir::Bits>(culprit)));
}

std::vector<ir::StoreStatic> JavaBuilder::saveBlame() {
    std::vector<ir::StoreStatic> stores;
    for (const ir::StaticId variable : {context_.blame.culprit, context_.blame.counts})
        if (variable != ir::none) stores.push_back({variable, emit<ir::LoadStatic>(ir::Type::Int, variable)});
    return stores;
}

} // namespace jhorn::frontend::lowering
