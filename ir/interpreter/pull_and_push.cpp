// Pulls and pushes as real reads and writes.
//
// In a proof a pull is an assumption, which no run satisfies if nothing was pushed: the path would vanish and
// everything after it be "proved". A run traps there instead, so tests catch a rewrite that loses a push.
#include "ir/interpreter/interpreter.hpp"

#include <array>
#include <fmt/format.h>

namespace jhorn::ir {

bool Interpreter::hasField(Bits object, FieldId field) const {
    return instanceOf(object, program_.fields[field].owner, false) != 0;
}

void Interpreter::pull(const Pull& pull) {
    const Layout& layout = program_.layouts[pull.layout];
    const Bits object = read(pull.keys.front());
    if (!heap_.wasPushed(object))
        throw InternalError(fmt::format("{}: pull of {} that was never pushed, in {}", program_.describe(*position_),
                                        layout.name, top_.function->name));
    for (std::size_t column = 0; column < pull.results.size(); ++column) {
        Bits value = 0;
        if (layout.fields.empty())
            value = heap_.load(object, read(pull.keys[1]));
        else if (hasField(object, layout.fields[column]))
            value = heap_.loadField(object, layout.fields[column]);
        write(pull.results[column], value);
    }
}

void Interpreter::push(const Push& push) {
    const Layout& layout = program_.layouts[push.layout];
    const Bits object = read(push.keys.front());
    if (object == 0) throw InternalError(fmt::format("{}: push of null", program_.describe(*position_)));
    heap_.markPushed(object);
    const bool indexed = push.keys.size() > 1;
    const Bits index = indexed ? read(push.keys[1]) : 0;
    const std::span values(gather(push.values), push.values.size());
    for (std::size_t column = 0; column < values.size(); ++column) {
        if (indexed)
            heap_.store(object, index, values[column]);
        else if (layout.fields.empty())
            heap_.fill(object, values[column]);
        else if (hasField(object, layout.fields[column]))
            heap_.storeField(object, layout.fields[column], values[column]);
    }
    const std::array keys{object, index};
    if (options_.observer != nullptr) options_.observer->pushed(push, std::span(keys).first(push.keys.size()), values);
}

} // namespace jhorn::ir
