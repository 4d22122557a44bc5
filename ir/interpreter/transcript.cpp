#include "ir/interpreter/transcript.hpp"

#include "ir/interpreter/java_text.hpp"

#include <fmt/format.h>

namespace jhorn::ir {
namespace {

constexpr std::size_t mostFramesShown = 100;
constexpr std::size_t mostUnitsShown = 200;

} // namespace

Transcript::Transcript(const Program& program, const Interpreter& interpreter)
    : program_(program), interpreter_(interpreter), client_(program, interpreter.heap()) {}

void Transcript::drew(const InputValue& value, bool fromVerifier) {
    DrawnInput& input = inputs_.emplace_back(DrawnInput{.value = value, .fromVerifier = fromVerifier});
    for (const Interpreter::Place& place : interpreter_.userPlaces(1)) {
        input.position = place.position;
        input.function = place.function->name;
    }
    input.drawnBy = interpreter_.function().name;
}

std::size_t Transcript::createdException(Bits exception) {
    const Places& places = creations_[exception] = interpreter_.userPlaces(mostFramesShown);
    return places.capacity() * sizeof(Interpreter::Place);
}

void Transcript::noted(const Intrinsic& clientStep) {
    std::vector<Operand> values;
    for (const Operand& argument : std::span(clientStep.arguments).subspan(1))
        values.push_back(constant(argument.type, interpreter_.read(argument)));
    client_.note(toUtf8(interpreter_.heap().text(interpreter_.read(clientStep.arguments.front()))), values);
}

Run Transcript::finish(const Outcome& outcome) {
    Run run{.ending = outcome.ending,
            .usage = outcome.usage,
            .inputs = std::move(inputs_),
            .client = client_.statements(),
            .reason = std::string(outcome.reason),
            .position = outcome.position};
    if (outcome.ending == Ending::Failed) run.failure = describeFailure(outcome);
    return run;
}

Failure Transcript::describeFailure(const Outcome& outcome) {
    Failure failure{.kind = outcome.kind, .position = outcome.position};
    std::span<const Shown> shown = std::get<Fail>(interpreter_.block().terminator).shown;
    Places places = interpreter_.userPlaces(mostFramesShown);
    if (outcome.exceptionClass != none) {
        const Bits exception = interpreter_.read(shown.front().value);
        failure.exceptionClass = program_.classes[outcome.exceptionClass].name;
        failure.message = messageOf(exception);
        places = creations_[exception];
        shown = shown.subspan(1);
        if (const Bits cause = fieldOf(exception, "cause"); cause != 0) {
            const std::optional<std::string> message = messageOf(cause);
            const std::string& type = program_.classes[interpreter_.heap().classOf(cause)].name;
            failure.shown.push_back({"its cause", message ? type + ": " + *message : type});
            if (places.empty()) places = creations_[cause];
        }
    }
    // A class may fail to initialise, or the JDK may fail, in a call that the harness makes itself.
    if (failure.position.line != 0 && program_.files[failure.position.file].origin == Origin::Harness)
        failure.position = places.empty() ? Position() : places.front().position;
    for (const Interpreter::Place& place : places) failure.stack.push_back({place.function->name, place.position});
    for (const Shown& item : shown) failure.shown.push_back({item.text, show(item.value)});
    return failure;
}

Bits Transcript::fieldOf(Bits exception, std::string_view name) const {
    if (program_.throwableClass == none) return 0;
    for (const FieldId field : program_.classes[program_.throwableClass].fields)
        if (program_.fields[field].name == name) return interpreter_.heap().loadField(exception, field);
    return 0;
}

std::optional<std::string> Transcript::messageOf(Bits exception) const {
    const auto read = [&](std::string_view name) { return fieldOf(exception, name); };
    if (read("message") != 0) return toUtf8(interpreter_.heap().text(read("message")));
    // The JVM's own exceptions keep numbers, which jhorn.internal.Checks words only for a program that asks.
    constexpr Bits index = 2;
    constexpr Bits number = 3;
    if (read("$messageKind") == index)
        return fmt::format("Index {} out of bounds for length {}", read("$first"), read("$second"));
    if (read("$messageKind") == number) return std::to_string(read("$first"));
    return std::nullopt;
}

/// Objects are numbered as they are first shown, so that one can see which are the same.
std::string Transcript::show(const Operand& operand) {
    const Bits value = interpreter_.read(operand);
    if (operand.type == Type::Char) return javaLiteral(operand.type, value);
    if (operand.type != Type::Ref) return printValue(operand.type, value);
    if (value == 0) return "null";

    const Heap& heap = interpreter_.heap();
    if (heap.classOf(value) == program_.stringClass) {
        const std::u16string_view text = heap.text(value);
        return quote(text.substr(0, mostUnitsShown)) + (text.size() > mostUnitsShown ? "..." : "");
    }
    const Class& type = program_.classes[heap.classOf(value)];
    std::string name = type.simpleName.empty() ? type.name : type.simpleName;
    if (type.elementType) return name.insert(name.find('[') + 1, std::to_string(heap.length(value)));
    return fmt::format("{}#{}", name, objectNumbers_.try_emplace(value, objectNumbers_.size() + 1).first->second);
}

} // namespace jhorn::ir
