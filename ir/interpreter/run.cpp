#include "ir/interpreter/run.hpp"

#include "ir/interpreter/transcript.hpp"

namespace jhorn::ir {

Inputs Run::inputValues() const {
    Inputs values;
    for (const DrawnInput& input : inputs) values.push_back(input.value);
    return values;
}

Run run(const Program& program, InputSource& inputs, const Limits& limits, Observer* observer) {
    Interpreter interpreter(program);
    Transcript transcript(program, interpreter);
    return transcript.finish(interpreter.execute(inputs, {.limits = limits, .observer = observer}, &transcript));
}

} // namespace jhorn::ir
