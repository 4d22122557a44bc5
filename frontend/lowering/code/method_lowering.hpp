#pragma once

#include "frontend/lowering/building/java_builder.hpp"
#include "frontend/lowering/code/root_marks.hpp"
#include "frontend/semantics/typed_tree.hpp"

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace jhorn::frontend::lowering {

/// Turns the typed tree of one method into a function.
class MethodLowering {
public:
    MethodLowering(Context& context, const Method& method);

    ir::Function lower();

private:
    using Expression = typed::Expression;
    using Operand = ir::Operand;

    // statements.cpp

    /// A `break` to a label, or without one a `return`.
    using Destination = std::optional<typed::Label>;
    /// A way out of a `try` that must run its `finally` first.
    struct Detour {
        Destination destination;
        Label label;
    };
    /// What a jump may have to leave: a labelled statement, or without a label a `try` that has a `finally`.
    struct Enclosure {
        std::optional<typed::Label> label;
        Label end;
        std::vector<Detour> detours;
        Slot result{};
        bool keepsExitsApart = false; ///< Whether each jump has a detour of its own.
    };

    void execute(const typed::Statement* statement);
    void execute(const typed::Block& node);
    void execute(const typed::Declare& node);
    void execute(const typed::Evaluate& node);
    void execute(const typed::If& node);
    void execute(const typed::Loop& node);
    void execute(const typed::Labeled& node);
    void execute(const typed::Break& node);
    void execute(const typed::Switch& node);
    void execute(const typed::Return& node);
    void leave(Destination destination, Operand result);

    // exceptions.cpp

    void execute(const typed::Throw& node);
    void execute(const typed::Try& node);
    /// `goOn` emits the jump from the end of the body or of a `catch`.
    void tryAndCatch(const typed::Try& node, const std::function<void()>& goOn);
    void testCatch(const typed::Catch& clause, Operand exception, Label& matches, Label& next);
    void rethrow(Operand exception, const std::vector<ir::StoreStatic>& blame);

    // asserts.cpp

    /// A part of an assert's condition, and the block that computed it.
    struct Observation {
        const Expression* expression;
        Operand value;
        ir::BlockId block;
    };

    void execute(const typed::Assert& node);
    /// Lists the asserts of dead code as checks, so that they are reported as unreachable.
    void listSkippedAsserts(const typed::Statement* statement);
    void observe(const Expression& expression, Operand value);
    std::vector<ir::Shown> show(const std::vector<Observation>& observations);
    std::vector<ir::Shown> showOperands(const Expression& operation, Operand left, Operand right);

    // expressions.cpp

    /// A variable, field or element whose operands are evaluated.
    struct Place {
        const Expression* access;
        Operand object;
        Operand index;
    };

    Operand evaluate(const Expression* expression);
    std::vector<Operand> evaluate(const typed::Expressions& expressions);
    Operand evaluate(const typed::Literal& node, const Expression& whole);
    Operand evaluate(const typed::Null& node, const Expression& whole);
    Operand evaluate(const typed::This& node);
    Operand evaluate(const typed::ArrayLength& node);
    Operand evaluate(const typed::Assign& node);
    Operand evaluate(const typed::Update& node);
    Operand evaluate(const typed::Cast& node, const Expression& whole);
    Operand evaluate(const typed::InstanceOf& node);
    Operand evaluate(const typed::NullCheck& node);
    Operand evaluate(const typed::Sequence& node);
    Operand evaluate(const typed::Unsupported& node, const Expression& whole);
    Operand evaluateNotNull(const Expression* expression);
    void executeWithin(const typed::Sequence& node);
    Slot slotOf(const semantics::Local& local);
    Place locate(const Expression& access);
    void checkAccess(const Place& place);
    Operand load(const Place& place);
    void store(const Place& place, Operand value);
    Operand read(const Expression& access);
    /// With exactly this type, for a value that the user will see.
    Operand typedAs(Operand value, const Type* type);

    // operators.cpp

    void decide(const Expression* condition, Label& whenTrue, Label& whenFalse);
    Operand evaluate(const typed::Unary& node, const Expression& whole);
    Operand evaluate(const typed::Binary& node, const Expression& whole);
    Operand evaluate(const typed::Concatenate& node);
    Operand evaluate(const typed::Conditional& node, const Expression& whole);
    Operand evaluate(const typed::Convert& node, const Expression& whole);
    Operand choose(const Expression* condition, ir::Type type, const std::function<Operand(bool)>& arm);
    Operand compare(ir::Operator op, const typed::Binary& node);
    Operand classIdOf(const Expression& expression);
    Operand arithmetic(ir::Operator op, Operand left, Operand right, const Expression& whole);

    // objects.cpp

    /// Negative for a primitive type.
    Operand classIdOf(const typed::ClassLiteral& node);
    Operand evaluate(const typed::ClassLiteral& node);
    Operand evaluate(const typed::New& node, const Expression& whole);
    Operand evaluate(const typed::NewArray& node, const Expression& whole);
    Operand evaluate(const typed::ArrayLiteral& node, const Expression& whole);
    Operand evaluate(const typed::ArrayClone& node);
    Operand soleInstance(const ClassSymbol& closure);
    Operand newString(const typed::New& node);
    Operand newArrayLike(Operand array, const Type* type, Operand length);
    Operand newArray(const Type* type, const std::vector<Operand>& lengths, std::size_t dimension);

    // calls.cpp

    Operand evaluate(const typed::Call& node);
    Operand callNative(const typed::Call& node);
    Operand noteClientStep(const typed::Call& node);
    Operand draw(const Type* type, bool fromVerifier);
    Operand assume(const Expression* condition, ir::Halt otherwise = {.assumptionFailed = true});

    // open_world.cpp

    /// The check that comes before a dereference of this expression's value.
    void dereference(Operand reference, const Expression* source);
    [[nodiscard]] std::string spelling(const Expression* expression) const;
    Operand loadConstant(const Field& field, Operand value);
    void noteLoaded(const Field& field, Operand value);
    /// Calls a function without a body, for what a whole program does with the models.
    Operand callJvm(const char* owner, const char* name, std::vector<Operand> arguments);

    // formats.cpp

    /// Nothing, unless the call formats by a plain literal.
    std::optional<Operand> expandFormat(const typed::Call& node);

    Context& context_;
    const Method& method_;
    JavaBuilder code_;
    RootMarks roots_{context_, code_, method_};
    Operand receiver_;
    std::unordered_map<const semantics::Local*, Slot> slots_;
    std::deque<Enclosure> enclosures_;
    /// For each variable of a `catch`, the blame that its exception came with.
    std::unordered_map<const semantics::Local*, std::vector<ir::StoreStatic>> caught_;
    /// In an open world: what each temporary was set to.
    std::unordered_map<const semantics::Local*, const Expression*> temporaries_;
    std::vector<Observation>* observations_ = nullptr;
};

/// The operand of a boxing conversion, or else the expression itself.
const typed::Expression* unboxed(const typed::Expression* expression);

/// Whether the user wrote it, rather than the compiler.
inline bool isInSource(const typed::Expression& expression) {
    return expression.extent.begin != expression.extent.end;
}

} // namespace jhorn::frontend::lowering
