// The concrete machine. It is made once for a program and then runs it any number of times.
#pragma once

#include "ir/interpreter/heap.hpp"
#include "ir/interpreter/run.hpp"

namespace jhorn::ir {

class Transcript;

struct RunOptions {
    Limits limits;
    Observer* observer = nullptr;
};

/// The least there is to say of a run; the fields are as in Run and Failure.
struct Outcome {
    Ending ending = Ending::Halted;
    Usage usage;
    FailureKind kind = FailureKind::Assert;
    ClassId exceptionClass = none;
    /// Unset if it Halted or an assumption failed.
    Position position;
    std::string_view reason;
};

class Interpreter {
public:
    explicit Interpreter(const Program& program);

    /// With a transcript, the run is slower and keeps what a report needs.
    Outcome execute(InputSource& inputs, const RunOptions& options, Transcript* transcript = nullptr);

    // The state in which the run now is, or in which it ended.
    [[nodiscard]] const Heap& heap() const { return heap_; }
    [[nodiscard]] const Function& function() const { return *top_.function; }
    [[nodiscard]] const Block& block() const { return *top_.block; }
    [[nodiscard]] Bits read(const Operand& operand) const {
        return operand.isConstant() ? operand.bits : slots_[operand.variable];
    }

    struct Place {
        const Function* function;
        Position position;
    };
    /// The innermost places on the stack that are in the user's code, up to that many.
    [[nodiscard]] std::vector<Place> userPlaces(std::size_t most) const;

private:
    template <class Domain>
    friend class Step;

    struct Frame {
        const Function* function;
        const Block* block;
        std::size_t base; ///< Of its variables in the stack.
        Site context;     ///< The call that led here from outside the library.
    };

    // Control flow: interpreter.cpp
    void start();
    Outcome runToEnd();
    Outcome failure(const Fail& fail) const;
    void takeBranch(const Branch& branch);
    void follow(const Edge& edge);
    void call(const Call& call);
    void leave(const std::vector<Operand>& values, BlockId Call::* continuation);
    void activate(const Frame& frame);
    void growStack(std::size_t size);
    void bind(const std::vector<VariableId>& parameters, const Bits* values);
    const Bits* gather(const std::vector<Operand>& operands);
    [[nodiscard]] Site siteOf(VariableId result) const { return firstSite_ + 2 * Site{result}; }
    [[nodiscard]] Site siteOfBlock() const { return firstSite_ + 2 * (top_.block - top_.function->blocks.data()) + 1; }
    template <class Visit>
    void walkUserPlaces(Visit visit) const;
    [[nodiscard]] Position userPosition() const;

    // The domain of step.hpp: interpreter.cpp
    void write(VariableId variable, Bits value) { slots_[variable] = value; }
    Bits binary(const Binary& binary, Bits left, Bits right);
    static Bits convert(Type from, Type to, Bits value);
    static Bits select(Bits condition, Bits ifTrue, Bits ifFalse) { return condition != 0 ? ifTrue : ifFalse; }
    Bits input(Type type, bool fromVerifier);
    Bits newObject(ClassId type);
    Bits newArray(ClassId type, Bits length) { return heap_.newArray(type, length); }
    [[nodiscard]] Bits length(Bits object) const { return heap_.length(object); }
    [[nodiscard]] Bits instanceOf(Bits object, ClassId type, bool exact) const;
    [[nodiscard]] Bits loadField(Bits object, FieldId field) const { return heap_.loadField(object, field); }
    void storeField(Bits object, FieldId field, Bits value) { heap_.storeField(object, field, value); }
    [[nodiscard]] Bits loadElement(Bits array, Bits index, Type /*type*/) const { return heap_.load(array, index); }
    void storeElement(Bits array, Bits index, Type /*type*/, Bits value) { heap_.store(array, index, value); }
    [[nodiscard]] Bits loadStatic(StaticId variable) const { return statics_[variable]; }
    void storeStatic(StaticId variable, Bits value) { statics_[variable] = value; }

    // Pulls and pushes: pull_and_push.cpp
    void pull(const Pull& pull);
    void push(const Push& push);
    [[nodiscard]] bool hasField(Bits object, FieldId field) const;

    // Intrinsics: run_time.cpp
    void intrinsic(const Intrinsic& intrinsic);
    Bits evaluateIntrinsic(const Intrinsic& intrinsic);
    Bits numeric(IntrinsicOp op, Bits first, Bits second);
    Bits compareTexts(const Intrinsic& intrinsic, const Bits* arguments);
    Bits numberToString(Type type, Bits value);
    Bits parseNumber(Type type, Bits string);

    const Program& program_;
    Meter meter_;
    Heap heap_;
    std::vector<Bits> statics_;
    std::vector<bool> isThrowable_; ///< By class.

    InputSource* inputs_ = nullptr;
    RunOptions options_;
    Transcript* transcript_ = nullptr;
    Usage usage_;
    /// Where each exception was created, in the order of the references.
    std::vector<std::pair<Bits, Position>> exceptions_;

    Frame top_{};
    std::vector<Frame> callers_;
    std::vector<Bits> stack_;
    std::size_t reservedSlots_ = 0; ///< How much of the stack this run has paid for.
    Bits* slots_ = nullptr;         ///< The top frame's.
    Site firstSite_ = 0;            ///< The top frame's.
    const Position* position_ = nullptr;
    std::vector<Bits> gathered_;
};

} // namespace jhorn::ir
