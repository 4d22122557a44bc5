// The program is run as it stands, with no translation, so the first run starts at once. Frames live on a stack of
// the interpreter's own, and are not cleared: in SSA form no variable is read before it is written.
#include "ir/interpreter/interpreter.hpp"

#include "ir/arithmetic.hpp"
#include "ir/hashing.hpp"
#include "ir/interpreter/step.hpp"
#include "ir/interpreter/transcript.hpp"

#include <algorithm>

namespace jhorn::ir {
namespace {

/// Text that a model reads from outside went through a decoder, which puts U+FFFD for a lone surrogate.
std::u16string asDecoded(std::u16string text) {
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool startsPair = (text[i] & 0xFC00) == 0xD800 && (text[i + 1] & 0xFC00) == 0xDC00;
        if (startsPair)
            ++i;
        else if ((text[i] & 0xF800) == 0xD800)
            text[i] = u'\uFFFD';
    }
    return text;
}

} // namespace

Interpreter::Interpreter(const Program& program)
    : program_(program), heap_(program, meter_), statics_(program.statics.size()) {
    for (ClassId type = 0; type < program.classes.size(); ++type)
        isThrowable_.push_back(program.isSubtype(type, program.throwableClass));
}

Outcome Interpreter::execute(InputSource& inputs, const RunOptions& options, Transcript* transcript) {
    inputs_ = &inputs;
    options_ = options;
    transcript_ = transcript;
    const auto interrupted = [this](const Interruption& interruption) {
        return Outcome{.ending = interruption.ending, .position = userPosition(), .reason = interruption.reason};
    };
    Outcome outcome;
    try {
        start();
        outcome = runToEnd();
    } catch (const Interruption& interruption) {
        outcome = interrupted(interruption);
    } catch (const std::bad_alloc&) {
        outcome = interrupted(Meter::outOfMemory);
    }
    outcome.usage = usage_;
    outcome.usage.steps = meter_.steps();
    outcome.usage.longestArray = heap_.greatestLength();
    return outcome;
}

void Interpreter::start() {
    meter_.start(options_.limits);
    heap_.clear();
    std::ranges::fill(statics_, 0);
    usage_ = {};
    exceptions_.clear();
    callers_.clear();
    reservedSlots_ = 0;
    const Function& entry = program_.functions[program_.entry];
    const Frame frame{&entry, entry.blocks.data(), 0, 0};
    top_ = frame;
    position_ = &entry.position;
    growStack(entry.variables.size());
    activate(frame);
}

Outcome Interpreter::runToEnd() {
    while (true) {
        const Block& block = *top_.block;
        for (const Statement& statement : block.statements) {
            position_ = &statement.position;
            step(*this, *top_.function, statement.operation);
        }
        position_ = &block.position;
        meter_.spend(block.statements.size() + 1);

        const Terminator& end = block.terminator;
        if (const auto* branch = std::get_if<Branch>(&end))
            takeBranch(*branch);
        else if (const auto* jump = std::get_if<Jump>(&end))
            follow(jump->edge);
        else if (const auto* invocation = std::get_if<Call>(&end))
            call(*invocation);
        else if (const auto* returned = std::get_if<Return>(&end))
            leave(returned->values, &Call::returned);
        else if (const auto* thrown = std::get_if<Throw>(&end))
            leave(thrown->values, &Call::threw);
        else if (const auto* fail = std::get_if<Fail>(&end))
            return failure(*fail);
        else if (const auto* unsupported = std::get_if<Unsupported>(&end))
            return {.ending = Ending::Unsupported, .position = userPosition(), .reason = unsupported->reason};
        else
            return {.ending = std::get<Halt>(end).assumptionFailed ? Ending::AssumptionFailed : Ending::Halted};
    }
}

Outcome Interpreter::failure(const Fail& fail) const {
    Outcome outcome{.ending = Ending::Failed, .kind = fail.kind, .position = userPosition()};
    if (fail.kind == FailureKind::Exception && !fail.shown.empty()) {
        const Bits exception = read(fail.shown.front().value);
        outcome.exceptionClass = heap_.classOf(exception);
        const auto created = std::ranges::lower_bound(exceptions_, std::pair(exception, Position{}));
        if (created != exceptions_.end() && created->first == exception) outcome.position = created->second;
    }
    if (outcome.position.line == 0) outcome.position = *position_;
    return outcome;
}

inline void Interpreter::takeBranch(const Branch& branch) {
    const bool taken = read(branch.condition) != 0;
    if (options_.observer != nullptr) options_.observer->branched(siteOfBlock(), top_.block->position, taken);
    follow(taken ? branch.ifTrue : branch.ifFalse);
}

inline void Interpreter::follow(const Edge& edge) {
    top_.block = &top_.function->blocks[edge.target];
    if (!edge.arguments.empty()) bind(top_.block->parameters, gather(edge.arguments));
}

inline void Interpreter::call(const Call& call) {
    const Function& callee = program_.functions[call.callee];
    const std::size_t base = top_.base + top_.function->variables.size();
    // Even a frame with no variables takes room, so that endless recursion meets the memory limit.
    const std::size_t size = base + callee.variables.size() + (callers_.size() + 1) * sizeof(Frame) / sizeof(Bits);
    if (size > reservedSlots_) growStack(size);

    const Bits* arguments = gather(call.arguments);
    const bool inLibrary = top_.function->origin == Origin::Library || top_.function->synthetic;
    const Site context = inLibrary ? top_.context : siteOfBlock() - mixed(top_.context);
    callers_.push_back(top_);
    usage_.deepestStack = std::max(usage_.deepestStack, callers_.size());
    activate({&callee, callee.blocks.data(), base, context});
    bind(callee.parameters(), arguments);
}

inline void Interpreter::leave(const std::vector<Operand>& values, BlockId Call::* continuation) {
    const BlockId target = callers_.empty() ? none : std::get<Call>(callers_.back().block->terminator).*continuation;
    if (target == none) throw InternalError(top_.function->name + " leaves in a way that no caller expects");
    const Bits* results = gather(values);
    activate(callers_.back());
    callers_.pop_back();
    top_.block = &top_.function->blocks[target];
    bind(top_.block->parameters, results);
}

inline void Interpreter::activate(const Frame& frame) {
    top_ = frame;
    slots_ = stack_.data() + frame.base;
    firstSite_ = mixed(frame.context) + (static_cast<Site>(frame.function - program_.functions.data()) << 32);
}

void Interpreter::growStack(std::size_t size) {
    const std::size_t generous = size + size / 2;
    meter_.reserve((generous - reservedSlots_) * sizeof(Bits));
    reservedSlots_ = generous;
    if (stack_.size() < generous) stack_.resize(generous);
    slots_ = stack_.data() + top_.base;
}

inline void Interpreter::bind(const std::vector<VariableId>& parameters, const Bits* values) {
    for (const VariableId parameter : parameters) slots_[parameter] = *values++;
}

/// All are read before any parameter is written, since an edge may swap two variables.
const Bits* Interpreter::gather(const std::vector<Operand>& operands) {
    if (gathered_.size() < operands.size()) gathered_.resize(operands.size());
    Bits* next = gathered_.data();
    for (const Operand& operand : operands) *next++ = read(operand);
    return gathered_.data();
}

/// Goes outward until `visit` returns false.
template <class Visit>
void Interpreter::walkUserPlaces(Visit visit) const {
    const auto offer = [&](const Function* function, Position position) {
        const bool inUserCode = !function->synthetic && position.line != 0 && position.file < program_.files.size() &&
                                program_.files[position.file].origin == Origin::User;
        return !inUserCode || visit(Place{function, position});
    };
    if (!offer(top_.function, *position_)) return;
    for (auto caller = callers_.rbegin(); caller != callers_.rend(); ++caller)
        if (!offer(caller->function, caller->block->position)) return;
}

Position Interpreter::userPosition() const {
    Position position;
    walkUserPlaces([&](const Place& place) {
        position = place.position;
        return false;
    });
    return position;
}

std::vector<Interpreter::Place> Interpreter::userPlaces(std::size_t most) const {
    std::vector<Place> places;
    walkUserPlaces([&](const Place& place) {
        places.push_back(place);
        return places.size() < most;
    });
    return places;
}

inline Bits Interpreter::binary(const Binary& binary, Bits left, Bits right) {
    const Type type = binary.left.type;
    if (isComparison(binary.op)) {
        if (options_.observer != nullptr && type != Type::Bool && type != Type::Ref)
            options_.observer->compared(siteOf(binary.result), binary.op, type, left, right);
    } else if (right == 0 && isIntegral(type) && (binary.op == Operator::Divide || binary.op == Operator::Remainder)) {
        throw InternalError("a division by zero was not checked");
    }
    return evaluate(binary.op, type, left, right);
}

Bits Interpreter::convert(Type from, Type to, Bits value) {
    return ir::convert(from, to, value);
}

Bits Interpreter::input(Type type, bool fromVerifier) {
    // Inputs in one block share a site, which does no harm.
    if (options_.observer != nullptr) options_.observer->drawing(siteOfBlock());
    const InputValue zero{type};
    const InputValue* value = inputs_->draw(type);
    if (value == nullptr && fromVerifier)
        throw Interruption{Ending::InputsRanOut, "the program draws more inputs than were given"};
    if (value == nullptr) value = &zero;
    InputValue decoded{type};
    if (type == Type::Ref && !fromVerifier && function().origin == Origin::Library) {
        decoded.text = asDecoded(value->text);
        value = &decoded;
    }
    // Whoever runs the program keeps what it drew.
    meter_.reserve(sizeof(DrawnInput));
    meter_.touch(sizeof(DrawnInput));
    if (transcript_ != nullptr) transcript_->drew(*value, fromVerifier);
    return type == Type::Ref ? heap_.newString(value->text) : value->bits;
}

Bits Interpreter::newObject(ClassId type) {
    const Bits object = heap_.newObject(type);
    if (isThrowable_[type]) {
        exceptions_.emplace_back(object, userPosition());
        if (transcript_ != nullptr) meter_.reserve(transcript_->createdException(object));
    }
    return object;
}

Bits Interpreter::instanceOf(Bits object, ClassId type, bool exact) const {
    const ClassId actual = heap_.classOf(object);
    return object != 0 && (actual == type || (!exact && program_.isSubtype(actual, type)));
}

} // namespace jhorn::ir
