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
    }
    for (const Interpreter::Place& place : places) failure.stack.push_back({place.function->name, place.position});
    for (const Shown& item : shown) failure.shown.push_back({item.text, show(item.value)});
    return failure;
}

std::optional<std::string> Transcript::messageOf(Bits exception) const {
    if (program_.throwableClass == none) return std::nullopt;
    const Heap& heap = interpreter_.heap();
    for (const FieldId field : program_.classes[program_.throwableClass].fields)
        if (program_.fields[field].name == "message" && heap.loadField(exception, field) != 0)
            return toUtf8(heap.text(heap.loadField(exception, field)));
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
